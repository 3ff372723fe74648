// Where a circuit's set pieces stand.
import { addScaled, cross, dot, lerp, sub, unit, type Vec3 } from '../../base/vector.ts';
import { DIMENSIONS, LANES } from '../dimensions.ts';
import { onRoute } from '../forks.ts';
import type { CircuitFile, Lane } from '../format.ts';
import { type Road, wallFoot } from '../road.ts';
import type { Sand } from '../shortcut.ts';
import { coverOver, type Way } from '../ways.ts';
import { wallWithin } from './bonds.ts';
import { erect, raise } from './erect.ts';
import { type Footing, footingOn, type Needs } from './footing.ts';

/** Metres between a set piece and the track's wall, and the range of a shortcut's wall. */
const CLEARANCE = 0.5;
const SHORTCUT_WALL = { least: 6, most: 24 };

interface Surroundings {
  /** One for each of the file's shortcuts, unless it is at fault. */
  sands: readonly (Sand | undefined)[];
  ways: readonly Way[];
  others: Record<string, readonly Vec3[]>;
}

interface RoadPlace {
  at: number;
  lane: Lane;
}

/** One in a side lane stands at the road's edge, or as near to it as the wall and its own `berth` allow. */
function onRoad(way: Way, { at, lane }: RoadPlace, needs: Needs): Footing {
  const { road } = way;
  const { distance, halfWidth, wall, curvature } = road.stations[road.indexOf(at)];
  const [half, top, depth] = needs.extent;
  const room = wall - half - (needs.berth ?? CLEARANCE);
  const offset = Math.sign(LANES[lane]) * Math.max(Math.min(halfWidth, room), 0);
  const { plot, causes } = footingOn(
    (right, ahead) =>
      road.pointAt(distance + ahead / (1 - curvature * offset) / road.stretchAt(distance), offset + right),
    needs,
  );
  if (room < 0) causes.push(`it needs a road ${Math.ceil(2 * (halfWidth - room))} m wide`);
  const cover = coverOver(way, { from: distance - depth - road.step, to: distance + depth + road.step });
  if (cover.room < top + DIMENSIONS.deck) causes.push(`no room beneath ${cover.name}`);
  if (road.jumps.some(({ from, to }) => road.within(distance, { from, to: to + DIMENSIONS.flight }, depth)))
    causes.push('karts would fly into it from the jump');
  return { plot, causes };
}

/** Halfway through a shortcut, from the wall that closes it toward the apex. */
function onSand(road: Road, sand: Sand) {
  const { from, to, side } = sand.shortcut;
  const [start, end, apex] = [from, to, (from + to) / 2].map((distance) => wallFoot(road.stationAt(distance), side));
  const forward = unit([end[0] - start[0], 0, end[2] - start[2]]);
  const toRight = cross(forward, [0, 1, 0]);
  const root = lerp(start, end, 0.5);
  const depth = -side * dot(sub(apex, root), toRight) - 2 * CLEARANCE;
  const bond = wallWithin(Math.min(depth, SHORTCUT_WALL.most));
  return raise(bond, bond.height, (needs) => {
    const middle = addScaled(root, toRight, -side * (needs.extent[0] + CLEARANCE));
    const footing = footingOn((right, ahead) => {
      const [x, y, z] = addScaled(addScaled(middle, toRight, right), forward, ahead);
      return [x, sand.locate([x, y, z])?.ground ?? y, z];
    }, needs);
    const narrow = `the sand is ${Math.max(Math.floor(depth), 0)} m wide, and a wall needs ${SHORTCUT_WALL.least} m`;
    return depth < SHORTCUT_WALL.least ? { ...footing, causes: [narrow] } : footing;
  });
}

export const circuitSetPieces = (file: CircuitFile, { ways, sands, others }: Surroundings) =>
  erect<RoadPlace>(file, {
    footing: (place, needs) => onRoad(onRoute(ways, place), place, needs),
    // A turnstile's arm that is nearer the middle of the road goes the karts' way.
    sense: ({ lane }) => (lane === 'right' ? -1 : 1),
    walls: file.shortcuts.flatMap(({ wall }, i) =>
      wall && sands[i] ? { path: ['shortcuts', i, 'wall'], ...onSand(ways[0].road, sands[i]) } : [],
    ),
    others,
  });
