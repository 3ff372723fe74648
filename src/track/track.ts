// What the rest of the game knows of a track. Units are metres and radians; y is up. Across the road, and for
// curvature, positive is the driver's right, as it is for steering. A heading h faces (sin h, 0, cos h).
import type { Random } from '../base/random.ts';
import type { Vec3 } from '../base/vector.ts';
import type { TrackMesh } from '../physics/materials.ts';
import type { SetPieces } from './set-pieces/set-piece.ts';
import type { Theme } from './themes.ts';

export type Track = Circuit | Arena;

/** A place on the ground. A kart's origin goes its radius above `position`. */
export interface Spot {
  position: Vec3;
  heading: number;
}

/** A spout above the road, from which loose objects pour. */
export interface Chute {
  position: Vec3;
  velocity: Vec3;
  /** Along the lap, and an index into `routes`; both 0 in an arena. */
  distance: number;
  route: number;
}

/** Something that stands on the road until it is hit. Neighbours leave room for props 1.1 m wide. */
export interface Prop extends Spot {
  kind: 'crate' | 'cone' | 'barrel';
  /** How many props of its kind are beneath it. */
  tier: number;
}

export interface TrackBase extends SetPieces {
  /** For options and scores: lower-case letters, digits and hyphens. */
  readonly name: string;
  /** For people. Text from a user's file: never markup. */
  readonly title: string;
  readonly blurb: string;
  readonly theme: Theme;
  /** For physics. Its walls are taller than the barriers that are drawn. Tags are those of `SURFACES`. */
  readonly mesh: TrackMesh;
  readonly bounds: { min: Vec3; max: Vec3 };
  /** Whatever is below this height has left the world. */
  readonly killHeight: number;
  /** 64 places, pole position first. On a circuit they are behind the line. */
  readonly grid: readonly Spot[];
  /** Rows of points on the ground, above which item boxes hover. */
  readonly boxRows: readonly (readonly Vec3[])[];
  readonly chutes: readonly Chute[];
  readonly props: readonly Prop[];
  /**
   * Exactly `count` points, in drifts, clear of the grid, the props, the set pieces and each other: a body of up to
   * `LITTER_RADIUS` fits with its lowest point at each. They are on the ground until the drifts are full, and then in
   * layers above.
   */
  litter(count: number, random: Random): Vec3[];
  /** The minimap: a closed line in the unit square, y down. On a circuit it starts at the line. */
  readonly outline: readonly (readonly [number, number])[];
  /** A world position in the outline's square. */
  toMap(position: Vec3): [number, number];
}

export const LITTER_RADIUS = 0.5;

/** The road's cross-section at one place along the lap. */
export interface Station {
  distance: number;
  /** The middle of the road, on its surface. */
  position: Vec3;
  forward: Vec3;
  /** Along the surface, so it tilts with the banking. */
  right: Vec3;
  up: Vec3;
  heading: number;
  /** Of the road proper. Slow verges lie between it and the walls. */
  halfWidth: number;
  /** From the middle to either wall. */
  wall: number;
  /** 1 / radius of the middle of the road. */
  curvature: number;
  /** The racing line: its offset from the middle, and its own curvature. */
  lineOffset: number;
  lineCurvature: number;
  surface: 'asphalt' | 'dirt' | 'ice';
  mouth?: Mouth;
}

/** A station's share of the floor where two routes part or merge. */
export interface Mouth {
  /** On which the other route lies: 1 on the right, -1 on the left. */
  side: number;
  /** The two are one road here, with no verge between. */
  joined: boolean;
  /** From left to right: the end of the floor, the road's two edges, and the floor's other end. */
  corners: readonly Vec3[];
}

/** Where a point is in relation to the road. */
export interface Location {
  /** From the start line, in [0, length). */
  distance: number;
  /** An index into `routes`: 1 on a fork's branch, and 0 anywhere else. */
  route: number;
  /** From the middle of the road. */
  offset: number;
  /** Above the surface; negative beneath it. */
  height: number;
  /** What is beneath or above it. `outside` is beyond the walls. */
  zone: 'road' | 'verge' | 'shortcut' | 'outside';
}

/** A stretch of the lap. `to` is larger than `from`. */
export interface Stretch {
  from: number;
  to: number;
}

export interface BoostPad extends Stretch {
  offset: number;
  halfWidth: number;
}

/** The inside of a bend, unwalled and covered in deep sand: quicker than the road only under boost. */
export interface Shortcut extends Stretch {
  /** 1 on the right, -1 on the left. */
  side: number;
  /** A straight run that leaves the road at `entry` and rejoins it at `exit`. */
  entry: Vec3;
  exit: Vec3;
}

/** Where one side of the road has no wall. */
export interface OpenEdge extends Stretch {
  /** 1 on the right, -1 on the left. */
  side: number;
}

/** Where a branch leaves the road and rejoins it. */
export interface Fork extends Stretch {
  /** Between its two mouths, where each route has walls of its own. */
  apart: Stretch;
  /** Of the road, on which the branch leaves and on which it rejoins. */
  sides: [number, number];
}

/**
 * One way round the lap. A distance means the same on every route, so a metre of it is more or less than a metre of a
 * branch. Every query takes any distance, negative or past a lap, and wraps it.
 */
export interface LapRoute {
  readonly length: number;
  /** Evenly spaced, about 2 m apart, from the start line. */
  readonly stations: readonly Station[];
  /** Where its road is its own: the whole lap, or the forks. The lists below hold only what is there. */
  readonly extent: readonly Stretch[];
  readonly boostPads: readonly BoostPad[];
  /** Ramps across the whole road, each with its lip at `to`. */
  readonly jumps: readonly Stretch[];
  /** Holes across the whole road, each from the lip of a jump, whose ramp boosts. */
  readonly gaps: readonly Stretch[];
  readonly edges: readonly OpenEdge[];
  readonly tunnels: readonly Stretch[];
  readonly shortcuts: readonly Shortcut[];
  /** Where it passes over a road. */
  readonly bridges: readonly Stretch[];
  stationAt(distance: number): Station;
  /** Metres of its road to a metre of the lap: 1, but on a branch. */
  stretchAt(distance: number): number;
  /** A point on the surface. */
  pointAt(distance: number, offset?: number): Vec3;
  /** A point on the racing line. */
  lineAt(distance: number): Vec3;
  /** How far `to` is ahead of `from` by the shorter way round: negative when behind. Sum these for progress. */
  ahead(from: number, to: number): number;
  /** Whether a distance is in a stretch, or within `margin` of it. */
  within(distance: number, stretch: Stretch, margin?: number): boolean;
}

/** As a route, it is the one that takes no branch. */
export interface Circuit extends TrackBase, LapRoute {
  readonly kind: 'circuit';
  /** That one and, if there are forks, the one that takes every branch. */
  readonly routes: readonly LapRoute[];
  /** In driving order. */
  readonly forks: readonly Fork[];
  /**
   * Give `near`, the distance at which the same thing was last found, and the answer follows on from it without a
   * jump, through shortcuts too: a kart that fell from a bridge is still located at the bridge, with a negative
   * `height`. Give its last `route` too, and it changes route only in a fork's mouth. Without `near` it is the nearest
   * road of all, which is slower to find.
   */
  locate(position: Vec3, near?: number, route?: number): Location;
  /** Places to put a kart back, best first: on the road, never ahead of `distance`, and clear of ramps, chutes and set pieces. */
  rescueSpots(distance: number, route?: number): (Spot & { distance: number })[];
  /** The same circuit with no set piece, nor the shortcuts that walls hide, so that adding those voids no record. */
  forTrial(): Circuit;
  /** The circuit the other way round, under a name of its own, if its file allows that. */
  reversed(): Circuit | undefined;
}

/** A round, walled floor about the origin. */
export interface Arena extends TrackBase {
  readonly kind: 'arena';
  readonly radius: number;
  /** Round rubber pillars to steer around. */
  readonly bumpers: readonly { position: Vec3; radius: number }[];
  heightAt(x: number, z: number): number;
  /** Places to put a kart back, nearest first. */
  rescueSpots(position: Vec3): Spot[];
}
