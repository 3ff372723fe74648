// Schemas for the numbers in users' files. Both ends are included.
import * as v from 'valibot';

export const numberIn = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));

export const wholeIn = (low: number, high: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
