// Each track's idea, driven.
import { expect, test } from 'vitest';
import { add, addScaled, axisAngle, clamp, distance, dot, rotate, sub, unit } from '../../src/base/vector.ts';
import { looseBody } from '../../src/items/litter/body.ts';
import { LOOSE_KINDS } from '../../src/items/litter/kinds.ts';
import { KART } from '../../src/karts/karts.ts';
import { TICKS_PER_SECOND } from '../../src/physics/settings.ts';
import { CHUTE_BALL } from '../../src/race/field.ts';
import { builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { mix } from '../../src/track/loop.ts';
import { run, useWorlds } from '../support/backends.ts';

const makeWorld = useWorlds();
const worldOf = (track) => makeWorld('cpu', { track: track.mesh, maxBodies: 16, maxPiles: 1 });

/** Metres ahead for which the driver steers. */
const LOOK = 12;

/**
 * A flying start, then full throttle toward `aim(distance, position)`, with a boost from the first tick in the zone
 * `boostIn`. Returns each tick's kart state and place.
 */
async function drive(track, { from, metres, aim = (at) => track.lineAt(at + LOOK), boostIn, world }) {
  world ??= await worldOf(track);
  const start = {
    position: add(track.lineAt(from), [0, KART.radius + 0.05, 0]),
    heading: track.stationAt(from).heading,
  };
  const kart = world.addKart(start);
  world.command({ type: 'placeKart', kart, ...start, speed: 26 });
  const ticks = [];
  for (let at = from; at < from + metres && ticks.length < 60 * TICKS_PER_SECOND; ) {
    const [{ karts }] = await run(world, 1);
    const { position, forward } = karts[kart];
    const location = track.locate(position, at);
    at += track.ahead(at, location.distance);
    const toward = unit(sub(aim(at, position), position));
    const steer = clamp(3 * (forward[0] * toward[2] - forward[2] * toward[0]), -1, 1);
    world.setControls(kart, { throttle: 1, steer });
    if (location.zone === boostIn && ticks.every(({ zone }) => zone !== boostIn))
      world.command({ type: 'boost', kart, seconds: 1.6 });
    ticks.push({ ...karts[kart], ...location });
  }
  return ticks;
}

const secondsOf = async (track, options) => (await drive(track, options)).length / TICKS_PER_SECOND;

/** An aim that leaves the racing line to pass through these pairs of distance and offset. */
function through(track, marks) {
  const onLine = (at) => [at, track.stationAt(at).lineOffset];
  const path = [onLine(marks[0][0] - 60), ...marks, onLine(marks.at(-1)[0] + 60)];
  return (here) => {
    const at = here + LOOK;
    const next = path.findIndex(([mark]) => mark > at);
    if (next <= 0) return track.lineAt(at);
    const [[from, a], [to, b]] = path.slice(next - 1);
    return track.pointAt(at, mix(a, b, (at - from) / (to - from)));
  };
}

/** Where a ball from a chute is after this many seconds. */
async function poured(track, { position, velocity }, seconds) {
  const world = await worldOf(track);
  const ball = world.spawn(looseBody('ball', { ...CHUTE_BALL, position, velocity }));
  await run(world, seconds * TICKS_PER_SECOND);
  return (await world.readBodies()).find(({ handle }) => handle === ball).position;
}

test.each(CIRCUIT_NAMES)('a kart laps %s flat out in 35 to 45 s, and leaves the ground only at ramps', async (name) => {
  const track = builtInTrack(name);
  const ticks = await drive(track, { from: 0, metres: track.length });
  expect(ticks.length / TICKS_PER_SECOND).toBeGreaterThan(35);
  expect(ticks.length / TICKS_PER_SECOND).toBeLessThan(45);
  expect(ticks.filter(({ zone }) => zone !== 'road')).toEqual([]);
  const flying = ticks.slice(10).filter(({ grounded }) => !grounded);
  const flights = track.jumps.map(({ to }) =>
    flying.filter((tick) => tick.distance > to - 3 && tick.distance < to + 36),
  );
  expect(flying.length).toBe(flights.flat().length);
  for (const flight of flights) expect(flight.length / TICKS_PER_SECOND).toBeGreaterThan(0.5);
});

test('in the bowl, the pads of the high line beat the low line, and balls roll down to the low line', async () => {
  const track = builtInTrack('clover-bowl');
  const stretch = { from: 60, metres: 400 };
  const pads = track.boostPads.filter(({ to }) => to < stretch.from + stretch.metres);
  const aim = through(
    track,
    pads.map(({ from, offset, halfWidth }) => [from, offset - halfWidth + 1.5]),
  );
  expect(await secondsOf(track, { ...stretch, aim })).toBeLessThan((await secondsOf(track, stretch)) - 0.25);
  for (const chute of track.chutes) expect(track.locate(await poured(track, chute, 5)).offset).toBeLessThan(-6);
});

test('balls from the chutes roll down the hill, against the race', async () => {
  const track = builtInTrack('tumble-peak');
  for (const chute of track.chutes) {
    const { distance: at, zone } = track.locate(await poured(track, chute, 10));
    expect(zone).not.toBe('outside');
    expect(track.ahead(at, chute.distance)).toBeGreaterThan(40);
  }
});

test('the shortcut gains with a boost, and loses without', async () => {
  const track = builtInTrack('dune-cut');
  const [{ from, to, entry, exit }] = track.shortcuts;
  const direction = unit(sub(exit, entry));
  const cut = (at, position) => {
    const along = dot(sub(position, entry), direction) + LOOK;
    const crossing = at > from - 30 && along < distance(entry, exit);
    return crossing
      ? addScaled(entry, direction, Math.max(along, 0))
      : track.lineAt(Math.max(at + LOOK, at > from ? to : 0));
  };
  const stretch = { from: from - 50, metres: to - from + 120 };
  const round = await secondsOf(track, stretch);
  expect(await secondsOf(track, { ...stretch, aim: cut, boostIn: 'shortcut' })).toBeLessThan(round - 1);
  expect(await secondsOf(track, { ...stretch, aim: cut })).toBeGreaterThan(round + 0.5);
});

test.each(['crate', 'cone', 'barrel'])('a %s formation stands until a kart hits it, and then tumbles', async (kind) => {
  const track = builtInTrack('dune-cut');
  const all = track.props.filter((prop) => prop.kind === kind);
  const props = all.filter(({ position }) => distance(position, all[0].position) < 15);
  const world = await worldOf(track);
  const places = props.map(({ position, tier }) => add(position, [0, (2 * tier + 1) * LOOSE_KINDS[kind].height, 0]));
  const bodies = props.map(({ heading }, i) =>
    world.spawn(looseBody(kind, { position: places[i], orientation: axisAngle([0, 1, 0], heading) })),
  );
  const upset = async () =>
    (await world.readBodies()).filter(
      ({ handle, orientation }) => bodies.includes(handle) && rotate(orientation, [0, 1, 0])[1] < 0.95,
    );
  await run(world, 2 * TICKS_PER_SECOND);
  expect(await upset()).toEqual([]);

  const { distance: at, offset } = track.locate(props[1].position);
  const ticks = await drive(track, {
    world,
    from: at - 70,
    metres: 85,
    aim: through(track, [
      [at - 15, offset],
      [at + 15, offset],
    ]),
  });
  expect((await upset()).length).toBeGreaterThan(0);
  expect(ticks.at(-1).speed).toBeGreaterThan(18);
});
