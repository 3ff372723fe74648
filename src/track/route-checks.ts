// Finds what cannot be where it is because of a fork, a gap, an open edge or a tunnel.
import { HANDLING } from '../karts/tuning.ts';
import { GRID, GRID_TEXT, REVERSE_GRID, REVERSE_GRID_TEXT, rampOf } from './checks.ts';
import { DIMENSIONS } from './dimensions.ts';
import type { TrackFault } from './fault.ts';
import { onRoute } from './forks.ts';
import { type CircuitFile, isOnBranch, ROUTED_LISTS } from './format.ts';
import { mouthsOf } from './mouth.ts';
import type { Road } from './road.ts';
import type { Fork, Stretch } from './track.ts';

/** m/s² on a kart in the air, and the m/s at which the slowest kart leaves a gap's ramp, which boosts it. */
const FALL = 9.81 + HANDLING.AIR_WEIGHT;
const TAKE_OFF = 25;
/** Metres by which that kart must clear a gap. */
const SPARE = 2;

type Entry = { at: number } | Stretch;

function placeOf(road: Road, entry: Entry): Stretch {
  return road.stretchOf('at' in entry ? { from: entry.at, to: entry.at } : entry);
}

const entriesOf = (file: CircuitFile, lists: readonly ((typeof ROUTED_LISTS)[number] | 'shortcuts' | 'forks')[]) =>
  lists.flatMap((list) => file[list].map((entry: Entry, i) => ({ entry, path: [list, i] })));

/** The entries that are on a branch where there is none. Those of a fork that is itself at fault have no cause. */
export function straysOf(file: CircuitFile, main: Road, forks: readonly (Fork | undefined)[]): TrackFault[] {
  return entriesOf(file, ROUTED_LISTS)
    .filter(({ entry }) => isOnBranch(entry))
    .flatMap(({ entry, path }) => {
      const place = placeOf(main, entry);
      if (forks.some((fork) => fork && place.from >= fork.apart.from && place.to <= fork.apart.to)) return [];
      const near = file.forks.findIndex(({ from, to }) =>
        main.overlap(main.stretchOf({ from: Math.min(from, to), to: Math.max(from, to) }), place),
      );
      if (near < 0) return { path, cause: 'no fork has a branch here' };
      const [from, to] = Object.values(forks[near]?.apart ?? {}).map((at) => main.placeOf(main.stepsIn(at)));
      const places = `${Math.ceil(100 * from) / 100} to ${Math.floor(100 * to) / 100}`;
      return { path, cause: forks[near] ? `the branch runs by itself only from ${places}` : '' };
    });
}

/** How far the slowest kart flies from a lip at this slope, until it is `drop` metres lower. */
function flightOf(slope: number, drop: number): number {
  const [ahead, up] = [1, slope].map((part) => (TAKE_OFF * part) / Math.hypot(1, slope));
  return (ahead * (up + Math.sqrt(Math.max(up * up + 2 * FALL * drop, 0)))) / FALL;
}

function gapFaults(file: CircuitFile, roads: readonly Road[]): TrackFault[] {
  return file.jumps.flatMap((jump, i) => {
    if (!jump.gap) return [];
    const road = onRoute(roads, jump);
    const { to: lip } = road.rampAt(jump.at);
    const metre = 1 / road.stretchAt(lip);
    const heightAt = (metres: number) => road.pointAt(lip + metres * metre)[1];
    const most = Math.floor(flightOf(heightAt(0) - heightAt(-1), heightAt(0) - heightAt(jump.gap)) - SPARE);
    const cause = `karts clear ${Math.max(most, 0)} m from this ramp; shorten the gap, or raise the ramp`;
    return jump.gap > most ? { path: ['jumps', i, 'gap'], cause } : [];
  });
}

export function routeFaults(file: CircuitFile, roads: readonly Road[], forks: readonly Fork[]): TrackFault[] {
  const [main] = roads;
  const faults = gapFaults(file, roads);
  const refuse = (entries: ReturnType<typeof entriesOf>, zones: readonly Stretch[], cause: string) => {
    for (const { entry, path } of entries) {
      const ramp = path[0] === 'jumps' && 'at' in entry && onRoute(roads, entry).rampAt(entry.at);
      const place = ramp ? { ...rampOf(ramp), to: ramp.to + DIMENSIONS.flight / 2 } : placeOf(main, entry);
      if (place.to >= place.from && zones.some((zone) => main.overlap(zone, place))) faults.push({ path, cause });
    }
  };
  const stretches = entriesOf(file, ['forks', 'edges', 'tunnels']);
  refuse(stretches, [GRID], `on the grid, which ${GRID_TEXT}`);
  refuse(stretches, file.reverse ? [REVERSE_GRID] : [], `${REVERSE_GRID_TEXT}, and this lies on it`);
  const standing = ['shortcuts' as const, ...ROUTED_LISTS.filter((list) => list !== 'pads' && list !== 'drifts')];
  forks.forEach((fork) => {
    mouthsOf(fork).forEach(({ from, to }, end) => {
      const places = [from, to].map((at) => main.placeOf(main.stepsIn(at)).toFixed(2)).join(' to ');
      // The stations at its ends are clear.
      const cause = `in the way where a fork ${end ? 'merges' : 'parts'}, from ${places}`;
      refuse(entriesOf(file, standing), [{ from: from + 1, to: to - 1 }], cause);
    });
  });
  const walled = file.shortcuts.map((shortcut) => main.stretchOf(shortcut)).filter(({ from, to }) => to > from);
  const onMain = entriesOf(file, ['edges', 'tunnels']).filter(({ entry }) => !isOnBranch(entry));
  refuse(onMain, walled, 'overlaps a shortcut');
  return faults;
}
