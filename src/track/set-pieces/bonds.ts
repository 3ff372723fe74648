// How each kind of structure is bonded, in its own frame: x across, y up from its foot, and z along the road.
import type { Vec3 } from '../../base/vector.ts';
import type { MasonryPiece, StructureKind } from './set-piece.ts';

export interface Laid {
  kind: MasonryPiece['kind'];
  size: number;
  centre: Vec3;
  /** A quarter turn about y. */
  turned: boolean;
}

/** Half of each kind's width and depth, for each metre of its height. */
export const HALF_SIDES: Record<Laid['kind'], [number, number]> = {
  brick: [1, 0.5],
  block: [0.5, 0.5],
  plank: [3, 0.98],
  domino: [0.25, 0.075],
};

/** Metres: a brick's height, and a block's. */
export const COURSE = 0.45;
const BLOCK = 0.675;
/** Between neighbours in a course. Any less, and they need contacts with each other. */
const JOINT = 0.02;

/** From one brick to the next, along a wall. */
export const BRICK_PITCH = 2 * (COURSE + JOINT);

const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** `x` and `z` count half bricks. */
const brick = (x: number, course: number, z: number, turned = false): Laid => ({
  kind: 'brick',
  size: COURSE,
  centre: [x * (COURSE + JOINT), (course + 0.5) * COURSE, z * (COURSE + JOINT)],
  turned,
});

/** English cross bond, one brick thick and `length` long: headers tie every other course's two leaves together. */
export function wall(height: number, length: number): Laid[] {
  return range(Math.round(height / COURSE)).flatMap((course) => {
    const header = (k: number) => brick(k + 0.5 - length, course, 0, true);
    const stretchers = (count: number) =>
      range(count).flatMap((k) => [-0.5, 0.5].map((leaf) => brick(2 * k + 1 - count, course, leaf)));
    if (course % 2) return range(2 * length).map(header);
    return course % 4 ? [header(0), ...stretchers(length - 1), header(2 * length - 1)] : stretchers(length);
  });
}

/** A hollow square whose courses wind each way in turn. */
function tower(height: number): Laid[] {
  return range(Math.round(height / COURSE)).flatMap((course) =>
    [-1, 1].flatMap((side) =>
      [-2.5, -0.5, 1.5].flatMap((k) => {
        const along = course % 2 ? k * side : -k * side;
        return [brick(along, course, 3 * side), brick(3 * side, course, -along, true)];
      }),
    ),
  );
}

function pyramid(height: number): Laid[] {
  const layers = Math.round(height / BLOCK);
  return range(layers).flatMap((layer) => {
    const places = range(layers - layer).map((k) => (k - (layers - layer - 1) / 2) * (BLOCK + JOINT));
    return places.flatMap((x) =>
      places.map((z): Laid => ({ kind: 'block', size: BLOCK, centre: [x, (layer + 0.5) * BLOCK, z], turned: false })),
    );
  });
}

/** In half bricks, from a house's middle to the middle of its side walls and of its gable ends. */
const HOUSE = { side: 6, end: 5 };
/** Courses in a gable, each a brick shorter than the last. */
const GABLE = 6;

/** Four walls that wind as a tower's do, and a stepped gable at either end. */
function house(height: number): Laid[] {
  const eaves = Math.max(Math.round(height / COURSE) - GABLE, 1);
  const walls = range(eaves).flatMap((course) =>
    [-1, 1].flatMap((side) => {
      const way = course % 2 ? side : -side;
      const row = (half: number) => range(half).map((k) => (2 * k + 0.5 - half) * way);
      return [
        ...row(HOUSE.side).map((x) => brick(x, course, HOUSE.end * side)),
        ...row(HOUSE.end).map((z) => brick(HOUSE.side * side, course, -z, true)),
      ];
    }),
  );
  const gables = range(GABLE).flatMap((step) =>
    [-1, 1].flatMap((side) =>
      range(GABLE - step).map((k) => brick(2 * k + 1 + step - GABLE, eaves + step, HOUSE.end * side)),
    ),
  );
  return [...walls, ...gables];
}

/** Three planks to a course, each course across the last. */
const stack = (height: number): Laid[] =>
  range(Math.round(height / COURSE)).flatMap((course) =>
    [-1, 0, 1].map((k): Laid => {
      const [aside, y, turned] = [2 * k * (COURSE + JOINT), (course + 0.5) * COURSE, course % 2 === 1];
      return { kind: 'plank', size: COURSE, centre: turned ? [aside, y, 0] : [0, y, aside], turned };
    }),
  );

const DOMINO_ROWS = 8;

/** A wedge whose tip faces the karts. Each domino falls on two in the next row. */
const dominoes = (height: number): Laid[] =>
  range(DOMINO_ROWS).flatMap((row) =>
    range(row + 1).map((k): Laid => {
      const centre = [(k - row / 2) * 0.56, 0.5, (row - (DOMINO_ROWS - 1) / 2) * 0.55].map((share) => share * height);
      return { kind: 'domino', size: height, centre, turned: false };
    }),
  );

export interface Bond {
  /** From the bottom up. */
  lay(height: number): Laid[];
  /** Metres: the default, and the most that stands. */
  height: number;
  tallest: number;
  /** The steepest ground that it stands on, in degrees, across the road and along it. */
  slopes: [number, number];
}

export const BONDS: Record<StructureKind, Bond> = {
  wall: { lay: (height) => wall(height, 8), height: 3.6, tallest: 4.5, slopes: [12, 6] },
  tower: { lay: tower, height: 9, tallest: 11, slopes: [7, 7] },
  pyramid: { lay: pyramid, height: 5.4, tallest: 6.8, slopes: [14, 14] },
  house: { lay: house, height: 7.2, tallest: 8, slopes: [5, 5] },
  stack: { lay: stack, height: 9, tallest: 11, slopes: [5, 5] },
  dominoes: { lay: dominoes, height: 2, tallest: 2.6, slopes: [8, 3] },
};

/** The longest wall that fits in so many metres. */
export const wallWithin = (metres: number): Bond => ({
  ...BONDS.wall,
  lay: (height) => wall(height, Math.max(2, Math.floor(metres / BRICK_PITCH))),
});
