import type { GameRow, Outcome, Verdict } from './cases.ts';
import { type Row, TURN } from './contest.ts';
import { JOLT_THREADS } from './engines/jolt.ts';

/** Markdown that also lines up on a terminal. */
function table<Item>(items: Item[], columns: Record<string, (item: Item) => string | number>): string {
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
    'JavaScript ms': (game) => game.scriptMs.toFixed(2),
    'Contact records': (game) => whole(game.contacts),
    Hits: (game) => game.hits,
    Destroyed: (game) => game.destroyed,
    Escaped: (game) => game.escaped + game.nonFinite,
    Overflows: (game) => game.overflows,
  });

const verdictTable = (verdicts: Verdict[]): string =>
  table(verdicts, {
    Measure: (verdict) => verdict.measure,
    Target: (verdict) => verdict.target,
    Result: (verdict) => verdict.result,
    Met: ({ met }) => (met === null ? '' : met ? 'yes' : 'no'),
  });

const METHOD = `- Every engine gets the same bodies in the same order, and they take turns of ${TURN} steps. Nothing sleeps.
- A Pileup step includes the tick's JavaScript and reading its report back. A peer's step reads nothing back.
- Pileup sweeps every body, against a room of 12 triangles. The peers have swept tests off and a room of six thick boxes.
- A software adapter may use every core. Jolt (SIMD build) has ${JOLT_THREADS} threads; Rapier (SIMD build) and the CPU reference have one.
- Every solver has its default passes.
- Touching (pairs within 1 cm, mean), energy, deepest overlap and escapes come from one piece of code for all engines, which samples the bodies between turns.`;

export function report(outcomes: Outcome[]): string {
  const rows = outcomes.flatMap((outcome) => outcome.rows ?? []);
  const games = outcomes.flatMap((outcome) => outcome.games ?? []);
  const verdicts = outcomes.flatMap((outcome) => outcome.verdicts);
  const parts = [
    rows.length > 0 && `## Engines\n\n${engineTable(rows)}\n\n${METHOD}`,
    games.length > 0 && `## Game scenes\n\n${gameTable(games)}`,
    verdicts.length > 0 && `## Targets\n\n${verdictTable(verdicts)}`,
  ];
  return parts.filter(Boolean).join('\n\n');
}
