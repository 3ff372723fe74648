import type { Gpu } from '../../gpu/device.ts';
import { compileKernel, type Kernel } from '../../gpu/kernel.ts';
import { linkShader } from '../../gpu/shader.ts';
import { PHYSICS_SHADERS } from '../shaders.ts';
import { KERNEL_CONSTANTS } from './constants.ts';

/** The entry points of each file in `shaders/physics/stages`. */
const ENTRIES = {
  orders: ['carryOutOrders'],
  settle: ['settle'],
  prepare: ['prepare', 'placeBlasts'],
  pose: ['poseMembers'],
  bin: ['bin', 'sizeCells', 'file'],
  neighbours: ['neighbours'],
  search: ['search', 'searchMembers'],
  strikes: ['strikes'],
  roll: ['roll'],
  ground: ['ground'],
  'ground-shapes': ['groundShapes'],
  ration: ['ration'],
  collide: ['collideSpheres', 'collideBalls', 'collideConvex'],
  bounce: ['bouncePairs', 'rebound', 'prime'],
  solve: ['solve', 'gather', 'remember'],
  merge: ['seat', 'merge'],
  move: ['moveBodies'],
  karts: ['finishKarts'],
  guard: ['guard', 'halt'],
  casts: ['castProbes', 'sight'],
  news: ['tally', 'report'],
  load: ['measureLoad'],
} as const;

export type KernelName = (typeof ENTRIES)[keyof typeof ENTRIES][number];

export interface Kernels {
  readonly workgroup: number;
  readonly byName: Readonly<Record<KernelName, Kernel>>;
}

async function compile(device: GPUDevice, workgroup: number): Promise<Kernels> {
  const constants = { ...KERNEL_CONSTANTS, WORKGROUP: workgroup };
  const kernels = Object.entries(ENTRIES).flatMap(([file, names]) => {
    const source = linkShader(PHYSICS_SHADERS, `physics/stages/${file}.wgsl`, constants);
    return names.map(async (name) => [name, await compileKernel(device, source, name)]);
  });
  // A process that ends while Dawn is still compiling can crash, so a failure waits for the rest.
  await Promise.allSettled(kernels);
  return { workgroup, byName: Object.fromEntries(await Promise.all(kernels)) };
}

const compiled = new WeakMap<GPUDevice, Map<number, Promise<Kernels>>>();

/** Compiles once for each device and workgroup size. */
export function kernelsFor({ device, wait }: Gpu, workgroup: number): Promise<Kernels> {
  const sizes = compiled.get(device) ?? new Map<number, Promise<Kernels>>();
  const kernels = sizes.get(workgroup) ?? wait(compile(device, workgroup));
  compiled.set(device, sizes.set(workgroup, kernels));
  return kernels;
}
