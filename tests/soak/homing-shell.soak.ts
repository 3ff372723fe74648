import { expect, test } from 'vitest';
import { cpuBackend } from '../../src/index.ts';
import { Items } from '../../src/items/items.ts';
import { homingShell } from '../../src/items/kinds/homing-shell.ts';
import { standingAt } from '../../src/race/racer.ts';
import { builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { shard } from '../support/soak.ts';

/** Metres between shots, and from the thrower to the target. */
const [SPACING, RANGE] = [60, 110];

async function hits(track, from, lag) {
  const world = await cpuBackend().createWorld({ track: track.mesh, killHeight: track.killHeight, lag, maxBodies: 64 });
  const progress = [from, from + RANGE];
  const spots = progress.map((at, kart) => ({
    position: track.pointAt(at, kart * 4),
    heading: track.stationAt(at).heading,
  }));
  let states = spots.map((spot) => standingAt(spot));
  for (const [kart, { position }] of states.entries()) world.addKart({ position, heading: spots[kart].heading });
  const at = (metres) => {
    const { position, forward, right, halfWidth } = track.stationAt(metres);
    return { position, forward, left: right.map((x) => -x), halfWidth };
  };
  const host = {
    kartState: (kart) => states[kart],
    place: (kart) => 2 - kart,
    behind: () => 0,
    road: { progress: (kart) => progress[kart], at },
  };
  const items = new Items(world, host, { seed: 1, seats: [-1, -1] });
  for (let tick = 0; tick < 30 || items.hazards.size > 0; tick++) {
    if (tick === 29) items.give(0, homingShell);
    items.input(0, { pressed: true, held: false, aim: 0 });
    await world.whenReady();
    const report = world.step();
    states = report?.karts ?? states;
    items.update(report);
    if (tick > 300) break;
  }
  world.destroy();
  return items.karts[1].penalties === 1;
}

const CASES = CIRCUIT_NAMES.flatMap((name) => [2, 16].map((lag) => [name, lag]));

test.each(shard(CASES))('a homing shell finds its way all round %s, with a lag of %i', async (name, lag) => {
  const track = builtInTrack(name);
  const missed = [];
  const inGap = (at) => track.gaps.some((gap) => track.within(at, gap, 2));
  for (let from = 0; from < track.length; from += SPACING) {
    // No kart can be parked there.
    if (inGap(from) || inGap(from + RANGE)) continue;
    if (!(await hits(track, from, lag))) missed.push(from);
  }
  expect(missed).toEqual([]);
});
