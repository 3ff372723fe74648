import * as v from 'valibot';

export const GAME_MODES = ['race', 'cup', 'pileup', 'trial', 'knockout'] as const;
export type GameMode = (typeof GAME_MODES)[number];

export const TABLE_LENGTH = 5;
export const INITIALS_LENGTH = 3;

const scoreSchema = v.strictObject({
  initials: v.pipe(v.string(), v.maxLength(INITIALS_LENGTH)),
  /** Seconds for a race, a knockout or a time trial, points for a cup, kilograms for Pileup. */
  value: v.pipe(v.number(), v.minValue(0)),
  /** A `KartModel.id`. */
  kart: v.string(),
});

const tableSchema = v.strictObject({
  mode: v.picklist(GAME_MODES),
  /** For a cup, `Cup.name`. */
  track: v.string(),
  /** Times over different distances are kept apart. 0 where laps do not matter. */
  laps: v.pipe(v.number(), v.integer(), v.minValue(0)),
  scores: v.array(scoreSchema),
});

export const scoresSchema = v.strictObject({ tables: v.optional(v.array(tableSchema), []) });

export type Score = v.InferOutput<typeof scoreSchema>;
export type ScoreTable = v.InferOutput<typeof tableSchema>;
/** What a table is for. */
export type Contest = Omit<ScoreTable, 'scores'>;

export const isTimed = (mode: GameMode): boolean => mode !== 'cup' && mode !== 'pileup';

export function contestOf(mode: GameMode, track: string, laps: number): Contest {
  return { mode, track, laps: isTimed(mode) ? laps : 0 };
}

const isFor = (table: Contest, { mode, track, laps }: Contest) =>
  table.mode === mode && table.track === track && table.laps === laps;

/** The best of these, best first. Of two equal scores the earlier stays ahead. */
export function ranked<Entry extends { value: number }>(mode: GameMode, entries: readonly Entry[]): Entry[] {
  const direction = isTimed(mode) ? 1 : -1;
  return entries.toSorted((a, b) => direction * (a.value - b.value)).slice(0, TABLE_LENGTH);
}

export function scoresIn(tables: readonly ScoreTable[], contest: Contest): Score[] {
  return ranked(contest.mode, tables.find((table) => isFor(table, contest))?.scores ?? []);
}

/** The tables with these scores entered. The table that changed comes first, so attract mode shows it next. */
export function withScores(tables: readonly ScoreTable[], contest: Contest, added: readonly Score[]): ScoreTable[] {
  const scores = ranked(contest.mode, [...scoresIn(tables, contest), ...added]);
  return [{ ...contest, scores }, ...tables.filter((table) => !isFor(table, contest))];
}
