import type { Path } from '../base/user-file/place.ts';
import { addScaled, cross, lerp, sub, unit, type Vec3 } from '../base/vector.ts';
import { DIMENSIONS } from './dimensions.ts';
import { type CircuitFile, isOnBranch } from './format.ts';
import { centred, cyclic, mix, wrap } from './loop.ts';
import { indexAt, type RoadProfile, smoothCurvatures } from './profile.ts';
import { racingLine } from './racing-line.ts';
import { headingAt } from './spline.ts';
import type { Fork, Station, Stretch } from './track.ts';

/** What a road knows of a branch that it takes: see branch.ts. `index` is its fork's in the file. */
interface Taken {
  index: number;
  fork: Fork;
  first: number;
  stretch: number;
  places: readonly number[];
}

/** The surface of one way round a circuit, as a row of cross-sections. Each stands in a vertical plane. */
export class Road {
  readonly length: number;
  /** Between stations. */
  readonly step: number;
  readonly stations: Station[];
  /** As a `LapRoute` has them. */
  readonly extent: Stretch[];
  readonly jumps: Stretch[];
  readonly gaps: Stretch[];
  readonly #places: number[];
  readonly #points: number;
  readonly #branches: readonly Taken[];

  constructor(file: CircuitFile, profile: RoadProfile, branches: readonly Taken[] = []) {
    const { points, halfWidths, banks, length } = profile;
    this.length = length;
    this.step = length / points.length;
    this.extent = branches.length ? branches.map(({ fork }) => fork) : [{ from: 0, to: length }];
    this.#places = profile.places;
    this.#points = file.road.length;
    this.#branches = branches;

    const heights = [...profile.heights];
    const jumps = file.jumps.filter(
      (jump) => isOnBranch(jump) === branches.length > 0 && this.owns(this.rampAt(jump.at).to),
    );
    this.jumps = jumps.map(({ at, height }) => this.#raiseRamp(heights, at, height));
    this.gaps = jumps.flatMap(({ gap }, i) => {
      const { to: lip } = this.jumps[i];
      return gap ? { from: lip, to: lip + this.stepsAt(lip, gap) * this.step } : [];
    });

    const curvature = smoothCurvatures(profile);
    const headings = points.map((_, i) => headingAt(points, i));
    const rights = headings.map((heading) => [-Math.cos(heading), 0, Math.sin(heading)]);
    const line = racingLine(points, rights, halfWidths);
    const positions = points.map(([x, , z], i) => [x, heights[i], z]);
    this.stations = positions.map((position, i) => {
      const forward = unit(sub(cyclic(positions, i + 1), cyclic(positions, i - 1)));
      const right = unit(addScaled(rights[i], [0, -1, 0], Math.tan(banks[i])));
      return {
        distance: i * this.step,
        position,
        forward,
        right,
        up: unit(cross(right, forward)),
        heading: headings[i],
        halfWidth: halfWidths[i],
        wall: halfWidths[i] + DIMENSIONS.verge,
        curvature: curvature[i],
        lineOffset: line.offsets[i],
        lineCurvature: line.curvatures[i],
        surface: profile.surfaces[i],
      };
    });
  }

  /** A parabola up to the lip, so that its foot is not felt, and a short slope down behind. */
  #raiseRamp(heights: number[], at: number, height: number): Stretch {
    const lip = this.indexOf(at);
    const [climb, back] = [DIMENSIONS.rampLength, DIMENSIONS.rampBack].map((metres) =>
      this.stepsAt(lip * this.step, metres),
    );
    for (let k = -climb; k < back; k++) {
      heights[wrap(lip + k, heights.length)] += height * (k <= 0 ? (1 + k / climb) ** 2 : 1 - k / back);
    }
    return this.rampAt(at);
  }

  /** The ramp whose lip is at a place. */
  rampAt(at: number): Stretch {
    const lip = this.indexOf(at);
    return { from: (lip - this.stepsAt(lip * this.step, DIMENSIONS.rampLength)) * this.step, to: lip * this.step };
  }

  /** Metres of this road to a metre of the lap. */
  stretchAt(distance: number): number {
    return this.#branches.find(({ fork }) => this.within(distance, fork.apart))?.stretch ?? 1;
  }

  /** The stations that so many metres of this road take, at a distance. */
  stepsAt(distance: number, metres: number): number {
    return this.stepsIn(metres / this.stretchAt(distance));
  }

  owns(distance: number): boolean {
    return this.extent.some((stretch) => this.within(distance, stretch, 1e-6));
  }

  stepsIn(metres: number): number {
    return Math.round(metres / this.step);
  }

  /** Whether a place, such as 2.5, is on the road. */
  has(at: number): boolean {
    return at >= 0 && at < this.#points;
  }

  /** The station at a place. */
  indexOf(at: number): number {
    return indexAt(this.#places, at);
  }

  /** The distances of two places. */
  stretchOf({ from, to }: Stretch): Stretch {
    return { from: this.indexOf(from) * this.step, to: this.indexOf(to) * this.step };
  }

  /** The place of a station. */
  placeOf(station: number): number {
    return cyclic(this.#places, station);
  }

  /** The file's point nearest to a station. */
  pointNear(station: number): number {
    return Math.round(this.placeOf(station)) % this.#points;
  }

  /** The path to that point or, on a branch, to the branch's own. */
  pathNear(station: number): Path {
    const branch = this.#branches.find(({ first, places }) => station - first in places);
    if (!branch) return ['road', this.pointNear(station)];
    const [place, end] = [station - branch.first, -1].map((k) => Math.round(cyclic(branch.places, k)));
    return ['forks', branch.index, 'road', Math.min(Math.max(place, 1), end - 1) - 1];
  }

  /** The same in words. */
  nameNear(station: number): string {
    const path = this.pathNear(station);
    return `point ${path.at(-1)}${path[0] === 'forks' ? ` of fork ${path[1]}` : ''}`;
  }

  /** The stations of a stretch, both ends included. */
  along({ from, to }: Stretch): Station[] {
    const first = this.stepsIn(from);
    return Array.from({ length: this.stepsIn(to) - first + 1 }, (_, k) => cyclic(this.stations, first + k));
  }

  /** Whether a distance is within `margin` of a stretch, which may lie across the start line. */
  within(distance: number, { from, to }: Stretch, margin = 0): boolean {
    return wrap(distance - from + margin, this.length) <= to - from + 2 * margin;
  }

  overlap(a: Stretch, b: Stretch): boolean {
    return this.within(a.from, b) || this.within(b.from, a);
  }

  #between(distance: number): [Station, Station, number] {
    const index = Math.floor(distance / this.step);
    return [cyclic(this.stations, index), cyclic(this.stations, index + 1), distance / this.step - index];
  }

  stationAt(distance: number): Station {
    const [a, b, t] = this.#between(distance);
    return {
      distance: wrap(distance, this.length),
      position: lerp(a.position, b.position, t),
      forward: unit(lerp(a.forward, b.forward, t)),
      right: unit(lerp(a.right, b.right, t)),
      up: unit(lerp(a.up, b.up, t)),
      heading: a.heading + t * centred(b.heading - a.heading, 2 * Math.PI),
      halfWidth: mix(a.halfWidth, b.halfWidth, t),
      wall: mix(a.wall, b.wall, t),
      curvature: mix(a.curvature, b.curvature, t),
      lineOffset: mix(a.lineOffset, b.lineOffset, t),
      lineCurvature: mix(a.lineCurvature, b.lineCurvature, t),
      surface: a.surface,
      mouth: a.mouth,
    };
  }

  pointAt(distance: number, offset = 0): Vec3 {
    const [a, b, t] = this.#between(distance);
    return lerp(across(a, offset), across(b, offset), t);
  }

  lineAt(distance: number): Vec3 {
    const [a, b, t] = this.#between(distance);
    return lerp(across(a, a.lineOffset), across(b, b.lineOffset), t);
  }
}

/** The point of a cross-section that is `offset` to the right of its middle. */
export const across = (station: Station, offset: number): Vec3 => addScaled(station.position, station.right, offset);

/** The foot of the wall on the right (1) or the left (-1). */
export const wallFoot = (station: Station, side: number): Vec3 => across(station, side * station.wall);

/** The distance between two points, seen from above. */
export const planDistance = (a: Vec3, b: Vec3): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2);
