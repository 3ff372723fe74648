// Whole linked races in memory, on a simulated network and clock.
import { describe, expect, it } from 'vitest';
import { add, distance } from '../../src/base/vector.ts';
import { pieceCount } from '../../src/race/set-pieces/live.ts';
import { builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { readTrack } from '../../src/track/read.ts';
import { playOneGame, shared } from '../link/cabinets.ts';
import { duel, FAR } from '../link/duel.ts';
import { Row } from '../link/network.ts';
import { BOXY_RING } from '../link/samples.ts';
import { percentile, trackErrors } from '../link/tracking.ts';
import { openVenue } from '../link/venue.ts';
import { lineDriver, pad } from '../race/drivers.ts';
import { MANUAL, ofType, ovalWith, put } from '../race/support.ts';
import { shard } from '../support/soak.ts';

/** Of Colyseus, WebSocket, TCP, IP and Ethernet, for each message. */
const OVERHEAD_BYTES = 2 + 4 + 32 + 20 + 18;

/** A stick that is at rest or at full lock, as an arcade's is. */
function digital(kart) {
  const drive = lineDriver({ drifts: true, kart });
  return (race) => {
    const actions = drive(race);
    return Array(2).fill(pad({ ...actions, steer: Math.abs(actions.steer) < 0.3 ? 0 : Math.sign(actions.steer) }));
  };
}

const CASES = {
  async 'remote karts are drawn within 1 m'() {
    const machines = [{ local: MANUAL }, { local: MANUAL }];
    const row = await Row.start({ track: builtInTrack(CIRCUIT_NAMES[0]), karts: 6, machines, network: FAR });
    for (const [kart, machine] of row.machines.entries()) machine.pads = digital(kart);
    const errors = trackErrors(row);
    const [a, b] = await row.finish();
    console.log(`Median, 95% and 99%: ${[0.5, 0.95, 0.99].map((share) => percentile(errors, share).toFixed(2))} m`);
    expect(a).toEqual(b);
    expect(percentile(errors, 0.95)).toBeLessThan(1);
  },

  async 'eight machines with 32 players and 64 karts need under 1.5 Mbit/s each'() {
    const machines = Array(8).fill({ models: [0, 1, 2, 3] });
    const row = await Row.start({ track: readTrack('ring.json', BOXY_RING), karts: 64, machines, network: FAR });
    const bits = new Map();
    row.network.onSend = (ear, { length }) => {
      const seconds = bits.get(ear) ?? bits.set(ear, []).get(ear);
      const second = Math.floor(row.network.now / 1000);
      seconds[second] = (seconds[second] ?? 0) + 8 * (length + OVERHEAD_BYTES);
    };
    const [first, ...others] = await row.finish();
    const seconds = [...bits.values()].flat();
    const used = row.machines
      .flatMap(({ race }) => race.racers.filter(({ remote }) => !remote))
      .reduce((sum, { items }) => sum + items.used, 0);
    console.log(
      `${used} items used. Received in a second: median ${percentile(seconds, 0.5)} bits, most ${Math.max(...seconds)}`,
    );
    expect(others).toEqual(Array(7).fill(first));
    expect([first.length, first.filter(({ post, finished }) => post && finished).length]).toEqual([64, 32]);
    expect(Math.max(...seconds)).toBeLessThan(1.5e6);
  },

  async 'a machine that is cut off leaves its karts to rivals, holds nobody up, and finishes alone'() {
    const row = await Row.start({ machines: [{}, {}, {}], network: FAR });
    await row.play(240);
    const [before] = row.machines.map(({ race }) => race.tick);
    row.machines[0].cut();
    await row.play(500);
    for (const { race } of row.machines) expect(Math.abs(race.tick - before - 500)).toBeLessThan(10);
    const [alone, b, c] = await row.finish();
    expect(b).toEqual(c);
    expect(b.find(({ name }) => name === 'A1')).toMatchObject({ stoodIn: true });
    expect(alone.find(({ name }) => name === 'A1')).toMatchObject({ stoodIn: false, finished: true });
    expect(row.machines.map(({ linked }) => linked.official)).toEqual([false, true, true]);
  },

  async 'a slow machine is waited for'() {
    const row = await Row.start({ machines: [{}, { speed: 0.5 }], karts: 2 });
    await row.play(400);
    expect(row.machines[0].race.tick - row.machines[1].race.tick).toBeLessThan(25);
    const [a, b] = await row.finish();
    expect(a).toEqual(b);
  },

  async 'a knockout puts the same karts out on both'() {
    const row = await Row.start({
      mode: 'knockout',
      karts: 8,
      laps: 4,
      machines: [{ cues: [] }, { cues: [] }],
      network: FAR,
    });
    const [a, b] = await row.finish();
    const out = a.filter(({ outAtGate }) => outAtGate).map(({ kart }) => kart);
    expect(a).toEqual(b);
    expect(out).toHaveLength(6);
    for (const { cues } of row.machines)
      expect(new Set(ofType(cues, 'out').map(({ kart }) => kart))).toEqual(new Set(out));
  },

  async "a Pileup round goes by each owner's pile"() {
    const row = await Row.start({
      mode: 'pileup',
      track: builtInTrack('big-top'),
      items: 60,
      seconds: 12,
      network: FAR,
    });
    const [a, b] = await row.finish();
    const ownMass = (kart) =>
      row.machines.find(({ race }) => !race.racers[kart].remote).race.tally.find((row) => row.kart === kart).pileMass;
    expect(a).toEqual(b);
    expect(a.map(({ pileMass }) => pileMass)).toEqual(a.map(({ kart }) => ownMass(kart)).sort((x, y) => y - x));
    expect(a[0].pileMass).toBeGreaterThan(0);
  },

  async 'a heavier pile rams a player on another machine'() {
    const { row, a, b, hold } = await duel(25);
    for (const x of [-0.5, 0.5]) {
      const position = add(a.race.racers[0].state.position, [x, 2, 0]);
      a.race.items.litter.add('ball', { position, size: 1.2, velocity: [0, -6, 0], mass: 8 });
    }
    await row.play(30);
    expect(b.race.racers[0].state.pileMass).toBeCloseTo(a.race.racers[0].state.pileMass, 3);
    expect(a.race.racers[0].state.pileMass).toBeCloseTo(16, 1);
    hold(a, { throttle: 1 });
    await row.play(150);
    for (const { cues } of [a, b]) expect(ofType(cues, 'ram')[0]).toMatchObject({ kart: 1, by: 0 });
  },

  async 'a boulder comes to rest in the same place, and a wall that falls on one falls on the other'() {
    const track = ovalWith({
      heavies: [{ at: 1, kind: 'boulder' }],
      structures: [{ at: 2, kind: 'wall', height: 1.2 }],
    });
    const { row, a, b, hold } = await duel(-15, { track, items: 1 + pieceCount(track.structures) });
    const placeOn = ({ race }) =>
      [...race.setPieces.heavies.obstacles.keys()].map((body) =>
        race.report.sightings.find((seen) => seen.body === body),
      )[0];
    const start = placeOn(a).position;
    const { distance: along, offset } = track.locate(start);
    put(a.race, 0, along - 20, { offset: offset + 0.4, speed: 14 });
    hold(a, { throttle: 1 });
    await row.play(80);
    hold(a, { brake: 0.3 });
    await row.play(40);
    hold(a, {});
    await row.play(() => Math.hypot(...placeOn(a).velocity) < 0.05);
    await row.play(30);
    expect(distance(placeOn(a).position, start)).toBeGreaterThan(2);
    expect(distance(placeOn(a).position, placeOn(b).position)).toBeLessThan(0.5);

    a.race.world.command({ type: 'blast', at: track.structures[0].position, radius: 9, speed: 15, id: -1 });
    await row.play(150);
    expect([a, b].map(({ cues }) => ofType(cues, 'collapse').length)).toEqual([1, 1]);
  },

  async 'a cup has the same standings on both, and goes on alone when the other is cut off'() {
    const { halls, run } = await openVenue(2);
    for (const hall of halls) playOneGame(hall, { mode: 'cup', track: CIRCUIT_NAMES[0] });
    const until = (condition) =>
      run(() => {
        // Two seconds settle each race.
        for (const { screen } of halls) if (screen.name === 'race' && screen.race.clock > 2) screen.race.endNow();
        return condition();
      });
    await until(() => halls.every(({ tables }) => tables.length === 4));
    const [a, b] = halls;
    expect(a.tables.map(shared)).toEqual(b.tables.map(shared));
    halls.shift().cut();
    await until(() => b.tables.length === 6);
    const [before, after] = [3, 5].map((table) => b.tables[table].find(({ seat }) => seat === 0));
    expect(after).toMatchObject({ name: 'B1', kart: before.kart, points: before.points + after.gained });
    expect([b.till.credits, b.till.audits]).toMatchObject([6, { plays: 1, continues: 2, races: 3 }]);
  },
};

describe('linked in memory', () => {
  it.each(shard(Object.keys(CASES)))('%s', (name) => CASES[name]());
});
