// Schemas for the numbers in users' files. Both ends are included.
import * as v from 'valibot';

export function numberIn(low: number, high: number) {
  const message = (issue: v.BaseIssue<unknown>) => `expected a number from ${low} to ${high}, got ${issue.received}`;
  return v.pipe(v.number(), v.minValue(low, message), v.maxValue(high, message));
}

export const wholeIn = (low: number, high: number) => v.pipe(numberIn(low, high), v.integer());
