import { rampOf } from './checks.ts';
import { circuitMesh, type Features } from './circuit-mesh.ts';
import { boxRowsOf, driftsOf, GAP_CLEARANCE, litterCells, padsOf, rescueSpotsOf } from './circuit-places.ts';
import { commonParts } from './common.ts';
import { onRoute } from './forks.ts';
import type { CircuitFile } from './format.ts';
import type { Layout } from './layout.ts';
import { type Cell, LITTER_PITCH, scatter } from './litter.ts';
import { locate } from './locate.ts';
import { centred } from './loop.ts';
import { layOutReverse } from './reverse.ts';
import type { Road } from './road.ts';
import { nearPlot } from './set-pieces/footing.ts';
import { plotsOf } from './set-pieces/set-piece.ts';
import type { Circuit, LapRoute, Stretch } from './track.ts';

/** Metres either side of a chute in which no kart is put back. */
const CHUTE_CLEARANCE = 8;
/** Stations for each point of the minimap. */
const OUTLINE_STRIDE = 4;

function routeOf({ road, boostPads, shortcuts, bridges, edges, tunnels }: Features): LapRoute {
  const { length, stations, extent, jumps, gaps } = road;
  return {
    ...{ length, stations, extent, jumps, gaps, boostPads, shortcuts, bridges, edges, tunnels },
    stationAt: (distance) => road.stationAt(distance),
    stretchAt: (distance) => road.stretchAt(distance),
    pointAt: (distance, offset) => road.pointAt(distance, offset),
    lineAt: (distance) => road.lineAt(distance),
    ahead: (from, to) => centred(to - from, road.length),
    within: (distance, stretch, margin) => road.within(distance, stretch, margin),
  };
}

/** Where no kart is put back on a route: at its own ramps, gaps and chutes, and those of the road that it shares. */
function unsafeOn(route: number, { roads, chutes }: Layout): Stretch[] {
  const [main, road] = [roads[0], roads[route]];
  const on = (index: number) => [
    ...roads[index].jumps.map(({ from, to }) => rampOf({ from, to: to + 2 })),
    ...roads[index].gaps.map(({ from, to }) => ({ from, to: to + GAP_CLEARANCE })),
    ...chutes
      .filter((chute) => chute.route === index)
      .map(({ distance }) => ({ from: distance - CHUTE_CLEARANCE, to: distance + CHUTE_CLEARANCE })),
  ];
  return [...on(route), ...(road === main ? [] : on(0).filter(({ from }) => !road.owns(from)))];
}

/** Builds a circuit whose layout has no fault. */
export function buildCircuit(file: CircuitFile, layout: Layout): Circuit {
  const { roads, forks, ways, sands, chutes, props, setPieces, grid } = layout;
  const plots = plotsOf(setPieces);
  const on = <Entry extends object>(road: Road, entries: Entry[]) =>
    entries.filter((entry) => onRoute(roads, entry) === road);
  const features = ways.map((way, route) => ({
    ...way,
    boostPads: padsOf(way.road, on(way.road, file.pads)),
    shortcuts: route ? [] : sands.map((sand) => sand.shortcut),
  }));
  const routes = features.map(routeOf);
  const unsafe = roads.map((_, route) => unsafeOn(route, layout));
  const outline = roads[0].stations.filter((_, i) => i % OUTLINE_STRIDE === 0).map(({ position }) => position);
  let cells: Cell[] | undefined;
  let trial: Circuit | undefined;
  let reverse: Circuit | undefined;
  return {
    ...commonParts(file, circuitMesh(features), outline),
    kind: 'circuit',
    ...routes[0],
    routes,
    forks,
    grid,
    boxRows: boxRowsOf(roads, file),
    chutes,
    props,
    ...setPieces,
    forTrial() {
      const open = sands.filter((_, i) => !file.shortcuts[i].wall);
      const empty = { structures: [], mechanisms: [], heavies: [] };
      trial ??= buildCircuit(
        { ...file, reverse: false, shortcuts: file.shortcuts.filter(({ wall }) => !wall) },
        { ...layout, sands: open, setPieces: empty },
      );
      return trial;
    },
    reversed() {
      if (!file.reverse || reverse) return reverse;
      const other = layOutReverse(file);
      reverse = other.layout && buildCircuit(other.file, other.layout);
      return reverse;
    },
    litter(count, random) {
      cells ??= roads
        .flatMap((road) => litterCells(road, driftsOf(road, on(road, file.drifts)), props))
        .filter(({ position }) => !nearPlot(plots, position, LITTER_PITCH));
      return scatter(cells, count, random);
    },
    locate: (position, near, route) => locate(layout, position, near, route),
    rescueSpots: (distance, route = 0) => rescueSpotsOf(roads[route], unsafe[route], plots, distance),
  };
}
