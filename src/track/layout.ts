// A circuit's road and the things on it that can be at fault.
import { Draft } from '../base/user-file/draft.ts';
import { featureFaults, roadFaults } from './checks.ts';
import { boxRowsOf, chutesOf, gridOf, propsOf } from './circuit-places.ts';
import type { TrackFault } from './fault.ts';
import { layRoads, type Roads } from './forks.ts';
import type { CircuitFile } from './format.ts';
import type { Network } from './locate.ts';
import { planOf } from './plan.ts';
import type { Road } from './road.ts';
import { routeFaults, straysOf } from './route-checks.ts';
import { circuitSetPieces } from './set-pieces/on-circuit.ts';
import type { SetPieces } from './set-pieces/set-piece.ts';
import { laySand, Sand } from './shortcut.ts';
import type { Chute, Fork, Prop, Spot } from './track.ts';
import { layWays, type Way } from './ways.ts';

export interface Layout extends Network {
  /** One for each road. */
  ways: Way[];
  chutes: Chute[];
  props: Prop[];
  setPieces: SetPieces;
  grid: Spot[];
}

function furnish(file: CircuitFile, roads: readonly Road[], forks: readonly Fork[]) {
  const { ways, faults } = layWays(file, roads, forks);
  const laid = file.shortcuts.map((places, i) => laySand(roads, places, ['shortcuts', i]));
  const sound = laid.map((sand) => (sand instanceof Sand ? sand : undefined));
  const shortcuts = sound.map((sand) => sand?.shortcut);
  const chutes = chutesOf(roads, file);
  const formations = propsOf(roads, file);
  const grid = gridOf(roads[0]);
  const props = formations.flat();
  const others = {
    'the grid': grid.map(({ position }) => position),
    'a row of item boxes': boxRowsOf(roads, file).flat(),
    props: props.map(({ position }) => position),
  };
  const { setPieces, faults: falls } = circuitSetPieces(file, { ways, sands: sound, others });
  faults.unshift(...roadFaults(roads, file));
  faults.push(
    ...laid.flatMap((sand) => (sand instanceof Sand ? [] : [sand])),
    ...featureFaults(file, { ways, shortcuts, chutes, formations, grid }),
    ...routeFaults(file, roads, forks),
    ...falls,
  );
  const sands = laid.filter((sand) => sand instanceof Sand);
  return { layout: { roads, forks, ways, sands, chutes, props, setPieces, grid }, faults };
}

/** Lays a file out on roads that are already laid. */
export function layOutOn(
  file: CircuitFile,
  { roads, forks, faults: unlaid }: Roads,
): { layout: Layout; faults: TrackFault[] } {
  const strays = straysOf(file, roads[0], forks);
  const rest = new Draft(file);
  rest.remove(strays.map(({ path }) => path));
  const { layout, faults: found } = furnish(
    rest.value,
    roads,
    forks.filter((fork) => fork !== undefined).sort((a, b) => a.from - b.from),
  );
  const faults = [
    ...unlaid,
    ...strays.filter(({ cause }) => cause),
    ...found.map((fault) => ({ ...fault, path: rest.originalPath(fault.path) })),
  ];
  return { layout, faults };
}

/** Every place in the file must be on its road. There is no layout where the points make no road. */
export function layOut(file: CircuitFile): { layout?: Layout; faults: TrackFault[] } {
  const { plan, faults } = planOf(file);
  if (!plan) return { faults };
  const { layout, faults: found } = layOutOn(file, layRoads(file, plan));
  return { layout, faults: [...faults, ...found] };
}
