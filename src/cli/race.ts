import { Command } from '@commander-js/extra-typings';
import { InputError } from '../base/errors.ts';
import { clamp } from '../base/vector.ts';
import { MAX_KARTS } from '../karts/karts.ts';
import type { Backend } from '../karts/world.ts';
import { MAX_MACHINES } from '../link/limits.ts';
import { ForkCensus } from '../race/fork-census.ts';
import { LineCensus } from '../race/line-census.ts';
import {
  DEFAULT_ITEMS,
  DEFAULT_KARTS,
  DEFAULTS,
  MAX_ITEMS,
  MAX_SECONDS,
  MAX_SEED,
  resolveOptions,
} from '../race/options.ts';
import { MAX_SEATS } from '../race/participants.ts';
import { createRace, type Race } from '../race/race.ts';
import { DIFFICULTIES, MAX_LAPS, type RaceOptions, type RaceSetup } from '../race/setup.ts';
import type { Result } from '../race/view.ts';
import { ARENA_NAMES, CIRCUIT_NAMES, withReverses } from '../track/catalog.ts';
import { adapterOption, backendOption, openBackend } from './backend.ts';
import { choiceOption, numberOption } from './command.ts';
import { dataDirOption } from './data-dir.ts';
import { codeOption, linkOption, wishOf } from './link-options.ts';
import { print } from './output.ts';
import { progressBar } from './progress.ts';
import type { LinkedRun } from './race-linked.ts';
import { tableLines } from './table.ts';
import { findTrack, installedTracks } from './tracks.ts';

type Typed = Omit<RaceOptions, 'track'> & { track?: string; dataDir?: string } & Partial<
    Pick<LinkedRun, 'machines' | 'seats'>
  > &
  Parameters<typeof wishOf>[0];

function raceOptions(typed: Typed): RaceOptions {
  const { mode, karts, items, laps, seconds, seed, difficulty } = typed;
  const track = findTrack(typed.track ?? (mode === 'pileup' ? ARENA_NAMES : CIRCUIT_NAMES)[0], typed.dataDir);
  if (seconds !== undefined && track.kind !== 'arena') {
    throw new InputError('--seconds: only a round in an arena is timed; give a race --laps');
  }
  if (laps !== undefined && track.kind === 'arena') {
    console.error('pileup: --laps has no effect in an arena; give a round --seconds');
  }
  return { mode, track, karts, items, laps, seconds, seed, difficulty };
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
  const last = standings.findLast(({ knockedOut }) => !knockedOut) ?? standings[0];
  const share = track.kind === 'arena' ? clock / seconds : last.progress / (laps * track.length);
  return clamp(share, 0, 1);
}

/** `run` takes it to its end as fast as it goes. */
async function raceAlone(backend: Backend, options: RaceOptions) {
  const race = await createRace(backend, options);
  const run = async (afterStep: () => Promise<void>) => {
    while (!race.results) {
      await race.whenReady();
      race.step();
      await afterStep();
    }
    return undefined;
  };
  return { race, run };
}

/** What `--link` and the options that go with it ask for. The track that was typed stands in for one of its name. */
function linkedRun(typed: Typed, setup: RaceSetup): LinkedRun | undefined {
  const wish = wishOf(typed);
  const { machines, seats = 1, dataDir } = typed;
  if (!wish) {
    if (machines || typed.seats) throw new InputError(`--${machines ? 'machines' : 'seats'}: it goes with --link`);
    return undefined;
  }
  if (!machines) throw new InputError('--machines: say how many to wait for, this one included');
  const tracks = new Map(
    [...withReverses(installedTracks(dataDir).tracks), setup.track].map((track) => [track.name, track]),
  );
  return { wish, machines, seats, setup, tracks: [...tracks.values()] };
}

/** In a linked race, as every machine would have it. */
const neutral = (result: Result) => (result.post ? { ...result, driver: 'player', seat: result.post.seat } : result);

const timeText = (seconds: number) => `${seconds.toFixed(2)} s`;

function outcome({ finished, seconds, outAtGate }: Result): string {
  if (outAtGate !== null) return `out at gate ${outAtGate}`;
  return finished ? timeText(seconds) : 'unfinished';
}

function table(race: Race, results: readonly Result[]): string {
  const pileup = race.setup.mode === 'pileup';
  const rows = results.map((result) => [
    String(result.place),
    result.name,
    ...(pileup
      ? [`${result.pileMass.toFixed(1)} kg`, String(result.pileCount), String(result.robbed)]
      : [outcome(result), result.bestLap === null ? '-' : timeText(result.bestLap)]),
    String(result.rescues),
    `${result.stunnedSeconds.toFixed(1)} s`,
  ]);
  const scores = pileup ? ['Pile', 'Objects', 'Robbed of'] : ['Time', 'Best lap'];
  const head = ['', 'Kart', ...scores, 'Rescues', 'Stunned'];
  return tableLines([head, ...rows], (column) => column !== 1).join('\n');
}

export const command = new Command('race')
  .description('Runs a whole computer-driven race with no window, and prints the results')
  .addOption(
    choiceOption('--mode <MODE>', 'Laps of a circuit (the default), a round in an arena, or laps with gates', [
      'race',
      'pileup',
      'knockout',
    ]),
  )
  .option('--track <NAME|FILE>', 'As "pileup tracks --all" lists it, or a track file')
  .addOption(
    numberOption(
      '--karts <N>',
      `1 to ${MAX_KARTS} (default: ${DEFAULT_KARTS.race}; ${DEFAULT_KARTS.pileup} in an arena, ${DEFAULT_KARTS.knockout} in a knockout)`,
      1,
      MAX_KARTS,
    ),
  )
  .addOption(numberOption('--items <N>', `Loose objects (default: ${DEFAULT_ITEMS})`, 0, MAX_ITEMS))
  .addOption(numberOption('--laps <N>', `Of a circuit, 1 to ${MAX_LAPS} (default: ${DEFAULTS.laps})`, 1, MAX_LAPS))
  .addOption(numberOption('--seconds <N>', `Of a round in an arena (default: ${DEFAULTS.seconds})`, 1, MAX_SECONDS))
  .addOption(
    numberOption('--seed <N>', 'The same seed gives the same race on the same adapter', 0, MAX_SEED).default(
      DEFAULTS.seed,
    ),
  )
  .addOption(choiceOption('--difficulty <NAME>', 'Of the rivals', DIFFICULTIES).default('normal' as const))
  .addOption(linkOption('Race in real time against the other machines in this room'))
  .addOption(codeOption())
  .addOption(
    numberOption('--machines <N>', 'With --link: start once so many are in, this one included', 1, MAX_MACHINES),
  )
  .addOption(numberOption('--seats <N>', 'With --link: its computer-driven players (default: 1)', 1, MAX_SEATS))
  .addOption(dataDirOption())
  .option('--json', 'Prints one JSON object')
  .addOption(backendOption())
  .addOption(adapterOption())
  .action(async (typed) => {
    const options = raceOptions(typed);
    // Bad input is refused before an adapter is opened.
    const linked = linkedRun(typed, await withDashes(() => resolveOptions(options)));
    const opened = await openBackend(typed);
    const { race, run } = await withDashes(async () =>
      linked ? (await import('./race-linked.ts')).joinRace(opened, linked) : raceAlone(opened, options),
    );
    const { mode, track, karts, items, laps, seconds, seed, difficulty } = race.setup;
    const census = new LineCensus(race);
    const forks = new ForkCensus(race);
    const bar = progressBar(track.title);
    const link = await run(async () => {
      await census.tick();
      forks.tick();
      bar.show(shareDone(race));
    });
    bar.clear();
    const results = race.results ?? [];
    const { backend, adapter } = race.world;
    const { tick: ticks, hash, itemsUsed } = race;
    if (typed.json) {
      const counts = {
        itemsUsed,
        onLine: census.counts,
        routes: forks.counts,
        toppled: await race.setPieces.structures.countToppled(),
      };
      const setup = {
        mode,
        track: track.name,
        karts,
        items,
        ...(mode === 'pileup' ? { seconds } : { laps }),
        seed,
        difficulty,
      };
      await print(
        JSON.stringify({ backend, adapter, ...setup, ticks, hash, ...counts, link, results: results.map(neutral) }),
      );
    } else {
      await print(`${track.title}: ${karts} karts, ${items} loose objects, seed ${seed}, on ${backend} (${adapter})\n`);
      await print(`${table(race, results)}\n\n${ticks} ticks, ${itemsUsed} items used, hash ${hash}`);
    }
    await race.world.finished();
    race.destroy();
  });
