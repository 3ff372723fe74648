import { add, axisAngle, clamp, identity } from '../../base/vector.ts';
import { HEAVY_BODIES } from '../../items/litter/heavy.ts';
import { MASONRY, masonryBody } from '../../items/litter/masonry.ts';
import { packLook } from '../../items/looks.ts';
import { BRICK_PITCH, COURSE, wall } from '../../track/set-pieces/bonds.ts';
import { halfWidthFor, type Room } from '../room.ts';
import { type Blueprint, blueprintScene } from '../room-run.ts';
import type { SceneOptions } from '../scene.ts';

const SURFACE = { friction: 0.7, restitution: 0.1 };
const MOST_COURSES = 20;
/** Metres between the wall's leaves, each a brick thick, and from its ends to the room's. */
const LEAF_PITCH = 1;
const MARGIN = 8;
/** One for `every` so many metres of wall. Each is thrown at `speed` to arrive after `seconds`. */
const BALL = { every: 12, mass: 3000, speed: 20, seconds: 1 };
const QUARTER_TURN = axisAngle([0, 1, 0], Math.PI / 2);

function smashOf({ items, karts }: SceneOptions): Blueprint {
  const courses = clamp(Math.round(Math.sqrt(items) / 5), 1, MOST_COURSES);
  const leaves = Math.ceil(Math.sqrt(items) / 35);
  const length = Math.max(2, Math.ceil(items / (2 * courses * leaves)) || 0);
  const width = length * BRICK_PITCH;
  const flight = BALL.speed * BALL.seconds;
  const room: Room = {
    kind: 'room',
    halfWidth: halfWidthFor((Math.max(width, 3 * flight) + 2 * MARGIN) ** 2, karts),
    height: courses * COURSE + 20,
    floor: { tag: 'asphalt', ...SURFACE },
    walls: { tag: 'rubber', ...SURFACE, wall: true },
  };
  return {
    room,
    *bodies(standing, random) {
      // It stands halfway between the last row of karts and the room's wall.
      const z =
        standing.length > 0 ? (Math.max(...standing.map(({ position }) => position[2])) + room.halfWidth) / 2 : 0;
      const balls = Math.min(Math.ceil(width / BALL.every), items);
      const { body, model } = HEAVY_BODIES.wreckingBall;
      for (let i = 0; i < balls; i++) {
        const position = [((i + 0.5) / balls - 0.5) * width, random.between(3.5, 5), z - flight - model.reach];
        const velocity = [0, 3.5, BALL.speed];
        yield { shape: body.shape, ...SURFACE, mass: BALL.mass, position, velocity, look: packLook(model) };
      }
      const leaf = wall(courses * COURSE, length);
      for (let i = 0; i < items - balls; i++) {
        const { size, centre, turned } = leaf[Math.floor(i / leaves)];
        const { shape, mass } = masonryBody('brick', size);
        yield {
          ...{ shape, mass, ...SURFACE, canSleep: false },
          position: add(centre, [0, 0, z + ((i % leaves) - (leaves - 1) / 2) * LEAF_PITCH]),
          orientation: turned ? QUARTER_TURN : identity(),
          look: packLook(MASONRY.brick.model, random.pick(MASONRY.brick.tints)),
        };
      }
    },
  };
}

export const smash = blueprintScene({
  name: 'smash',
  title: 'Wall smash',
  summary: 'A wall of bonded bricks, which stands for a second until wrecking balls fly through it',
  defaults: { items: 10_000, karts: 0 },
  settleTicks: 60,
  blueprint: smashOf,
});
