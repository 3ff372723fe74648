import type { Case, Outcome, Settings } from './cases.ts';
import { type Row, TURN } from './contest.ts';
import { JOLT_THREADS } from './engines/jolt.ts';
import type { GameRow } from './games.ts';

/** A case, and what came of it. */
export interface CaseResult extends Pick<Case, 'measure' | 'target'>, Outcome {
  name: string;
  adapter?: string;
  software?: boolean;
  /** Why it could not run. */
  unmeasured?: string;
}

/** Markdown that also lines up on a terminal. */
export function table<Item>(items: Item[], columns: Record<string, (item: Item) => string | number>): string {
  const cells = [Object.keys(columns), ...items.map((item) => Object.values(columns).map((cell) => `${cell(item)}`))];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const lines = cells.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`).join('\n');
}

const whole = (n: number): string => Math.round(n).toLocaleString('en-US');

const engineTable = (rows: Row[]): string =>
  table(rows, {
    Scene: (row) => row.scene,
    Engine: (row) => row.engine,
    'Median ms': (row) => row.median.toFixed(2),
    'p99 ms': (row) => row.p99.toFixed(2),
    Touching: (row) => whole(row.contacts),
    'Energy kept': (row) => `${(100 * row.energyKept).toFixed(1)}%`,
    'Deepest mm': (row) => (1000 * row.deepestOverlap).toFixed(1),
    Escaped: (row) => row.escaped,
    Overflows: (row) => row.overflows ?? 'not reported',
  });

const gameTable = (games: GameRow[]): string =>
  table(games, {
    Scene: (game) => game.scene,
    'Median ms': (game) => game.msPerStep.median.toFixed(2),
    'p99 ms': (game) => game.msPerStep.p99.toFixed(2),
    'JavaScript ms': (game) => game.javaScriptMs.toFixed(2),
    'Contact records': (game) => whole(game.contacts),
    Hits: (game) => game.hits,
    Destroyed: (game) => game.destroyed,
    Escaped: (game) => game.escaped + game.nonFinite,
    Overflows: (game) => game.overflows,
  });

const targetTable = (findings: CaseResult[]): string =>
  table(findings, {
    Measure: ({ measure }) => measure,
    Target: ({ target = '' }) => target,
    Result: ({ verdict, unmeasured }) => verdict?.result ?? `Unmeasured: ${unmeasured}`,
    Met: ({ verdict }) => (verdict ? (verdict.met ? 'yes' : 'no') : ''),
  });

/** A column for each scene. */
function stageTable(profiled: (Row | GameRow)[]): string {
  const names = [...new Set(profiled.flatMap(({ stages = {} }) => Object.keys(stages)))];
  const columns = profiled.map(({ scene, stages = {} }) => {
    const total = Object.values(stages).reduce((sum, ms) => sum + ms, 0);
    const cell = (stage: string) => {
      const ms = stage === 'All' ? total : (stages[stage] ?? 0);
      return `${ms.toFixed(3).padStart(8)} ${((100 * ms) / (total || 1)).toFixed(0).padStart(3)}%`;
    };
    return [scene, cell];
  });
  return table([...names, 'All'], { Stage: (stage) => stage, ...Object.fromEntries(columns) });
}

const METHOD = `- Every engine gets the same bodies in the same order, and they take turns of ${TURN} steps. Nothing sleeps, but in the row on sleep.
- A Pileup step includes the tick's JavaScript and reading its report back. A peer's step reads nothing back.
- Pileup sweeps every body, against a room of 12 triangles. The peers have swept tests off and a room of six thick boxes.
- A software adapter may use every core. Jolt runs on ${JOLT_THREADS} threads and on one; Rapier and the CPU reference have one.
- Both peers are SIMD builds, on V8's optimising compiler from the first step. Rapier's pipeline is called directly.
- Every solver has its default iterations: Pileup 16 and 4 for position, Rapier 4, Jolt 10 and 2 for position. Where a peer's wall moves over 10 cm before it is hit, its iterations are doubled until it does not.
- Touching (pairs within 1 cm, mean), energy, deepest overlap and escapes come from one piece of code for all engines, which samples the bodies between turns.`;

function preface(findings: CaseResult[], machine: string, { seed, quick }: Settings): string {
  const adapters = [...new Set(findings.flatMap(({ adapter }) => adapter ?? []))].map((adapter) => {
    const users = findings.filter((finding) => finding.adapter === adapter);
    const names = users.map(({ name }) => name).join(', ');
    return `${users[0].software ? 'Software adapter' : 'Adapter'} for ${names}: ${adapter}`;
  });
  const warning = quick ? ['A quick run: the sizes are tiny, and the figures mean nothing'] : [];
  return [`Machine: ${machine}`, ...adapters, `Seed: ${seed}`, ...warning].map((line) => `- ${line}`).join('\n');
}

/** The whole report, as Markdown. */
export function report(findings: CaseResult[], machine: string, settings: Settings): string {
  const rows = findings.flatMap((finding) => finding.rows ?? []);
  const games = findings.flatMap((finding) => finding.games ?? []);
  const profiled = [...rows, ...games].filter(({ stages }) => stages);
  const targets = findings.filter(({ verdict, unmeasured }) => verdict ?? unmeasured);
  const parts = [
    preface(findings, machine, settings),
    rows.length > 0 && `## Engines\n\n${engineTable(rows)}\n\n${METHOD}`,
    games.length > 0 && `## Game scenes\n\n${gameTable(games)}`,
    profiled.length > 0 && `## GPU milliseconds by stage\n\n${stageTable(profiled)}`,
    ...findings.map(({ measure, markdown }) => markdown && `## ${measure}\n\n${markdown}`),
    targets.length > 0 && `## Targets\n\n${targetTable(targets)}`,
  ];
  return parts.filter(Boolean).join('\n\n');
}
