// Scenes that both the suite and the soak play.
import { expect } from 'vitest';
import { StateHash } from '../../src/base/hash.ts';
import { Random } from '../../src/base/random.ts';
import { add, distance, scale } from '../../src/base/vector.ts';
import { run } from '../support/backends.ts';
import { anyDirection, anyOrientation, anywhere, ball, room, SHAPES, SPACE, trackOf } from './support.ts';

export const PEN = { track: trackOf(room([0, 10, 0], [5, 10, 5]), { friction: 0.5, restitution: 0.6 }) };

/** Bodies on a lattice of five by five in the pen, apart at first, flying and spinning. */
export function crowd(seed, count, shapes = Object.values(SHAPES)) {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, i) => ({
    shape: random.pick(shapes),
    position: add(scale([i % 5, Math.floor(i / 25), Math.floor(i / 5) % 5], 1.8), [-3.6, 1, -3.6]),
    orientation: anyOrientation(random),
    velocity: anywhere(random, 8),
    angularVelocity: anywhere(random, 3),
    mass: random.between(0.5, 5),
    restitution: random.between(0.2, 0.9),
    friction: random.between(0, 0.8),
  }));
}

/**
 * Plays a crowd with two sticky karts and a hail of hazards, taking reports as a game does, and returns a hash of
 * every report and of the last state. `pause` is awaited before each step.
 */
export async function hashOfPlay(backend, options, pause = (_world) => undefined) {
  const world = await backend.createWorld({ ...PEN, maxBodies: 128, ...options });
  const random = new Random(1);
  for (const def of crowd(1, 50)) world.spawn({ ...def, position: add(def.position, [0, 1.5, 0]) });
  for (const x of [-2, 2]) {
    world.setControls(world.addKart({ position: [x, 0.8, 0], heading: x }), { throttle: 1, steer: 0.7, sticky: true });
  }
  for (let i = 0; i < 20; i++) {
    world.spawn(ball(add(anywhere(random, 4), [0, 10, 0]), 0.2, { role: 'hazard', velocity: [0, -20, 0] }));
  }
  const hash = new StateHash();
  const note = (value) => hash.add(Buffer.from(JSON.stringify(value)));
  let bodies = [];
  for (let step = 1; step <= 40 + world.settings.lag; step++) {
    await pause(world);
    await world.whenReady();
    const report = world.step();
    if (report) note(report);
    if (step === 40) bodies = await world.readBodies();
  }
  world.destroy();
  return String(note(bodies));
}

/** Returns how many of `count` bodies, shot at 60 m/s in a room of walls with no thickness, ever leave it. */
export async function escapes(backend, seed, count, steps, rest) {
  const random = new Random(seed);
  const half = [12, 8, 10];
  const world = await backend.createWorld({ ...SPACE, track: trackOf(room([0, 0, 0], half)), maxBodies: count });
  for (let i = 0; i < count; i++) {
    const velocity = scale(anyDirection(random), 60);
    world.spawn(ball(anywhere(random, 7), random.between(0.1, 0.15), { velocity, ...rest(random) }));
  }
  await run(world, steps);
  const bodies = await world.readBodies();
  world.destroy();
  return count - bodies.filter(({ position }) => position.every((x, k) => Math.abs(x) < half[k])).length;
}

/** Each backend takes one step from the same state, at every tenth step of a crowd's fall. Returns the worst. */
export async function twinDifference(cpu, gpu, defs) {
  const options = { ...PEN, maxBodies: defs.length };
  const stepped = async (backend, states, steps) => {
    const world = await backend.createWorld(options);
    for (const [i, def] of defs.entries()) world.spawn({ ...def, ...states[i] });
    const [report] = await run(world, steps);
    const bodies = await world.readBodies();
    world.destroy();
    return { bodies, report };
  };
  const differences = [];
  let [states, contacts] = [[], 0];
  for (let round = 0; round < 8; round++) {
    states = (await stepped(cpu, states, 10)).bodies;
    const [reference, twin] = [await stepped(cpu, states, 1), await stepped(gpu, states, 1)];
    contacts += reference.report.contacts;
    for (const [i, { position, velocity, angularVelocity }] of reference.bodies.entries()) {
      const other = twin.bodies[i];
      const spin = distance(angularVelocity, other.angularVelocity) / 2;
      differences.push(Math.max(distance(velocity, other.velocity), spin, 10 * distance(position, other.position)));
    }
  }
  expect(contacts).toBeGreaterThan(2 * defs.length);
  return Math.max(...differences);
}
