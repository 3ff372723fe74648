import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { BACKENDS, testBackend } from '../support/backends.ts';
import { hashOfPlay } from './crowds.ts';

describe.each(BACKENDS)('the same inputs give the same bits, on %s', (name) => {
  test.each([
    ['with room for everything', {}],
    ['while contacts and events overflow', { maxContacts: 40, maxEvents: 3 }],
  ])('whatever the lag and the timing of readbacks, %s', async (_, options) => {
    const backend = await testBackend(name);
    const hash = await hashOfPlay(backend, options);
    expect(await hashOfPlay(backend, options, (world) => world.finished())).toBe(hash);
    expect(await hashOfPlay(backend, { ...options, lag: 24 }, (world) => world.tick % 7 || sleep(3))).toBe(hash);
  });

  test('and other inputs give others', async () => {
    const backend = await testBackend(name);
    expect(await hashOfPlay(backend, { passes: 5 })).not.toBe(await hashOfPlay(backend, {}));
  });
});
