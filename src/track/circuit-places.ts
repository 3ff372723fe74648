// Where things stand on a circuit.
import { add, scale, type Vec3 } from '../base/vector.ts';
import { MAX_KARTS } from '../karts/karts.ts';
import { DIMENSIONS, LANES } from './dimensions.ts';
import { onRoute } from './forks.ts';
import type { CircuitFile, Lane } from './format.ts';
import { type Cell, LITTER_PITCH } from './litter.ts';
import { centred, wrap } from './loop.ts';
import { formation, nearProp } from './props.ts';
import { across, type Road } from './road.ts';
import { nearPlot } from './set-pieces/footing.ts';
import type { Plot } from './set-pieces/set-piece.ts';
import type { BoostPad, Chute, Prop, Spot, Station, Stretch } from './track.ts';

/** Metres. */
const GRID = { abreast: 4, first: 6, row: 5.2, stagger: 1.1 };
const BOX_PITCH = 3.6;
/** Between box rows, and between drifts, where a file lists none. */
const BOX_INTERVAL = 280;
const DRIFT_INTERVAL = 90;
/** Of a drift, at its usual size. */
const DRIFT_HALF_WIDTH = 4;
/** So that collecting is a choice, ground within this `halfWidth` of the racing line counts as this much more remote. */
const CLEAR_LINE = { halfWidth: 2.4, remoteness: 3 };
/** Metres beyond a gap on which no litter lies and no kart is put back. */
export const GAP_CLEARANCE = 4;
/** Metres a second at which a chute throws. */
const CHUTE_SPEED = 5;

/** Litter keeps off the grid and the first metres of the race. */
const START: Stretch = { from: -DIMENSIONS.gridLength - 4, to: 25 };

const stationOf = (road: Road, at: number): Station => road.stations[road.indexOf(at)];
const laneOffset = (station: Station, lane: Lane): number => LANES[lane] * station.halfWidth;

/** Stations about `interval` apart, between the start and the back of the grid. */
function spread(road: Road, interval: number): Station[] {
  const room = road.length - (START.to - START.from);
  const count = Math.max(1, Math.round(room / interval));
  return Array.from({ length: count }, (_, i) => road.stationAt(START.to + ((i + 0.5) * room) / count));
}

export function gridOf(road: Road): Spot[] {
  return Array.from({ length: MAX_KARTS }, (_, place) => {
    const column = place % GRID.abreast;
    const station = road.stationAt(-GRID.first - Math.floor(place / GRID.abreast) * GRID.row - column * GRID.stagger);
    const offset = (column - (GRID.abreast - 1) / 2) * station.halfWidth * 0.42;
    return { position: across(station, offset), heading: station.heading };
  });
}

/** A row in a fork stands on both routes. */
export function boxRowsOf([road, branch]: readonly Road[], { boxes }: CircuitFile): Vec3[][] {
  const rows = boxes.length ? boxes.map((at) => stationOf(road, at)) : spread(road, BOX_INTERVAL);
  const twins = rows.flatMap(({ distance }) => (branch?.owns(distance) ? branch.stationAt(distance) : []));
  return [...rows, ...twins.filter(({ mouth }) => !mouth?.joined)].map((station) => {
    const count = Math.floor((2 * station.halfWidth) / BOX_PITCH);
    return Array.from({ length: count }, (_, k) => across(station, (k - (count - 1) / 2) * BOX_PITCH));
  });
}

export function padsOf(road: Road, pads: CircuitFile['pads']): BoostPad[] {
  return pads.map(({ at, lane }) => {
    const station = stationOf(road, at);
    const to = station.distance + road.stepsAt(station.distance, DIMENSIONS.padLength) * road.step;
    return { from: station.distance, to, offset: laneOffset(station, lane), halfWidth: station.halfWidth / 3 };
  });
}

/** Each throws downhill, or on the level towards the karts. */
export function chutesOf(roads: readonly Road[], { chutes }: CircuitFile): Chute[] {
  return chutes.map((chute) => {
    const { at, lane } = chute;
    const road = onRoute(roads, chute);
    const station = stationOf(road, at);
    return {
      position: add(across(station, laneOffset(station, lane)), [0, DIMENSIONS.chuteHeight, 0]),
      velocity: scale(station.forward, station.forward[1] < -0.02 ? CHUTE_SPEED : -CHUTE_SPEED),
      distance: station.distance,
      route: roads.indexOf(road),
    };
  });
}

export function propsOf(roads: readonly Road[], { props }: CircuitFile): Prop[][] {
  return props.map((entry) => {
    const { at, lane, kind } = entry;
    const road = onRoute(roads, entry);
    const station = stationOf(road, at);
    const offset = laneOffset(station, lane);
    const stretch = 1 / (1 - station.curvature * offset) / road.stretchAt(station.distance);
    return formation(kind, station.heading, (right, ahead) =>
      add(road.pointAt(station.distance + ahead * stretch, offset + right), [0, 0.03, 0]),
    );
  });
}

export interface Drift {
  distance: number;
  offset: number;
  length: number;
}

export function driftsOf(road: Road, drifts: CircuitFile['drifts']): Drift[] {
  const drift = (station: Station, lane: Lane, length: number) => ({
    distance: station.distance,
    // Those at the sides bank up against the wall.
    offset: Math.sign(LANES[lane]) * station.halfWidth,
    length,
  });
  if (drifts.length) return drifts.map(({ at, lane, length }) => drift(stationOf(road, at), lane, length));
  return spread(road, DRIFT_INTERVAL).map((station, i) =>
    drift(station, (['left', 'right', 'middle'] as const)[i % 3], 30),
  );
}

/** Rows of places from wall to wall, each spaced along its own arc. */
export function litterCells(road: Road, drifts: readonly Drift[], props: readonly Prop[]): Cell[] {
  const cells: Cell[] = [];
  const rows = Math.floor(Math.max(...road.stations.map(({ wall }) => wall)) / LITTER_PITCH);
  const bare = [
    ...road.jumps.map(({ from, to }) => ({ from, to: to + DIMENSIONS.rampBack + 1 })),
    ...road.gaps.map(({ from, to }) => ({ from, to: to + GAP_CLEARANCE })),
  ];
  for (let row = -rows; row <= rows; row++) {
    const offset = row * LITTER_PITCH;
    for (let distance = START.to; distance < road.length + START.from; ) {
      const { wall, curvature, right, lineOffset, mouth } = road.stations[road.stepsIn(distance)];
      const position = road.pointAt(distance, offset);
      const room = wall - LITTER_PITCH * (1 + 2 * Math.abs(right[1]));
      const free = road.owns(distance) && !mouth && !bare.some((stretch) => road.within(distance, stretch));
      if (Math.abs(offset) < room && free && !nearProp(props, position)) {
        const reach = (drift: Drift) =>
          (centred(distance - drift.distance, road.length) / (drift.length / 2)) ** 2 +
          ((offset - drift.offset) / DRIFT_HALF_WIDTH) ** 2;
        const spared = Math.abs(offset - lineOffset) < CLEAR_LINE.halfWidth ? CLEAR_LINE.remoteness : 0;
        cells.push({ position, remoteness: spared + Math.sqrt(Math.min(...drifts.map(reach))) });
      }
      distance += LITTER_PITCH / Math.max(0.1, 1 - curvature * offset) / road.stretchAt(distance);
    }
  }
  return cells;
}

/** Metres between rows of rescue spots, how many spots are offered, and the metres that they keep from a set piece. */
const RESCUE = { pitch: 4, spots: MAX_KARTS, lanes: [0, -0.35, 0.35, -0.7, 0.7], clearance: 3 };

export function rescueSpotsOf(
  road: Road,
  unsafe: readonly Stretch[],
  plots: readonly Plot[],
  left: number,
): (Spot & { distance: number })[] {
  const spots = [];
  for (let back = 0; spots.length < RESCUE.spots; back += RESCUE.pitch) {
    const station = road.stationAt(wrap(left - back, road.length));
    const { distance, heading, halfWidth } = station;
    const blocked = unsafe.some((stretch) => road.within(distance, stretch));
    for (const lane of RESCUE.lanes) {
      const position = across(station, lane * halfWidth);
      // On a lap that is unsafe all the way round, any place is better than none.
      if (back > road.length || !(blocked || nearPlot(plots, position, RESCUE.clearance)))
        spots.push({ position, heading, distance });
    }
  }
  return spots;
}
