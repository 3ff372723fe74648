// The three adapters that the targets name. Each is opened once, on first use.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../src/base/errors.ts';
import { type Gpu, NoAdapterError } from '../src/gpu/device.ts';
import { openNodeGpu } from '../src/gpu/node.ts';

const OWN_PREFIX = fileURLToPath(new URL('../.cache/lavapipe', import.meta.url));
const PACKAGE = 'mesa-lavapipe>=26,<27';
const GIVEN_DRIVERS = process.env.VK_ICD_FILENAMES;
const opened: Gpu[] = [];

/** The adapter whose name contains `name`, among these Vulkan drivers or else the usual ones. */
async function open(drivers: string | undefined, name?: string): Promise<Gpu | null> {
  if (drivers) process.env.VK_ICD_FILENAMES = drivers;
  else delete process.env.VK_ICD_FILENAMES;
  const gpu = await openNodeGpu(name).catch((error: unknown) => {
    if (error instanceof NoAdapterError || error instanceof InputError) return null;
    throw error;
  });
  if (gpu) opened.push(gpu);
  return gpu;
}

/** Throws on any WebGPU error so far: a shader that does not run is very fast. */
export function checkAdapters(): void {
  for (const gpu of opened) gpu.check();
}

function lavapipeDrivers(prefix: string | undefined): string[] {
  const folder = join(prefix ?? OWN_PREFIX, 'share/vulkan/icd.d');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.startsWith('lvp_icd')).map((file) => join(folder, file));
}

async function findLavapipe(): Promise<Gpu | null> {
  const installed = [OWN_PREFIX, process.env.CONDA_PREFIX, '/usr'].flatMap(lavapipeDrivers);
  for (const drivers of new Set(GIVEN_DRIVERS ? [GIVEN_DRIVERS, ...installed] : installed)) {
    const gpu = await open(drivers, 'llvmpipe');
    if (gpu && Number(/Mesa (\d+)/.exec(gpu.adapter)?.[1]) >= 26) return gpu;
  }
  return null;
}

function installLavapipe(): void {
  const args = ['create', '--yes', '--prefix', OWN_PREFIX, '--override-channels', '--channel', 'conda-forge', PACKAGE];
  for (const tool of ['micromamba', 'mamba', 'conda']) {
    if (spawnSync(tool, ['--version']).status !== 0) continue;
    console.error(`Installing lavapipe 26 from conda-forge into ${OWN_PREFIX}`);
    spawnSync(tool, args, { stdio: ['ignore', 'ignore', 'inherit'] });
    return;
  }
}

async function openLavapipe(): Promise<Gpu> {
  const found = await findLavapipe();
  if (found) return found;
  installLavapipe();
  const installed = await findLavapipe();
  if (installed) return installed;
  throw new NoAdapterError(
    'No lavapipe 26. Install micromamba and the Vulkan loader, or name its lvp_icd file in VK_ICD_FILENAMES.',
  );
}

async function openSwiftShader(): Promise<Gpu> {
  const gpu = (await open(GIVEN_DRIVERS, 'swiftshader')) ?? (await open(undefined, 'swiftshader'));
  if (gpu) return gpu;
  throw new NoAdapterError('No SwiftShader. Install Chromium, which carries it, and the Vulkan loader.');
}

/** Null on a machine with no GPU. */
async function openHardware(): Promise<Gpu | null> {
  const gpu = await open(GIVEN_DRIVERS);
  return gpu?.software ? null : gpu;
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

export const lavapipe = once(openLavapipe);
export const swiftShader = once(openSwiftShader);
export const hardware = once(openHardware);
