import { describe, expect, it } from 'vitest';
import { CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { useGame } from '../e2e/support/game.ts';
import { seeds, soakMinutes } from '../support/soak.ts';

const open = useGame();

/** The taps that choose each circuit, and then Pileup mode, from the mode screen. */
const GAMES = [...CIRCUIT_NAMES.map((_, i) => ['A', ...Array(i).fill('right'), 'A']), ['right', 'right', 'A', 'A']];

/** What each count may gain after warm-up: a share of itself, and a constant. */
const SLACK = {
  heapBytes: [0.1, 0],
  gpuBuffers: [0, 2],
  gpuTextures: [0, 2],
  gpuBytes: [0.05, 0],
  audioNodes: [0, 10],
  domNodes: [0, 10],
  listeners: [0, 2],
};

/** Runs in the page: keeps track of the buffers and textures that are neither destroyed nor collected. */
function watchGpu() {
  const all = new Set();
  const destroyed = new WeakSet();
  for (const [maker, kind] of Object.entries({ createBuffer: GPUBuffer, createTexture: GPUTexture })) {
    const [create, destroy] = [GPUDevice.prototype[maker], kind.prototype.destroy];
    GPUDevice.prototype[maker] = function (descriptor) {
      const made = create.call(this, descriptor);
      all.add(new WeakRef(made));
      return made;
    };
    kind.prototype.destroy = function () {
      destroyed.add(this);
      destroy.call(this);
    };
  }
  window.gpuCounts = () => {
    for (const entry of all) if (!entry.deref() || destroyed.has(entry.deref())) all.delete(entry);
    const buffers = [...all].map((entry) => entry.deref()).filter((made) => made instanceof GPUBuffer);
    const gpuBytes = buffers.reduce((sum, { size }) => sum + size, 0);
    return { gpuBuffers: buffers.length, gpuTextures: all.size - buffers.length, gpuBytes };
  };
}

async function measure(game, devtools) {
  // Sounds end by the wall clock, and their nodes are let go over two collections.
  for (let i = 0; i < 3; i++) {
    await game.page.waitForTimeout(700);
    await game.ticks(1);
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const gpu = await game.page.evaluate('gpuCounts()');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { metrics } = await devtools.send('Performance.getMetrics');
  const [audioNodes, domNodes, listeners] = ['AudioHandlers', 'Nodes', 'JSEventListeners'].map(
    (wanted) => metrics.find(({ name }) => name === wanted).value,
  );
  return { heapBytes: usedSize + backingStorageSize, ...gpu, audioNodes, domNodes, listeners };
}

/** Attract, a game, the operator menu and the lab. It is measured on the join screen, which is the same each time. */
async function round(game, index, whole, atJoin) {
  const pad = game.pad();
  await game.until(({ screen, liveItems }) => screen === 'attract' && liveItems > 0);
  await game.ticks(whole ? 600 : 60);
  await pad.tap('A');
  await game.ticks(30);
  await atJoin?.();
  await pad.taps('A', 'A', ...GAMES[index % GAMES.length]);
  await pad.drive((await game.screen('race')).track);
  await game.until(({ racing }) => racing);
  while ((await game.ticks(150)).screen === 'race' && whole) await pad.tap('A');
  await pad.drive(null);
  if (!whole) await pad.taps('start', 'up', 'A', 'down', 'A');
  await game.screen('attract');
  await game.key('F2');
  await pad.taps('up', 'up', 'up', 'A');
  await game.screen('stress');
  await pad.taps('left', 'down', 'right');
  await game.ticks(whole ? 120 : 10);
  await pad.taps('up', 'up', 'A');
}

describe('the game in Chromium', () => {
  it.each(seeds(1))('holds no more after many rounds of attract, races and the lab, seed %i', async (seed) => {
    const files = { 'settings.json': { version: 1, laps: 1 } };
    const game = await open(`turbo=20&seed=${seed}`, { files, before: watchGpu });
    const devtools = await game.page.context().newCDPSession(game.page);
    await devtools.send('Performance.enable');
    const end = Date.now() + soakMinutes(30) * 60_000;
    // Each screen, tune and track is made at its first use.
    for (const index of GAMES.keys()) await round(game, index, index === 0);
    const samples = [];
    const sample = async () => samples.push(await measure(game, devtools));
    while (Date.now() < end || samples.length < 2) await round(game, samples.length, true, sample);
    console.table(samples);

    const third = Math.ceil(samples.length / 3);
    for (const [name, [share, constant]] of Object.entries(SLACK)) {
      const counts = samples.map((counted) => counted[name]);
      const early = Math.max(...counts.slice(0, third));
      expect(early, name).toBeGreaterThan(0);
      expect(Math.min(...counts.slice(-third)), name).toBeLessThanOrEqual(early * (1 + share) + constant);
    }
  });
});
