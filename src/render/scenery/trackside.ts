// What stands at the barrier, and over the road.
import type { Gate } from '../../race/gates.ts';
import { DIMENSIONS } from '../../track/dimensions.ts';
import { across } from '../../track/road.ts';
import { MACHINES } from '../../track/set-pieces/machines.ts';
import type { Circuit, LapRoute } from '../../track/track.ts';
import { isOpen, SHARP } from './barriers.ts';
import { isIn, viaducts } from './footprint.ts';
import type { Modeller, SceneryModel } from './modeller.ts';
import {
  bunting,
  chevronBoard,
  flagpole,
  gateArch,
  girder,
  HOPPER_DROP,
  hoarding,
  hopper,
  signpost,
  startGantry,
} from './models/signs.ts';
import type { Site } from './site.ts';

/** Whether the sky above this stretch, and the ground on both sides, are clear of other road. */
function isClear({ land }: Site, route: LapRoute, distance: number): boolean {
  const station = route.stationAt(distance);
  return (
    !isIn(route, distance, [...viaducts(route), ...route.tunnels, ...route.edges], 8) &&
    [-1, 1].every((side) => {
      const [x, , z] = across(station, side * (station.wall + 9));
      return land.away(x, z) > 6;
    })
  );
}

/** Draws across the road, facing the drivers, with x to their right. `reach` is the way to the back of a barrier. */
function over(
  site: Site,
  route: LapRoute,
  distance: number,
  draw: (m: Modeller, reach: number) => void,
  legs = 2,
): void {
  const station = route.stationAt(distance);
  const reach = station.wall + 1;
  for (const side of [-1, 1]) {
    const [x, , z] = across(station, side * (reach + legs / 2));
    site.reserve(x, z, legs);
  }
  const place = { position: station.position, yaw: station.heading + Math.PI, roll: Math.asin(station.right[1]) };
  site.large.at(place, () => draw(site.large, reach));
}

/** Gantries come first, as they must have their places. */
export function drawOverheads(site: Site, circuit: Circuit, gates: readonly Gate[]): void {
  over(site, circuit, 0, (m, reach) => startGantry(m, reach, circuit.title));
  const { routes } = circuit;
  const gantries = [
    ...circuit.chutes.map((chute) => ({ ...chute, height: DIMENSIONS.chuteHeight + HOPPER_DROP })),
    ...circuit.mechanisms.flatMap(({ kind, position }) => {
      const height = MACHINES[kind].gantry;
      return height ? { ...circuit.locate(position), height } : [];
    }),
  ];
  for (const [i, { distance, route, height }] of gantries.entries()) {
    const isSame = (other: (typeof gantries)[number]) =>
      other.route === route && other.height === height && Math.abs(other.distance - distance) < 1;
    if (gantries.findIndex(isSame) === i) over(site, routes[route], distance, (m, reach) => girder(m, reach, height));
  }
  for (const { position, distance, route } of circuit.chutes) {
    const { heading, right } = routes[route].stationAt(distance);
    site.large.at({ position, yaw: heading + Math.PI, roll: Math.asin(right[1]) }, () => hopper(site.large));
  }

  // Each lap's gates stand where the last one's did, and the start gantry serves as one.
  const arches = new Set(gates.map(({ metres }) => Math.round(circuit.ahead(0, metres))).filter((at) => at !== 0));
  for (const distance of arches) {
    for (const route of routes) if (isIn(route, distance, route.extent)) over(site, route, distance, gateArch);
  }

  const taken = [0, ...gantries.map(({ distance }) => distance), ...arches];
  const span = (wanted: number, draw: (m: Modeller, reach: number) => void, legs: number) => {
    const distance = [0, 15, -15, 30, -30]
      .map((shift) => wanted + shift)
      .find(
        (at) =>
          isClear(site, circuit, at) &&
          Math.abs(circuit.stationAt(at).right[1]) < 0.2 &&
          // Far enough before another not to hide it.
          taken.every((other) => circuit.ahead(other, at) > 28 || circuit.ahead(other, at) < -70) &&
          !circuit.jumps.some(({ from, to }) => circuit.within(at, { from, to: to + DIMENSIONS.flight })),
      );
    if (distance === undefined) return;
    taken.push(distance);
    over(site, circuit, distance, draw, legs);
  };
  for (const [count, distance] of site.every(330).entries()) {
    span(distance, (m, reach) => site.biome.archway(m, reach, count), 6);
  }
  for (const distance of site.every(site.detail ? 110 : 330, 0.9)) span(distance, bunting, 0.5);
}

export function drawTrackside(site: Site, route: LapRoute): void {
  const { land, small, large } = site;
  const onBarrier = (layer: Modeller, distance: number, side: number, model: SceneryModel, turn = 0) => {
    const station = route.stationAt(distance);
    const [x, , z] = across(station, side * (station.wall + 3));
    const crowded = land.away(x, z) < 1 || viaducts(route).some((span) => route.within(distance, span, 6));
    if (crowded || isOpen(route, distance, side, 5)) return;
    const position = across(station, side * (station.wall + 0.9));
    // What stands along the barrier follows its slope.
    const roll = model === hoarding ? -side * Math.asin(station.forward[1]) : 0;
    layer.at({ position, yaw: station.heading + side * (Math.PI / 2 + turn), roll }, () => model(layer));
  };

  site.every(site.detail ? 9 : 14).forEach((distance, i) => {
    // Chevrons begin before the bend does, and are turned to the drivers who approach it.
    const bend = route.stationAt(distance + 8).curvature;
    const outside = Math.abs(bend) > 1 / SHARP ? -Math.sign(bend) : 0;
    for (const side of [-1, 1]) {
      if (side === outside) onBarrier(large, distance, side, (m) => chevronBoard(m, -side), 0.4);
      else if ((i + side) % 2 === 0 && (site.detail || i % 4 < 2)) onBarrier(small, distance, side, flagpole);
      else if (site.detail && Math.abs(bend) < 1 / 140 && i % 6 < 4) onBarrier(small, distance, side, hoarding);
    }
  });

  for (const { from, side } of route.shortcuts) {
    onBarrier(small, from - 30, side, (m) => signpost(m, 'BOOST TO CUT'), 1.1);
  }
}
