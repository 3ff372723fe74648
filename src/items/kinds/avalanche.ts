import { addScaled, clamp, dot, scale, sub } from '../../base/vector.ts';
import { DT } from '../../physics/settings.ts';
import { icon } from '../art.ts';
import { type ItemKind, nothing } from '../kind.ts';
import { roadAhead } from '../road-ahead.ts';

export const AVALANCHE_BALLS = 300;
const PER_TICK = 3;
/** The balls come through a grid of openings, in turn, so that none is born inside another. */
const LANES = 9;
const TIERS = 3;
const OPENING = 1.45;
/** Metres ahead of the kart, and metres a second faster than it. */
const AHEAD = 13;
const OVERTAKE = 12;
const BALL_SECONDS = 11;
const TINTS = [0xf2f8ff, 0xcfe9ff, 0x9fd2ff];

/** Heavy balls pour down the road ahead, and bowl into whoever is there. */
export const avalanche: ItemKind<{ poured: number }> = {
  name: 'avalanche',
  title: 'Avalanche',
  icon: icon(
    `<path fill="#6a7fd6" d="M3 22l54 39H3z"/><circle cx="14" cy="15" r="8" fill="#cfe9ff"/><circle cx="35" cy="11" r="6" fill="#f2f8ff"/><circle cx="28" cy="27" r="10" fill="#f2f8ff"/><circle cx="50" cy="22" r="7" fill="#9fd2ff"/><circle cx="47" cy="42" r="13" fill="#f2f8ff"/>`,
  ),
  sound: [
    { wave: 'noise', from: 420, to: 110, seconds: 1.6, gain: 0.7 },
    { wave: 'triangle', from: 90, to: 45, seconds: 1.2, gain: 0.5 },
  ],
  weights: [0, 2, 8, 10],
  cooldown: 14,
  lifetime: 3,
  tactic: 'now',
  state: () => ({ poured: 0 }),
  use: nothing,
  tick({ state, owner }, { host, litter, random, world }) {
    if (state.poured >= AVALANCHE_BALLS) return;
    const kart = host.kartState(owner);
    const speed = Math.max(kart.speed, 0);
    const ahead = AHEAD + speed * world.settings.lag * DT;
    const road = roadAhead(host, owner, ahead)(ahead);
    const room = Math.max(0, road.halfWidth - (LANES * OPENING) / 2 - 1);
    const middle = clamp(dot(sub(kart.position, road.position), road.left), -room, room);
    for (let i = 0; i < PER_TICK; i++, state.poured++) {
      const lane = ((state.poured * 4) % LANES) - (LANES - 1) / 2;
      const tier = Math.floor(state.poured / LANES) % TIERS;
      const position = addScaled(road.position, road.left, middle + lane * OPENING);
      position[1] += 3.5 + tier * OPENING;
      const along = speed + OVERTAKE + random.between(-1.5, 1.5);
      const velocity = addScaled(scale(road.forward, along), road.left, lane * random.between(0, 0.5));
      velocity[1] -= 3;
      const size = random.between(1.1, 1.75);
      litter.add('ball', {
        position,
        velocity,
        angularVelocity: scale(road.left, along / (0.35 * size)),
        size,
        tint: random.pick(TINTS),
        lifetime: BALL_SECONDS + random.between(0, 3),
      });
    }
  },
  hitByPlayer: nothing,
};
