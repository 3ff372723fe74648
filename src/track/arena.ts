// A round floor with a mound in the middle and a rim that rolls things back in. Radii here are shares of its own.
import { add, distanceSq, type Vec3 } from '../base/vector.ts';
import { MAX_KARTS } from '../karts/karts.ts';
import type { TrackMesh } from '../physics/materials.ts';
import { commonParts } from './common.ts';
import { DIMENSIONS } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import type { ArenaFile } from './format.ts';
import { type Cell, LITTER_PITCH, scatter } from './litter.ts';
import { MeshMaker } from './mesh-maker.ts';
import { formation, nearProp } from './props.ts';
import { planDistance } from './road.ts';
import { nearPlot } from './set-pieces/footing.ts';
import { arenaSetPieces } from './set-pieces/in-arena.ts';
import { plotsOf } from './set-pieces/set-piece.ts';
import type { Arena, Spot } from './track.ts';

export const ARENA = { mound: 0.28, grid: 0.66, rim: 0.72, boxes: 0.8, props: 0.55, bumperHeight: 4 } as const;
/** The mesh's circles, closest where the slope changes. */
export const ARENA_RINGS = [
  0, 0.035, 0.07, 0.105, 0.14, 0.175, 0.21, 0.245, 0.28, 0.5, 0.72, 0.76, 0.8, 0.85, 0.9, 0.95, 1,
];
const SECTORS = 48;
/** Metres that a kart needs to pass a bumper. */
const PASSAGE = 3;

type Bumper = Arena['bumpers'][number];

/** Evenly spaced headings. */
const around = (count: number, phase = 0): number[] =>
  Array.from({ length: count }, (_, i) => (2 * Math.PI * (i + phase)) / count);

const polar = (angle: number, radius: number, y: number): Vec3 => [
  radius * Math.sin(angle),
  y,
  radius * Math.cos(angle),
];

function arenaMesh(radius: number, profile: (share: number) => number, bumpers: readonly Bumper[]): TrackMesh {
  const maker = new MeshMaker();
  const circle = (sides: number, size: number, y: number, centre = [0, 0, 0]) =>
    [...around(sides), 0].map((angle) => add(centre, polar(angle, size, y)));
  const rings = ARENA_RINGS.map((share) => circle(SECTORS, share * radius, profile(share)));
  for (let i = 1; i < rings.length; i++) maker.band(rings[i], rings[i - 1], 'asphalt');
  maker.band(circle(SECTORS, radius, profile(1) + DIMENSIONS.wallHeight), rings[rings.length - 1], 'wall');
  for (const { position, radius } of bumpers) {
    const top = circle(16, radius, ARENA.bumperHeight, position);
    maker.band(circle(16, radius, -3, position), top, 'wall');
    // A pointed roof, so that nothing comes to rest out of reach.
    maker.band(top, [add(position, [0, ARENA.bumperHeight + radius * 0.7, 0])], 'wall');
  }
  return maker.mesh;
}

function bumperFaults({ radius, bumpers }: ArenaFile): TrackFault[] {
  return bumpers.flatMap((bumper, i) => {
    const causes = bumpers
      .slice(0, i)
      .filter(({ x, z, radius }) => Math.hypot(x - bumper.x, z - bumper.z) < radius + bumper.radius + PASSAGE)
      .slice(0, 1)
      .map(({ x, z }) => `a kart would wedge between it and the bumper at x ${x}, z ${z}; leave ${PASSAGE} m`);
    const reach = Math.floor(ARENA.grid * radius - PASSAGE - bumper.radius);
    if (Math.hypot(bumper.x, bumper.z) > reach) {
      causes.push(`in the way of the grid; keep it within ${reach} m of the middle`);
    }
    return causes.map((cause) => ({ path: ['bumpers', i], cause }));
  });
}

/** 0, 32, 16, 48...: however many karts start, they are spread round the circle. */
const spreadOut = (place: number): number =>
  Number.parseInt([...place.toString(2).padStart(Math.log2(MAX_KARTS), '0')].reverse().join(''), 2);

/** The arena is of use only if there is no fault. */
export function buildArena(file: ArenaFile): { arena: Arena; faults: TrackFault[] } {
  const { radius, mound, rim } = file;
  const profile = (share: number) =>
    share < ARENA.mound
      ? mound * Math.cos((Math.PI * share) / (2 * ARENA.mound)) ** 2
      : rim * (Math.max(0, Math.min(share, 1) - ARENA.rim) / (1 - ARENA.rim)) ** 2;
  const heightAt = (x: number, z: number) => profile(Math.hypot(x, z) / radius);
  const onFloor = ([x, , z]: Vec3): Vec3 => [x, heightAt(x, z), z];
  const at = (angle: number, share: number) => polar(angle, share * radius, profile(share));
  const bumpers = file.bumpers.map(({ x, z, radius }) => ({ position: onFloor([x, 0, z]), radius }));
  const clear = (point: Vec3, gap: number) =>
    bumpers.every((bumper) => planDistance(bumper.position, point) > bumper.radius + gap);

  const starts = around(MAX_KARTS);
  const grid: Spot[] = starts
    .map((_, place) => starts[spreadOut(place)])
    .map((angle) => ({ position: at(angle, ARENA.grid), heading: angle + Math.PI }));
  const props = around(4, 0.5)
    .filter((angle) => clear(at(angle, ARENA.props), 4))
    .flatMap((angle, i) =>
      formation(i % 2 ? 'barrel' : 'crate', angle, (right, ahead) =>
        add(polar(angle, ARENA.props * radius + ahead, 0.03), polar(angle - Math.PI / 2, right, 0)),
      ),
    );
  const boxRows = [
    ...around(4).map((angle) => [-1, 0, 1].map((k) => at(angle + (k * 4) / radius, ARENA.boxes))),
    around(4)
      .map((angle) => at(angle, 0.07))
      .filter((point) => clear(point, 1.5)),
  ].filter((row) => row.length > 0);
  const { setPieces, faults } = arenaSetPieces(file, onFloor, {
    'the grid': grid.map(({ position }) => position),
    'item boxes': boxRows.flat(),
    props: props.map(({ position }) => position),
    'a bumper': bumpers.flatMap(({ position, radius }) =>
      around(8).map((angle) => add(position, polar(angle, radius, 0))),
    ),
  });
  const plots = plotsOf(setPieces);

  let cells: Cell[] | undefined;
  const litterCells = (): Cell[] => {
    const hearts = [...around(8).map((angle) => at(angle, 0.42)), ...around(8, 0.5).map((angle) => at(angle, 0.8))];
    const reach = Math.floor(radius / LITTER_PITCH);
    const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => (i - reach) * LITTER_PITCH);
    return steps
      .flatMap((x) => steps.map((z) => onFloor([x, 0, z])))
      .filter((point) => {
        const out = Math.hypot(point[0], point[2]);
        return (
          out < radius - 1.5 && Math.abs(out - ARENA.grid * radius) > 2.5 && clear(point, 1) && !nearProp(props, point)
        );
      })
      .filter((point) => !nearPlot(plots, point, LITTER_PITCH))
      .map((position) => ({
        position,
        remoteness: Math.min(...hearts.map((heart) => planDistance(heart, position))) / 6,
      }));
  };

  const arena: Arena = {
    ...commonParts(
      file,
      arenaMesh(radius, profile, bumpers),
      around(SECTORS).map((angle) => at(angle, 1)),
    ),
    kind: 'arena',
    radius,
    bumpers,
    heightAt,
    grid,
    boxRows,
    chutes: around(4, 0.5).map((angle) => ({
      position: add(at(angle, 0.93), [0, DIMENSIONS.chuteHeight, 0]),
      velocity: polar(angle, -6, 0),
      distance: 0,
      route: 0,
    })),
    props,
    ...setPieces,
    litter(count, random) {
      cells ??= litterCells();
      return scatter(cells, count, random);
    },
    rescueSpots: (position) =>
      [...grid].sort((a, b) => distanceSq(a.position, position) - distanceSq(b.position, position)),
  };
  return { arena, faults: [...bumperFaults(file), ...faults] };
}
