// Checks for one option, whether it comes from a command line, a URL or a program. Each names it in its error.
import { InputError } from './errors.ts';

/** Both ends are included. Text must be plain digits: `1e3` and `0x10` are more likely slips than numbers. */
export function wholeNumber(option: string, given: string | number, low: number, high: number): number {
  const typed = typeof given === 'string';
  const value = typed && /^-?\d+$/.test(given) ? Number(given) : given;
  if (typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high) return value;
  throw new InputError(
    `${option}: expected a whole number from ${low} to ${high}, got ${typed ? `"${given}"` : given}`,
  );
}

export function oneOf<const Choice extends string>(option: string, given: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === given);
  if (choice === undefined) throw new InputError(`${option}: expected one of ${choices.join(', ')}, got "${given}"`);
  return choice;
}
