import * as v from 'valibot';

/** What the cabinet counts, with the name that an operator sees. */
export const AUDIT_LABELS = {
  coins: 'Coins',
  serviceCredits: 'Service credits',
  creditsSpent: 'Credits spent',
  creditsRefunded: 'Credits refunded',
  creditsCleared: 'Credits cleared',
  plays: 'Plays',
  continues: 'Continues',
  races: 'Races finished',
  abandoned: 'Games abandoned',
  playSeconds: 'Play time in seconds',
  crashes: 'Crashes',
} as const;

export type AuditName = keyof typeof AUDIT_LABELS;
export type Audits = Record<AuditName, number>;

const NAMES = Object.keys(AUDIT_LABELS) as AuditName[];

export const auditsSchema = v.strictObject(
  v.entriesFromList(NAMES, v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0)),
);

export const emptyAudits = (): Audits => v.parse(auditsSchema, {});
