import { InputError } from '../base/errors.ts';
import { oneOf, wholeNumber } from '../base/options.ts';
import { clamp } from '../base/vector.ts';
import { MAX_KARTS } from '../physics/karts.ts';
import {
  DEFAULT_ITEMS,
  DEFAULT_KARTS,
  DEFAULTS,
  MAX_ITEMS,
  MAX_SECONDS,
  MAX_SEED,
  resolveOptions,
} from '../race/options.ts';
import { createRace, type Race } from '../race/race.ts';
import { DIFFICULTIES, MAX_LAPS, type RaceOptions } from '../race/setup.ts';
import type { Result } from '../race/view.ts';
import { ARENA_NAMES, CIRCUIT_NAMES } from '../track/catalog.ts';
import { BACKEND_OPTIONS, BACKEND_USAGE, openBackend } from './backend.ts';
import { type Command, parseOptions } from './command.ts';
import { progressBar } from './progress.ts';
import { tableLines } from './table.ts';
import { findTrack } from './tracks.ts';

const OPTIONS = {
  mode: { type: 'string' },
  track: { type: 'string' },
  karts: { type: 'string' },
  items: { type: 'string' },
  laps: { type: 'string' },
  seconds: { type: 'string' },
  seed: { type: 'string' },
  difficulty: { type: 'string', default: 'normal' },
  'data-dir': { type: 'string' },
  json: { type: 'boolean', default: false },
  ...BACKEND_OPTIONS,
} as const;

type Values = ReturnType<typeof parseOptions<typeof OPTIONS>>['values'];

function raceOptions(values: Values): RaceOptions {
  const number = (name: 'karts' | 'items' | 'laps' | 'seconds' | 'seed', low: number, high: number) =>
    values[name] === undefined ? undefined : wholeNumber(`--${name}`, values[name], low, high);
  const mode = values.mode === undefined ? undefined : oneOf('--mode', values.mode, ['race', 'pileup']);
  const track = findTrack(values.track ?? (mode === 'pileup' ? ARENA_NAMES : CIRCUIT_NAMES)[0], values['data-dir']);
  if (values.seconds !== undefined && track.kind !== 'arena') {
    throw new InputError('--seconds: only a round in an arena is timed; give a race --laps');
  }
  if (values.laps !== undefined && track.kind === 'arena') {
    console.error('pileup: --laps has no effect in an arena; give a round --seconds');
  }
  return {
    mode,
    track,
    karts: number('karts', 1, MAX_KARTS),
    items: number('items', 0, MAX_ITEMS),
    laps: number('laps', 1, MAX_LAPS),
    seconds: number('seconds', 1, MAX_SECONDS),
    seed: number('seed', 0, MAX_SEED),
    difficulty: oneOf('--difficulty', values.difficulty, DIFFICULTIES),
  };
}

/** What only the race can refuse, named as the option that was typed. */
async function withDashes<T>(attempt: () => T): Promise<Awaited<T>> {
  try {
    return await attempt();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--${error.message}`) : error;
  }
}

/** From 0 to 1: the round's time, or the last kart's distance. */
function shareDone({ setup: { track, laps, seconds }, clock, standings }: Race): number {
  const share =
    track.kind === 'arena' ? clock / seconds : standings[standings.length - 1].progress / (laps * track.length);
  return clamp(share, 0, 1);
}

async function runToEnd(race: Race): Promise<readonly Result[]> {
  const bar = progressBar(race.setup.track.title);
  while (!race.results) {
    await race.whenReady();
    race.step();
    bar.show(shareDone(race));
  }
  bar.clear();
  return race.results;
}

const timeText = (seconds: number) => `${seconds.toFixed(2)} s`;

function table(race: Race, results: readonly Result[]): string {
  const pileup = race.setup.mode === 'pileup';
  const rows = results.map((result) => [
    String(result.place),
    result.name,
    ...(pileup
      ? [`${result.pileMass.toFixed(1)} kg`, String(result.pileCount), String(result.robbed)]
      : [result.finished ? timeText(result.seconds) : 'out', result.bestLap === null ? '-' : timeText(result.bestLap)]),
    String(result.rescues),
    `${result.stunnedSeconds.toFixed(1)} s`,
  ]);
  const scores = pileup ? ['Pile', 'Objects', 'Robbed of'] : ['Time', 'Best lap'];
  const head = ['', 'Kart', ...scores, 'Rescues', 'Stunned'];
  return tableLines([head, ...rows], (column) => column !== 1).join('\n');
}

export const command: Command = {
  summary: 'Runs a whole computer-driven race with no window, and prints the results',
  usage: `
Usage: pileup race [OPTIONS]

  --mode race|pileup Laps of a circuit (the default), or two minutes in an arena
  --track NAME|FILE  As "pileup tracks --all" lists it, or a track file
  --karts N          1 to ${MAX_KARTS} (${DEFAULT_KARTS.race}, or ${DEFAULT_KARTS.pileup} in an arena)
  --items N          Loose objects (${DEFAULT_ITEMS})
  --laps N           Of a circuit, 1 to ${MAX_LAPS} (${DEFAULTS.laps})
  --seconds N        Of a round in an arena (${DEFAULTS.seconds})
  --seed N           The same seed gives the same race on the same adapter (${DEFAULTS.seed})
  --difficulty NAME  ${DIFFICULTIES.join(', ')} (normal)
  --data-dir DIR     Where to look for your own tracks
  --json             Prints one JSON object
${BACKEND_USAGE}`,

  async run(args) {
    const { values } = parseOptions(args, OPTIONS);
    const options = raceOptions(values);
    // Bad input is refused before an adapter is opened.
    const { mode, track, karts, items, laps, seconds, seed, difficulty } = await withDashes(() =>
      resolveOptions(options),
    );
    const opened = await openBackend(values);
    const race = await withDashes(() => createRace(opened, options));
    const results = await runToEnd(race);
    const { backend, adapter } = race.world;
    const { tick: ticks, hash, itemsUsed } = race;
    if (values.json) {
      const setup = {
        mode,
        track: track.name,
        karts,
        items,
        ...(mode === 'race' ? { laps } : { seconds }),
        seed,
        difficulty,
      };
      console.log(JSON.stringify({ backend, adapter, ...setup, ticks, hash, itemsUsed, results }));
    } else {
      console.log(`${track.title}: ${karts} karts, ${items} loose objects, seed ${seed}, on ${backend} (${adapter})\n`);
      console.log(`${table(race, results)}\n\n${ticks} ticks, ${itemsUsed} items used, hash ${hash}`);
    }
    await race.world.finished();
    race.destroy();
    return 0;
  },
};
