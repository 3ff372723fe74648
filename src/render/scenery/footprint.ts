// The ground that a track takes up, in the terms that circuits and arenas share.
import { lerp, type Vec3 } from '../../base/vector.ts';
import { across, planDistance } from '../../track/road.ts';
import { rungsOf } from '../../track/shortcut.ts';
import type { Arena, Circuit, LapRoute, Station, Stretch, Track } from '../../track/track.ts';
import { TAU, times } from './modeller.ts';

/** Metres of open viaduct at either end of a bridge. */
const VIADUCT = 22;
/** Metres that the land falls away beyond an open edge and beneath a gap, and how far out from the road. */
const PIT = { depth: 14, reach: [1, 8, 16, 24] };

/** A round patch of a track's floor. */
export interface Disc {
  centre: Vec3;
  radius: number;
  /** Its rise for each metre along x and along z. */
  slope: [number, number];
  /** In the air, so that the land need not rise to it. */
  aloft: boolean;
}

/** A place on the land, and the way that something there faces. */
export interface Lot {
  x: number;
  z: number;
  yaw: number;
}

export interface Footprint {
  discs: Disc[];
  /** Points all over the floor, which the land must stay beneath. */
  floor: Vec3[];
  /** The same, far down where karts can fall. */
  pits: Vec3[];
  /** Of the line that `frontage` follows. */
  length: number;
  /** A point `gap` metres behind the wall on the right (1) or left (-1), and the yaw that faces the track from it. */
  frontage(distance: number, side: number, gap: number): Lot;
  /** Where a driver is at that distance, and the heading. */
  viewpoint(distance: number): { position: Vec3; heading: number };
}

/** The bridges, with their approaches. */
export const viaducts = (route: LapRoute): Stretch[] =>
  route.bridges.map(({ from, to }) => ({ from: from - VIADUCT, to: to + VIADUCT }));

/** Stations from end to end of a stretch, about `step` metres apart. */
export function stationsAlong(route: LapRoute, { from, to }: Stretch, step = 2): Station[] {
  const count = Math.max(1, Math.round((to - from) / step));
  return times(count + 1).map((i) => route.stationAt(from + ((to - from) * i) / count));
}

export const isIn = (route: LapRoute, distance: number, stretches: readonly Stretch[], margin = 0): boolean =>
  stretches.some((stretch) => route.within(distance, stretch, margin));

/** Whether a route has road of its own at a distance, and no gap. */
export const isPaved = (route: LapRoute, distance: number): boolean =>
  isIn(route, distance, route.extent) && !isIn(route, distance, route.gaps);

const ownStations = (route: LapRoute): Station[] =>
  route.stations.filter(({ distance }) => isIn(route, distance, route.extent));

function discsOf(route: LapRoute): Disc[] {
  const spans = viaducts(route);
  return ownStations(route)
    .filter((_, i) => i % 2 === 0)
    .map(({ position, wall, right, distance }) => {
      const rise = right[1] / (1 - right[1] ** 2);
      return {
        centre: position,
        radius: wall,
        slope: [right[0] * rise, right[2] * rise],
        aloft: isIn(route, distance, spans),
      };
    });
}

function pitsOf(route: LapRoute): Vec3[] {
  const beyond = (station: Station, side: number) =>
    PIT.reach.map((out) => across(station, side * (station.wall + out)));
  const under = (station: Station) => times(7).map((i) => across(station, (i / 3 - 1) * station.wall));
  return [
    ...route.edges.flatMap((edge) => stationsAlong(route, edge, 4).flatMap((station) => beyond(station, edge.side))),
    ...route.gaps
      .flatMap((gap) => stationsAlong(route, gap))
      .flatMap((station) => [...beyond(station, -1), ...under(station), ...beyond(station, 1)]),
  ].map(([x, y, z]) => [x, y - PIT.depth, z]);
}

function circuitFootprint(circuit: Circuit): Footprint {
  const road = circuit.routes.flatMap(discsOf);
  const sand = circuit.shortcuts
    .flatMap((shortcut) => rungsOf(stationsAlong(circuit, shortcut), shortcut.side))
    .flatMap(([a, b]) => {
      const count = Math.ceil(planDistance(a, b) / 3);
      return times(count + 1).map((i) => lerp(a, b, i / count));
    });
  return {
    discs: [...road, ...sand.map((centre): Disc => ({ centre, radius: 1.5, slope: [0, 0], aloft: false }))],
    floor: [
      ...circuit.routes.flatMap(ownStations).flatMap((s) => times(13).map((i) => across(s, (i / 6 - 1) * s.wall))),
      ...sand,
    ],
    pits: circuit.routes.flatMap(pitsOf),
    length: circuit.length,
    frontage(distance, side, gap) {
      const station = circuit.stationAt(distance);
      const [x, , z] = across(station, side * (station.wall + gap));
      return { x, z, yaw: station.heading + (side * Math.PI) / 2 };
    },
    viewpoint: (distance) => circuit.stationAt(distance),
  };
}

function arenaFootprint(arena: Arena): Footprint {
  const { radius } = arena;
  const rings = Math.ceil(radius / 1.5);
  const onFloor = (angle: number, out: number): Vec3 => {
    const [x, z] = [out * Math.sin(angle), out * Math.cos(angle)];
    return [x, arena.heightAt(x, z), z];
  };
  return {
    discs: [{ centre: [0, arena.heightAt(radius, 0), 0], radius, slope: [0, 0], aloft: false }],
    floor: times(rings + 1).flatMap((ring) =>
      times(6 * ring + 1).map((i) => onFloor((i * TAU) / (6 * ring + 1), (ring * radius) / rings)),
    ),
    pits: [],
    length: TAU * radius,
    frontage(distance, _side, gap) {
      const [x, , z] = onFloor(distance / radius, radius + gap);
      return { x, z, yaw: distance / radius + Math.PI };
    },
    viewpoint: (distance) => ({ position: onFloor(distance / radius, radius / 2), heading: distance / radius }),
  };
}

export const footprintOf = (track: Track): Footprint =>
  track.kind === 'circuit' ? circuitFootprint(track) : arenaFootprint(track);
