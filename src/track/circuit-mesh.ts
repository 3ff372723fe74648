// Every body queries these triangles, so cross-sections are kept only where the road changes.
import { addScaled, distance, lerp, type Vec3 } from '../base/vector.ts';
import type { TrackMesh } from '../physics/materials.ts';
import { DIMENSIONS } from './dimensions.ts';
import { cyclic, mix, wrap } from './loop.ts';
import { MeshMaker } from './mesh-maker.ts';
import { floorAt, isShared } from './mouth.ts';
import { type Road, wallFoot } from './road.ts';
import type { BoostPad, LapRoute, Shortcut, Station, Stretch } from './track.ts';
import type { Way } from './ways.ts';

/** How far, in metres, the mesh may stray from the curve: sideways, and up or down. */
const SIDEWAYS_ERROR = 0.1;
const HEIGHT_ERROR = 0.02;
/** In stations. */
const LONGEST_SPAN = 6;
/** Radians. Where banking changes, each quad folds along its diagonal by its width times the rate of twist. */
const MAX_FOLD = 0.02;

export interface Features extends Way {
  boostPads: readonly BoostPad[];
  shortcuts: readonly Shortcut[];
}

function strays(stations: readonly Station[], first: number, last: number): boolean {
  for (let i = first + 1; i < last; i++) {
    for (const side of [-1, 1]) {
      const [a, b, exact] = [first, last, i].map((index) => wallFoot(cyclic(stations, index), side));
      const chord = lerp(a, b, (i - first) / (last - first));
      if (Math.abs(chord[1] - exact[1]) > HEIGHT_ERROR || distance(chord, exact) > SIDEWAYS_ERROR) return true;
    }
  }
  return false;
}

/** The ramps that lead to gaps. They boost, so that a kart that drives up one at any speed clears its gap. */
export const boostRamps = ({ jumps, gaps }: Pick<LapRoute, 'jumps' | 'gaps'>): Stretch[] =>
  jumps.filter(({ to }) => gaps.some(({ from }) => from === to));

/** The indices of the stations to keep, from 0 to the one that closes the lap. */
function chooseSections({ road, boostPads, shortcuts, bridges, headroom, edges, tunnels }: Features): number[] {
  const { stations } = road;
  const ends = [
    ...boostPads,
    ...shortcuts,
    ...bridges,
    ...edges,
    ...tunnels,
    ...road.gaps,
    ...boostRamps(road),
  ].flatMap(({ from, to }) => [from, to]);
  const fixed = new Set(ends.map((end) => wrap(road.stepsIn(end), stations.length)));
  const isFixed = (i: number) =>
    i === stations.length ||
    fixed.has(i) ||
    [-1, 0, 1].some((k) => cyclic(stations, i + k).mouth) ||
    stations[i].surface !== stations[i - 1].surface ||
    (Number.isFinite(headroom[i]) && !(Number.isFinite(headroom[i - 1]) && Number.isFinite(cyclic(headroom, i + 1))));
  const kept = [0];
  for (let i = 1; i <= stations.length; i++) {
    const first = kept[kept.length - 1];
    if (isFixed(i) || i - first === LONGEST_SPAN || strays(stations, first, i + 1)) kept.push(i);
  }
  return kept;
}

/** The three lanes of a cross-section, each cut finely enough for the twist there. */
function lanesOf(road: Road, index: number): Vec3[][] {
  const [before, station, after] = [-1, 0, 1].map((k) => cyclic(road.stations, index + k));
  const twist = (after.right[1] - before.right[1]) / (2 * road.step) + station.forward[1] * station.curvature;
  const width = (2 * station.halfWidth) / 3;
  const cuts = Math.min(4, Math.max(1, Math.ceil((Math.abs(twist) * width) / MAX_FOLD)));
  return [-1.5, -0.5, 0.5].map((start) =>
    Array.from({ length: cuts + 1 }, (_, k) => floorAt(station, width * (start + k / cuts))),
  );
}

function sectionAt({ road, headroom }: Way, index: number) {
  const station = cyclic(road.stations, index);
  const height = Math.min(DIMENSIONS.wallHeight, cyclic(headroom, index) - DIMENSIONS.deck);
  // Walls lean with the banking, so that they push a kart along the road's surface and never off it.
  const lean = [station.right[1] * Math.cos(station.heading), 0, -station.right[1] * Math.sin(station.heading)];
  const up = [lean[0], Math.sqrt(1 - station.right[1] ** 2), lean[2]];
  const [left, right] = [-1, 1].map((side) => floorAt(station, side * station.wall));
  return {
    distance: index * road.step,
    station,
    lanes: lanesOf(road, index),
    left: [addScaled(left, up, height), left],
    right: [right, addScaled(right, up, height)],
    underside: [right, left].map((foot) => addScaled(foot, up, -DIMENSIONS.deck)),
  };
}

type Section = ReturnType<typeof sectionAt>;

const floorOf = ({ left, lanes, right }: Section): Vec3[] => [left[1], ...lanes.flat(), right[0]];

function addSpan(maker: MeshMaker, features: Features, near: Section, far: Section): void {
  const { road } = features;
  const middle = mix(near.distance, far.distance, 0.5);
  const here = <Kind extends Stretch>(stretches: readonly Kind[]) =>
    stretches.filter((stretch) => road.within(middle, stretch));
  const isIn = (stretches: readonly Stretch[]) => here(stretches).length > 0;
  if (!road.owns(middle)) return;

  const [gap] = here(road.gaps);
  if (gap) {
    // The road ends in a face as deep as a bridge's deck.
    if (near.distance < gap.from + 0.1) maker.band(floorOf(near), near.underside.toReversed(), 'wall');
    if (far.distance > gap.to - 0.1) maker.band(far.underside.toReversed(), floorOf(far), 'wall');
  } else {
    const boosts = (lane: number) =>
      isIn(boostRamps(road)) || here(features.boostPads).some(({ offset }) => Math.sign(offset) === lane);
    near.lanes.forEach((lane, k) => {
      maker.band(lane, far.lanes[k], boosts(k - 1) ? 'boost' : near.station.surface);
    });
    maker.band([near.left[1], near.lanes[0][0]], [far.left[1], far.lanes[0][0]], 'verge');
    maker.band([...near.lanes[2].slice(-1), near.right[0]], [...far.lanes[2].slice(-1), far.right[0]], 'verge');
  }
  for (const side of [-1, 1]) {
    const isOn = (stretches: readonly (Stretch & { side: number })[]) =>
      isIn(stretches.filter((it) => it.side === side));
    if (isOn(features.shortcuts) || isShared(near.station, far.station, side)) continue;
    const wall = ({ left, right }: Section) => (side < 0 ? left : right);
    const skirt = ({ left, right, underside }: Section) =>
      side < 0 ? [underside[1], left[1]] : [right[0], underside[0]];
    if (!isOn(features.edges)) maker.band(wall(near), wall(far), 'wall');
    else if (!gap) maker.band(skirt(near), skirt(far), 'wall');
  }
  if (isIn(features.bridges) && !gap) maker.band(near.underside, far.underside, 'wall');
  if (isIn(features.tunnels)) maker.band([near.right[1], near.left[0]], [far.right[1], far.left[0]], 'wall');
}

function addWay(maker: MeshMaker, features: Features): void {
  const sections = chooseSections(features).map((index) => sectionAt(features, index));
  for (const [i, far] of sections.slice(1).entries()) addSpan(maker, features, sections[i], far);

  for (const { from, to, side } of features.shortcuts) {
    const bend = sections.filter(({ distance }) => distance > from - 0.1 && distance < to + 0.1);
    const walls = bend.map((section) => (side > 0 ? section.right : section.left));
    const feet = walls.map((wall) => wall[side > 0 ? 0 : 1]);
    maker.band(walls[0], walls[walls.length - 1], 'wall');
    // Rungs advance from whichever end has come less far, as they do when a point is located.
    for (let a = 0, b = bend.length - 1; b - a > 1; ) {
      const rung = side > 0 ? [feet[a], feet[b]] : [feet[b], feet[a]];
      const next = bend[a + 1].distance - from <= to - bend[b - 1].distance ? feet[++a] : feet[--b];
      maker.band(rung, [next], 'sand');
    }
  }
}

export function circuitMesh(ways: readonly Features[]): TrackMesh {
  const maker = new MeshMaker();
  for (const way of ways) addWay(maker, way);
  return maker.mesh;
}
