import { describe, expect, it } from 'vitest';
import { Recovery } from '../../src/page/recovery.ts';

function note() {
  const times = [];
  return { read: () => times.at(-1), write: (now) => times.push(now) };
}

describe('recovery', () => {
  it('tries a new device, then a reload, then a new browser', () => {
    const kept = note();
    const page = new Recovery(kept);
    expect(page.recovering(0)).toBe(false);
    expect([page.remedy(true, 0), page.remedy(false, 8000)]).toEqual(['new-device', 'reload']);
    const reloaded = new Recovery(kept);
    expect(reloaded.recovering(9000)).toBe(true);
    expect(reloaded.remedy(false, 17_000)).toBe('restart-browser');
  });

  it('reloads when new devices keep failing', () => {
    const page = new Recovery(note());
    expect([0, 1, 2, 3].map((second) => page.remedy(true, second * 1000)).slice(2)).toEqual(['new-device', 'reload']);
  });

  it('meets a loss every hour with a new device each time', () => {
    const page = new Recovery(note());
    for (let hour = 0; hour < 24; hour++) expect(page.remedy(true, hour * 3_600_000)).toBe('new-device');
  });
});
