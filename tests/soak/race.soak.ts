// Whole races at full size, through the command line. Each test's name holds what repeats it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { builtInTrack, CIRCUIT_NAMES, withReverses } from '../../src/track/catalog.ts';
import { PILEUP } from '../kiosk/launch.ts';
import { mean } from '../race/support.ts';
import { circuitsAndSeeds, seeds, shard } from '../support/soak.ts';

async function pileupRace(line) {
  const { stdout } = await promisify(execFile)(process.execPath, [PILEUP, 'race', '--json', ...line.split(' ')]);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ backend: 'gpu', items: 2000 });
  return report;
}

const TRACKS = withReverses(CIRCUIT_NAMES.map(builtInTrack));
const REVERSES = TRACKS.slice(CIRCUIT_NAMES.length).map(({ name }) => [name, 1]);
const RACES = [...circuitsAndSeeds(), ...REVERSES].map(([name, seed]) => `--track ${name} --karts 64 --seed ${seed}`);

describe('64 rivals finish three laps, by both routes of each fork, seldom rescued or stunned', () => {
  it.each(shard(RACES))('pileup race %s', async (line) => {
    const { results, hash, itemsUsed, onLine, toppled, routes, track } = await pileupRace(line);
    const rescues = mean(results.map((result) => result.rescues));
    const stunned = mean(results.map((result) => result.stunnedSeconds / result.seconds));
    const laden = mean(results.map((result) => result.pileSeconds / result.seconds));
    const times = [results[0], results[63]].map(({ seconds }) => seconds.toFixed(1)).join(' to ');
    const figures = `${rescues.toFixed(2)} rescues a kart, ${(100 * stunned).toFixed(1)}% stunned`;
    const piles = `${(100 * laden).toFixed(1)}% laden, on the line ${onLine}, ${toppled} toppled`;
    console.log(`${line}: ${times} s, ${figures}, ${piles}, ${itemsUsed} items used, routes ${routes}, hash ${hash}`);
    expect(results.filter(({ finished }) => finished)).toHaveLength(64);
    expect(rescues).toBeLessThan(1);
    expect(routes).toHaveLength(TRACKS.find(({ name }) => name === track).forks.length);
    // Of 192 passes, a quarter at least.
    for (const passes of routes.flat()) expect(passes).toBeGreaterThanOrEqual(48);
    expect(stunned).toBeLessThan(0.1);
    expect(toppled).toBeGreaterThanOrEqual(200);
    expect(itemsUsed).toBeGreaterThan(64);
    if (line === RACES[0]) expect((await pileupRace(line)).hash).toBe(hash);
  });
});

describe('a knockout ranks 64', () => {
  it.each(seeds(1))('pileup race --mode knockout --seed %i', async (seed) => {
    const { results } = await pileupRace(`--mode knockout --seed ${seed}`);
    const gates = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].flatMap((gate) => Array(6).fill(gate));
    expect(results.map(({ outAtGate }) => outAtGate)).toEqual([...Array(4).fill(null), ...gates]);
    expect(results.filter(({ finished }) => finished)).toHaveLength(4);
    expect(new Set(results.map(({ kart }) => kart)).size).toBe(64);
  });
});

describe('piles grow and are robbed', () => {
  it.each(seeds(2))('pileup race --mode pileup --karts 16 --seed %i', async (seed) => {
    const { results, ticks } = await pileupRace(`--mode pileup --karts 16 --seed ${seed}`);
    const [held, robbed, rescues] = ['pileCount', 'robbed', 'rescues'].map((key) => mean(results.map((r) => r[key])));
    console.log(`Seed ${seed}: won with ${results[0].pileMass.toFixed(0)} kg; per kart`, { held, robbed, rescues });
    expect(ticks).toBeGreaterThan(120 * 60);
    expect(held).toBeGreaterThan(80);
    expect(robbed).toBeGreaterThan(held);
    expect(rescues).toBeLessThan(1);
  });
});
