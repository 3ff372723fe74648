import type { Gpu } from '../../gpu/device.ts';
import { compileKernel, type Kernel } from '../../gpu/kernel.ts';
import { linkShader } from '../../gpu/shader.ts';
import { PHYSICS_SHADERS } from '../shaders.ts';
import type { LayerData } from '../world/stepper.ts';
import { KERNEL_CONSTANTS } from './constants.ts';
import type { GpuLayer } from './layer.ts';

/** The entry points of each file in `shaders/physics`. */
const ENTRIES = {
  'broadphase/build-grid': ['computeBounds', 'sizeCells', 'buildGrid'],
  'broadphase/find-pairs': ['findPairs', 'wakeIslands'],
  'broadphase/filter-pairs': ['filterPairs', 'filterMembers'],
  'broadphase/cap-pairs': ['capPairs'],
  'broadphase/load': ['measureLoad'],
  'narrowphase/track-shapes': ['collideTrackShapes'],
  'narrowphase/collide': ['collideSpheres', 'collideBalls', 'collideConvex'],
  'narrowphase/seams': ['hideSeams'],
  'solver/prepare-bodies': ['prepareBodies'],
  'solver/bounce': ['claimImpacts', 'bounce'],
  'solver/warm-start': ['warmStart', 'finishContacts', 'storeImpulses'],
  'solver/velocities': ['startBodies', 'solveContacts', 'solveBodies'],
  'solver/positions': ['pushContacts', 'pushBodies'],
  'solver/joints': ['linkJoints', 'prepareJoints', 'solveJoints', 'finishJoints', 'pushJoints'],
  'solver/islands': ['sleepIslands'],
  'continuous/lone-balls': ['moveLoneBalls'],
  'continuous/integrate': ['integrate'],
  'continuous/sweep-deflected': ['sweepDeflected', 'stopDeflected'],
  'compound/piles': ['preparePiles', 'poseMembers'],
  'compound/merge': ['queueJoiners', 'placeJoiners', 'merge'],
  'query/phantoms': ['findVisits'],
  'query/casts': ['castShapes', 'sight'],
  'query/events': ['countEvents', 'listEvents'],
  'query/poses': ['writePoses'],
};

export interface Kernels {
  readonly workgroup: number;
  readonly byName: Readonly<Record<string, Kernel>>;
}

type LayerCode = Pick<GpuLayer<LayerData>, 'shaders' | 'constants' | 'kernels'>;

async function compile(device: GPUDevice, layer: LayerCode, workgroup: number): Promise<Kernels> {
  const constants = { ...KERNEL_CONSTANTS, ...layer.constants, WORKGROUP: workgroup };
  const shaders = { ...PHYSICS_SHADERS, ...layer.shaders };
  const own = Object.entries(ENTRIES).map(([file, names]) => [`physics/${file}.wgsl`, names] as const);
  const kernels = [...own, ...Object.entries(layer.kernels)].flatMap(([file, names]) => {
    const source = linkShader(shaders, file, constants);
    return names.map(async (name) => [name, await compileKernel(device, source, name)]);
  });
  // A process that ends while Dawn is still compiling can crash, so a failure waits for the rest.
  await Promise.allSettled(kernels);
  return { workgroup, byName: Object.fromEntries(await Promise.all(kernels)) };
}

const compiled = new WeakMap<GPUDevice, { layer: LayerCode; workgroup: number; kernels: Promise<Kernels> }[]>();

/** Compiles once for each device, layer and workgroup size. */
export function kernelsFor({ device, wait }: Gpu, layer: LayerCode, workgroup: number): Promise<Kernels> {
  const known = compiled.get(device) ?? [];
  const found = known.find((entry) => entry.layer === layer && entry.workgroup === workgroup);
  if (found) return found.kernels;
  const kernels = wait(compile(device, layer, workgroup));
  compiled.set(device, [...known, { layer, workgroup, kernels }]);
  return kernels;
}
