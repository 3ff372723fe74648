import type { Desk, Page } from './page.ts';

export interface DialOptions {
  title(): string;
  /** The digits to start from. */
  start: string;
  /** Shows only the digit in hand. */
  secret?: boolean;
  /** Sets the digits apart in groups of so many. */
  group?: number;
}

/** Dials a number with the stick. `done` gets its digits, and the page starts again unless it is left. */
export function dial(desk: Desk, { title, start, secret, group }: DialOptions, done: (digits: string) => void): Page {
  const last = start.length - 1;
  let digits = [...start].map(Number);
  let at = 0;
  const shown = (digit: number, i: number) => (i === at || !secret ? String(digit) : i < at ? '•' : '');
  return {
    patience: secret ? 20 : undefined,
    update({ x, y, confirm, back }) {
      if (y !== 0) {
        digits[at] = (digits[at] - y + 10) % 10;
        desk.sound.play('move');
      } else if (back || x < 0) {
        desk.sound.play('back');
        if (at > 0) at--;
        else desk.back();
      } else if (confirm && at === last) {
        const dialled = digits.join('');
        digits = [...start].map(Number);
        at = 0;
        done(dialled);
      } else if (confirm || (x > 0 && at < last)) {
        at++;
        desk.sound.play('confirm');
      }
    },
    view: () => ({
      title: title(),
      body: { kind: 'pin', at, digits: digits.map(shown), ...(group && { group }) },
      hints: { 'Up, down': 'Digit', A: 'Next', Left: 'Back' },
    }),
  };
}
