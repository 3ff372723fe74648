// Finds why a circuit could not be driven, naming each value to change.
import { distance } from '../base/vector.ts';
import { DIMENSIONS, LIMITS, leastRadius } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import { onRoute } from './forks.ts';
import type { CircuitFile } from './format.ts';
import { mix, runsOf } from './loop.ts';
import type { Road } from './road.ts';
import type { Chute, Prop, Station, Stretch } from './track.ts';
import { coverOver, type Way } from './ways.ts';

export const GRID: Stretch = { from: -DIMENSIONS.gridLength, to: 0 };
export const GRID_TEXT = `takes the last ${DIMENSIONS.gridLength} m of the lap`;
/** The same, of a race in reverse. */
export const REVERSE_GRID: Stretch = { from: 0, to: DIMENSIONS.gridLength };
export const REVERSE_GRID_TEXT = `the grid of a race in reverse takes the first ${DIMENSIONS.gridLength} m of the lap`;

/** From the foot of a ramp to the bottom of the drop behind it. */
export const rampOf = ({ from, to }: Stretch): Stretch => ({ from, to: to + DIMENSIONS.rampBack });

/** A fault for each stretch on which `excess` is over 1, at its worst station. No point is blamed twice. */
function excesses(road: Road, excess: (station: Station) => number, cause: (station: Station) => string) {
  const values = road.stations.map((station) => (road.owns(station.distance) ? excess(station) : 0));
  const worstFirst = (a: number, b: number) => values[b] - values[a];
  return runsOf(values.map((value) => !(value <= 1)))
    .map((run) => run.toSorted(worstFirst)[0])
    .sort(worstFirst)
    .filter((i, k, all) => all.findIndex((other) => road.nameNear(other) === road.nameNear(i)) === k)
    .map((i): TrackFault => {
      const station = road.stations[i];
      return { path: road.pathNear(i), cause: cause(station), position: station.position };
    });
}

function tightBends(road: Road): TrackFault[] {
  const needed = ({ halfWidth }: Station) => leastRadius(2 * halfWidth);
  return excesses(
    road,
    (station) => Math.abs(station.curvature) * needed(station),
    (station) =>
      `the bend here has a radius of ${Math.floor(1 / Math.abs(station.curvature))} m, ` +
      `and a road this wide needs ${Math.ceil(needed(station) - 1e-6)} m`,
  );
}

function steepSlopes(road: Road): TrackFault[] {
  const slopeAt = ({ distance, forward }: Station) => {
    const onRamp = road.jumps.some((jump) => road.within(distance, rampOf(jump), 3));
    return onRamp ? 0 : Math.abs(Math.tan(Math.asin(forward[1])));
  };
  return excesses(
    road,
    (station) => slopeAt(station) / LIMITS.slope,
    (station) =>
      `the slope here is ${Math.ceil(100 * slopeAt(station))}%, and karts climb ${100 * LIMITS.slope}% at most`,
  );
}

/** The points that narrow the grid. The little that easing takes from a road drawn wide enough is no fault. */
function narrowPoints(road: Road, { road: points }: CircuitFile, grid: Stretch, name: string): TrackFault[] {
  const narrow = (width: number) => width < LIMITS.gridWidth - 0.01;
  const blamed = road.along(grid).flatMap(({ distance, halfWidth }) => {
    const place = road.placeOf(road.stepsIn(distance));
    const ends = [Math.floor(place), Math.ceil(place) % points.length];
    const drawn = mix(points[ends[0]].width, points[ends[1]].width, place % 1);
    return narrow(drawn) && narrow(2 * halfWidth) ? ends.filter((i) => narrow(points[i].width)) : [];
  });
  return [...new Set(blamed)].map((i) => ({
    path: ['road', i],
    cause: `${name}, and needs a width of ${LIMITS.gridWidth} m; this point has ${points[i].width}`,
  }));
}

export const roadFaults = (roads: readonly Road[], file: CircuitFile): TrackFault[] => [
  ...roads.flatMap(tightBends),
  ...roads.flatMap(steepSlopes),
  ...narrowPoints(roads[0], file, GRID, `the grid ${GRID_TEXT}`),
  ...(file.reverse ? narrowPoints(roads[0], file, REVERSE_GRID, REVERSE_GRID_TEXT) : []),
];

/** Metres along the road from the middle of a group of props to its end. */
const PROPS_REACH = 6;

interface Features {
  ways: readonly Way[];
  /** One for each of the file's shortcuts, unless it is at fault by itself. */
  shortcuts: readonly (Stretch | undefined)[];
  chutes: readonly Chute[];
  /** One group for each of the file's props. */
  formations: readonly Prop[][];
  grid: readonly { position: number[] }[];
}

export function featureFaults(
  file: CircuitFile,
  { ways, shortcuts, chutes, formations, grid }: Features,
): TrackFault[] {
  const faults: TrackFault[] = [];
  const [{ road: main }] = ways;
  const refuse = (faulty: boolean, list: string, index: number, cause: string) => {
    if (faulty) faults.push({ path: [list, index], cause });
  };
  const onGrid = `on the grid, which ${GRID_TEXT}`;

  const flights = file.jumps.map((jump) => {
    const way = onRoute(ways, jump);
    const ramp = way.road.rampAt(jump.at);
    return { way, ramp, from: ramp.from, to: ramp.to + DIMENSIONS.flight / way.road.stretchAt(ramp.to) };
  });
  flights.forEach(({ way, ramp, ...flight }, i) => {
    const landing = way.road.along({ from: ramp.to, to: flight.to });
    const bends = landing.some(({ curvature }) => Math.abs(curvature) > 1 / LIMITS.flightRadius);
    const crowded = flights.slice(0, i).some((other) => other.way === way && main.overlap(flight, other));
    const cover = coverOver(way, flight);
    refuse(main.overlap(rampOf(ramp), GRID), 'jumps', i, onGrid);
    refuse(
      bends,
      'jumps',
      i,
      `karts would land in a wall; a jump needs ${DIMENSIONS.flight} m of nearly straight road`,
    );
    refuse(Number.isFinite(cover.room), 'jumps', i, `karts would fly into ${cover.name} above`);
    refuse(crowded, 'jumps', i, 'too near another jump');
  });
  shortcuts.forEach((shortcut, i) => {
    const touches = (other?: Stretch) => !!shortcut && !!other && main.overlap(shortcut, other);
    refuse(shortcuts.slice(0, i).some(touches), 'shortcuts', i, 'overlaps another shortcut');
    refuse([...main.jumps.map(rampOf), ...main.gaps].some(touches), 'shortcuts', i, 'a jump lies within it');
  });
  chutes.forEach(({ distance, route }, i) => {
    const cover = coverOver(ways[route], { from: distance - 4, to: distance + 4 });
    refuse(main.within(distance, GRID), 'chutes', i, onGrid);
    refuse(Number.isFinite(cover.room), 'chutes', i, `no room beneath ${cover.name}`);
  });
  formations.forEach((props, i) => {
    const near = (others: readonly { position: number[] }[], gap: number) =>
      props.some((prop) => others.some((other) => distance(prop.position, other.position) < gap));
    const { road } = onRoute(ways, file.props[i]);
    const { distance: at } = road.stations[road.indexOf(file.props[i].at)];
    refuse(
      road.gaps.some((gap) => road.within(at, gap, PROPS_REACH)),
      'props',
      i,
      'they would fall into the gap',
    );
    refuse(near(grid, 3), 'props', i, onGrid);
    refuse(near(formations.slice(0, i).flat(), 1.2), 'props', i, 'overlaps other props');
  });
  return faults;
}
