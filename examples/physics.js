// Drops 100 balls on a floor, and prints the mean height at which they come to rest.
// In a page, take the adapter from `navigator.gpu` instead. docs/physics.md describes the rest.
import { cpuBackend, gpuBackend, openGpu } from 'pileup-kart/physics';
import { create, globals } from 'webgpu';

Object.assign(globalThis, globals);
// Dawn frees an instance that JavaScript no longer holds, so this one is kept to the end.
globalThis.dawn = create([]);
const adapter = await globalThis.dawn.requestAdapter();
const backend = adapter ? gpuBackend(await openGpu(adapter)) : cpuBackend();
console.error(`Stepping on: ${backend.adapter}`);

const corner = (angle) => [100 * Math.sin(angle), 0, 100 * Math.cos(angle)];
const track = {
  vertices: [0, 2, 4].map(corner),
  triangles: [[0, 1, 2]],
  materials: [{ tag: 'floor', friction: 0.8, restitution: 0.4 }],
};
const world = await backend.createWorld({ track, maxBodies: 100 });
for (let i = 0; i < 100; i++) {
  world.spawn({ shape: { kind: 'sphere', radius: 0.3 }, position: [i % 10, 1 + i / 50, Math.floor(i / 10)] });
}

while (world.tick < 180) {
  await world.whenReady();
  world.step();
}

const balls = await world.readBodies();
const height = balls.reduce((sum, ball) => sum + ball.position[1], 0) / balls.length;
world.destroy();
// Dawn keeps the event loop alive.
process.stdout.write(`${height.toFixed(2)}\n`, () => process.exit());
