import { describe, expect, it } from 'vitest';
import { ordinal, shortList, timeText } from '../../src/ui/text.ts';

describe('text on the screens', () => {
  it.each([
    [-2.5, '0:00.00'],
    [0.29, '0:00.29'],
    [59.999, '0:59.99'],
    [60, '1:00.00'],
    [754.2, '12:34.20'],
  ])('shows %d s as %s', (seconds, text) => {
    expect(timeText(seconds)).toBe(text);
  });

  it('gives places their endings', () => {
    expect([1, 2, 3, 4, 11, 12, 13, 21, 42, 63, 64].map(ordinal).join(' ')).toBe(
      '1st 2nd 3rd 4th 11th 12th 13th 21st 42nd 63rd 64th',
    );
  });

  it('keeps every human in a table that is cut short', () => {
    const rows = Array.from({ length: 64 }, (_, i) => ({ place: i + 1, seat: { 1: 0, 63: 1 }[i] ?? null }));
    expect(shortList(rows, 5).map(({ place }) => place)).toEqual([1, 2, 3, 4, 64]);
  });
});
