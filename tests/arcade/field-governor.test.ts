import { describe, expect, it } from 'vitest';
import { FieldGovernor } from '../../src/arcade/field-governor.ts';

const FULL = { karts: 24, items: 2000 };

function run(field, seconds, speed, fps = 64) {
  for (let frame = 0; frame < seconds * fps; frame++) field.pace(1 / fps, speed / fps);
  return field.fit(FULL);
}

describe('the field', () => {
  it('stays whole while the game keeps its speed, however few frames are drawn', () => {
    expect(run(new FieldGovernor(), 60, 1, 16)).toEqual(FULL);
  });

  it('stays whole through one slow spell', () => {
    const field = new FieldGovernor();
    run(field, 4, 0.5);
    expect(run(field, 20, 1)).toEqual(FULL);
  });

  it('loses objects first, then karts, down to a race that is still a race', () => {
    const field = new FieldGovernor();
    expect(run(field, 8, 0.5)).toEqual({ karts: 24, items: 1000 });
    expect(run(field, 100, 0.5)).toEqual({ karts: 12, items: 300 });
    expect(field.fit({ karts: 4, items: 0 })).toEqual({ karts: 4, items: 0 });
  });

  it('starts small on a software adapter', () => {
    expect(new FieldGovernor(true).fit(FULL)).toEqual({ karts: 12, items: 300 });
  });

  it('grows back after a smooth minute, but not to a size that has failed twice', () => {
    const field = new FieldGovernor();
    run(field, 8, 0.5);
    expect(run(field, 60, 1)).toEqual(FULL);
    run(field, 8, 0.5);
    expect(run(field, 600, 1).items).toBe(1000);
  });
});
