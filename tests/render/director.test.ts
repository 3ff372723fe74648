import { expect, test } from 'vitest';
import { standingAt } from '../../src/race/racer.ts';
import { Director } from '../../src/render/camera/director.ts';

/** Karts along a road at these distances, the first leading. */
const field = (...places) =>
  places.map((z, kart) => ({
    kart,
    place: kart + 1,
    rescue: null,
    state: standingAt({ position: [0, 0, z], heading: 0 }),
  }));

function watched(racers, cues = []) {
  const director = new Director();
  director.notice({ racers, cues });
  return director.framing(0).kart;
}

test('the director watches the leader, unless there is a pack, a blast or a large pile', () => {
  expect(watched(field(300, 200, 100))).toBe(0);
  expect(watched(field(300, 104, 102, 100))).toBe(1);
  expect(watched(field(300, 200, 100), [{ type: 'blast', kart: 2 }])).toBe(2);
  const racers = field(300, 200, 100);
  racers[1].state.pileCount = 100;
  expect(watched(racers)).toBe(1);
});

test('the director cuts every few seconds, and never stays on a rescue', () => {
  const director = new Director();
  const racers = field(300, 200);
  director.notice({ racers, cues: [] });
  const takes = Array.from({ length: 30 }, (_, second) => director.framing(second).take);
  expect(new Set(takes).size).toBe(6);
  const { kart } = director.framing(30);
  racers[kart].rescue = 0.1;
  expect(director.framing(31.5).kart).toBe(1 - kart);
});
