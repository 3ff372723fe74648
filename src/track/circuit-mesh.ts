// Every body queries these triangles, so cross-sections are kept only where the road changes.
import { addScaled, distance, lerp, type Vec3 } from '../base/vector.ts';
import type { TrackMesh } from '../physics/materials.ts';
import type { Crossings } from './crossings.ts';
import { DIMENSIONS } from './dimensions.ts';
import { cyclic, mix, wrap } from './loop.ts';
import { MeshMaker } from './mesh-maker.ts';
import { across, type Road, wallFoot } from './road.ts';
import type { BoostPad, Shortcut, Station } from './track.ts';

/** How far, in metres, the mesh may stray from the curve: sideways, and up or down. */
const SIDEWAYS_ERROR = 0.1;
const HEIGHT_ERROR = 0.02;
/** In stations. */
const LONGEST_SPAN = 6;
/** Radians. Where banking changes, each quad folds along its diagonal by its width times the rate of twist. */
const MAX_FOLD = 0.02;

interface Features extends Crossings {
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

/** The indices of the stations to keep, from 0 to the one that closes the lap. */
function chooseSections(road: Road, { boostPads, shortcuts, bridges, headroom }: Features): number[] {
  const { stations } = road;
  const ends = [...boostPads, ...shortcuts, ...bridges].flatMap(({ from, to }) => [from, to]);
  const fixed = new Set(ends.map((end) => wrap(road.stepsIn(end), stations.length)));
  const isFixed = (i: number) =>
    i === stations.length ||
    fixed.has(i) ||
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
    Array.from({ length: cuts + 1 }, (_, k) => across(station, width * (start + k / cuts))),
  );
}

export function circuitMesh(road: Road, features: Features): TrackMesh {
  const maker = new MeshMaker();
  const sections = chooseSections(road, features).map((index) => {
    const station = cyclic(road.stations, index);
    const height = Math.min(DIMENSIONS.wallHeight, cyclic(features.headroom, index) - DIMENSIONS.deck);
    // Walls lean with the banking, so that they push a kart along the road's surface and never off it.
    const lean = [station.right[1] * Math.cos(station.heading), 0, -station.right[1] * Math.sin(station.heading)];
    const up = [lean[0], Math.sqrt(1 - station.right[1] ** 2), lean[2]];
    const [left, right] = [-1, 1].map((side) => wallFoot(station, side));
    return {
      distance: index * road.step,
      surface: station.surface,
      lanes: lanesOf(road, index),
      left: [addScaled(left, up, height), left],
      right: [right, addScaled(right, up, height)],
      underside: [right, left].map((foot) => addScaled(foot, up, -DIMENSIONS.deck)),
    };
  });

  sections.slice(1).forEach((far, i) => {
    const near = sections[i];
    const middle = mix(near.distance, far.distance, 0.5);
    const pads = features.boostPads.filter((pad) => road.within(middle, pad));
    near.lanes.forEach((lane, k) => {
      maker.band(lane, far.lanes[k], pads.some((pad) => Math.sign(pad.offset) === k - 1) ? 'boost' : near.surface);
    });
    maker.band([near.left[1], near.lanes[0][0]], [far.left[1], far.lanes[0][0]], 'verge');
    maker.band([...near.lanes[2].slice(-1), near.right[0]], [...far.lanes[2].slice(-1), far.right[0]], 'verge');
    const open = features.shortcuts.find((shortcut) => road.within(middle, shortcut))?.side;
    if (open !== -1) maker.band(near.left, far.left, 'wall');
    if (open !== 1) maker.band(near.right, far.right, 'wall');
    if (features.bridges.some((bridge) => road.within(middle, bridge)))
      maker.band(near.underside, far.underside, 'wall');
  });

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
  return maker.mesh;
}
