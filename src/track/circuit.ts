import { checkFeatures, checkRoad, rampOf } from './checks.ts';
import { circuitMesh } from './circuit-mesh.ts';
import {
  boxRowsOf,
  chutesOf,
  driftsOf,
  gridOf,
  litterCells,
  padsOf,
  propsOf,
  rescueSpotsOf,
} from './circuit-places.ts';
import { commonParts } from './common.ts';
import { findCrossings } from './crossings.ts';
import type { CircuitFile } from './format.ts';
import { type Cell, scatter } from './litter.ts';
import { locate } from './locate.ts';
import { centred } from './loop.ts';
import { Road } from './road.ts';
import { Sand } from './shortcut.ts';
import type { Circuit } from './track.ts';

/** Metres either side of a chute in which no kart is put back. */
const CHUTE_CLEARANCE = 8;
/** Stations for each point of the minimap. */
const OUTLINE_STRIDE = 4;

/** Throws a `TrackFault` if the circuit could not be driven. */
export function buildCircuit(file: CircuitFile): Circuit {
  const road = new Road(file);
  checkRoad(road);
  const { bridges, headroom } = findCrossings(road);
  const sands = file.shortcuts.map((places, i) => new Sand(road, places, ['shortcuts', i]));
  const shortcuts = sands.map((sand) => sand.shortcut);
  const boostPads = padsOf(road, file);
  const chutes = chutesOf(road, file);
  const formations = propsOf(road, file);
  const grid = gridOf(road);
  checkFeatures(road, { headroom, shortcuts, chutes, formations, grid });

  const props = formations.flat();
  const drifts = driftsOf(road, file);
  const unsafe = [
    ...road.jumps.map(({ from, to }) => rampOf({ from, to: to + 2 })),
    ...chutes.map(({ distance }) => ({ from: distance - CHUTE_CLEARANCE, to: distance + CHUTE_CLEARANCE })),
  ];
  const outline = road.stations.filter((_, i) => i % OUTLINE_STRIDE === 0).map(({ position }) => position);
  let cells: Cell[] | undefined;
  return {
    ...commonParts(file, circuitMesh(road, { bridges, headroom, boostPads, shortcuts }), outline),
    kind: 'circuit',
    length: road.length,
    stations: road.stations,
    jumps: road.jumps,
    boostPads,
    shortcuts,
    bridges,
    grid,
    boxRows: boxRowsOf(road, file),
    chutes,
    props,
    litter(count, random) {
      cells ??= litterCells(road, drifts, props);
      return scatter(cells, count, random);
    },
    stationAt: (distance) => road.stationAt(distance),
    pointAt: (distance, offset) => road.pointAt(distance, offset),
    lineAt: (distance) => road.lineAt(distance),
    locate: (position, near) => locate(road, sands, position, near),
    ahead: (from, to) => centred(to - from, road.length),
    within: (distance, stretch, margin) => road.within(distance, stretch, margin),
    rescueSpots: (distance) => rescueSpotsOf(road, unsafe, distance),
  };
}
