// Refuses a circuit that could not be driven, naming the value to change.
import { distance } from '../base/vector.ts';
import { DIMENSIONS } from './dimensions.ts';
import { TrackFault } from './format.ts';
import type { Road } from './road.ts';
import type { Chute, Prop, Shortcut, Stretch } from './track.ts';

/** The least radius of a bend's inner wall, in metres. */
const INNER_RADIUS = 3;
/** The least radius of a bend's middle: what a kart at full speed can follow. */
const TURN_RADIUS = 15;
/** Rise over run. */
const MAX_SLOPE = 0.3;
/** Metres. */
const GRID_WIDTH = 16;
const FLIGHT_RADIUS = 70;

const GRID: Stretch = { from: -DIMENSIONS.gridLength, to: 0 };

/** From the foot of a ramp to the bottom of the drop behind it. */
export const rampOf = ({ from, to }: Stretch): Stretch => ({ from, to: to + DIMENSIONS.rampBack });

const overlap = (road: Road, a: Stretch, b: Stretch): boolean => road.within(a.from, b) || road.within(b.from, a);

export function checkRoad(road: Road): void {
  const worst = (measure: (index: number) => number) =>
    road.stations.reduce((found, _, i) => (measure(i) > measure(found) ? i : found), 0);

  const least = (i: number) => Math.max(TURN_RADIUS, road.stations[i].wall + INNER_RADIUS);
  const bend = worst((i) => Math.abs(road.stations[i].curvature) * least(i));
  const radius = 1 / Math.abs(road.stations[bend].curvature);
  if (!(radius >= least(bend))) {
    throw new TrackFault(
      ['road', road.pointNear(bend)],
      `the bend here has a radius of ${Math.floor(radius)} m, and a road this wide needs ${Math.ceil(least(bend))} m`,
    );
  }

  const slopeAt = (i: number) => {
    const { distance, forward } = road.stations[i];
    const onRamp = road.jumps.some(({ from, to }) => road.within(distance, rampOf({ from: from - 3, to: to + 3 })));
    return onRamp ? 0 : Math.abs(Math.tan(Math.asin(forward[1])));
  };
  const hill = worst(slopeAt);
  if (slopeAt(hill) > MAX_SLOPE) {
    throw new TrackFault(
      ['road', road.pointNear(hill)],
      `the slope here is ${Math.ceil(100 * slopeAt(hill))}%, and karts climb ${100 * MAX_SLOPE}% at most`,
    );
  }

  const narrow = road.along(GRID).find(({ halfWidth }) => 2 * halfWidth < GRID_WIDTH - 0.01);
  if (narrow) {
    throw new TrackFault(
      ['road', road.pointNear(road.stepsIn(narrow.distance))],
      `the grid takes the last ${DIMENSIONS.gridLength} m of the lap, and needs a width of ${GRID_WIDTH} m`,
    );
  }
}

interface Features {
  headroom: readonly number[];
  shortcuts: readonly Shortcut[];
  chutes: readonly Chute[];
  /** One group for each of the file's props. */
  formations: readonly Prop[][];
  grid: readonly { position: number[] }[];
}

export function checkFeatures(road: Road, { headroom, shortcuts, chutes, formations, grid }: Features): void {
  const covered = (stretch: Stretch) =>
    road.along(stretch).some(({ distance }) => Number.isFinite(headroom[road.stepsIn(distance)]));
  const refuse = (faulty: boolean, list: string, index: number, cause: string) => {
    if (faulty) throw new TrackFault([list, index], cause);
  };
  const onGrid = `on the grid, which takes the last ${DIMENSIONS.gridLength} m of the lap`;

  const flights = road.jumps.map(({ from, to }) => ({ from, to: to + DIMENSIONS.flight }));
  flights.forEach((flight, i) => {
    const bends = road
      .along({ from: road.jumps[i].to, to: flight.to })
      .some((s) => Math.abs(s.curvature) > 1 / FLIGHT_RADIUS);
    refuse(overlap(road, rampOf(road.jumps[i]), GRID), 'jumps', i, onGrid);
    refuse(
      bends,
      'jumps',
      i,
      `karts would land in a wall; a jump needs ${DIMENSIONS.flight} m of nearly straight road`,
    );
    refuse(covered(flight), 'jumps', i, 'karts would fly into the bridge above');
    refuse(
      flights.slice(0, i).some((other) => overlap(road, flight, other)),
      'jumps',
      i,
      'too near another jump',
    );
  });
  shortcuts.forEach((shortcut, i) => {
    const touches = (other: Stretch) => overlap(road, shortcut, other);
    refuse(shortcuts.slice(0, i).some(touches), 'shortcuts', i, 'overlaps another shortcut');
    refuse(road.jumps.map(rampOf).some(touches), 'shortcuts', i, 'a jump lies within it');
  });
  chutes.forEach(({ distance }, i) => {
    refuse(road.within(distance, GRID), 'chutes', i, onGrid);
    refuse(covered({ from: distance - 4, to: distance + 4 }), 'chutes', i, 'no room beneath the bridge');
  });
  formations.forEach((props, i) => {
    const near = (others: readonly { position: number[] }[], gap: number) =>
      props.some((prop) => others.some((other) => distance(prop.position, other.position) < gap));
    refuse(near(grid, 3), 'props', i, onGrid);
    refuse(near(formations.slice(0, i).flat(), 1.2), 'props', i, 'overlaps other props');
  });
}
