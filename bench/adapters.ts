// The adapters that the targets name.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../src/base/errors.ts';
import { adapterName, type Gpu, isSoftware, NoAdapterError } from '../src/gpu/device.ts';
import { openNodeGpu } from '../src/gpu/node.ts';

const OWN_PREFIX = fileURLToPath(new URL('../.cache/lavapipe', import.meta.url));
const PROBE = fileURLToPath(new URL('probe.js', import.meta.url));
const PACKAGE = 'mesa-lavapipe>=26,<27';
const GIVEN_DRIVERS = process.env.VK_ICD_FILENAMES || undefined;

/** The best adapter among these Vulkan drivers, or else the system's, without loading any of them. */
function probe(drivers: string | undefined): GPUAdapter | null {
  const env = { ...process.env, VK_ICD_FILENAMES: drivers };
  const { status, stdout } = spawnSync(process.execPath, [PROBE], { env, encoding: 'utf8' });
  const info = status === 0 ? JSON.parse(stdout) : null;
  return info && ({ info } as GPUAdapter);
}

function open(drivers: string | undefined, name?: string): Promise<Gpu> {
  if (drivers) process.env.VK_ICD_FILENAMES = drivers;
  else delete process.env.VK_ICD_FILENAMES;
  return openNodeGpu(name);
}

function lavapipeDrivers(prefix: string): string[] {
  const folder = join(prefix, 'share/vulkan/icd.d');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.startsWith('lvp_icd')).map((file) => join(folder, file));
}

function findLavapipe(): string | undefined {
  const installed = [OWN_PREFIX, process.env.CONDA_PREFIX ?? OWN_PREFIX, '/usr'].flatMap(lavapipeDrivers);
  return [...new Set(GIVEN_DRIVERS ? [GIVEN_DRIVERS, ...installed] : installed)].find((drivers) => {
    const adapter = probe(drivers);
    return adapter && Number(/llvmpipe.*Mesa (\d+)/.exec(adapterName(adapter))?.[1]) >= 26;
  });
}

function installLavapipe(): string | undefined {
  const tool = ['micromamba', 'mamba', 'conda'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!tool || process.platform !== 'linux') return;
  console.error(`Installing lavapipe 26 from conda-forge into ${OWN_PREFIX}`);
  const args = ['create', '--yes', '--prefix', OWN_PREFIX, '--override-channels', '--channel', 'conda-forge', PACKAGE];
  spawnSync(tool, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  return findLavapipe();
}

async function lavapipe(): Promise<Gpu | string> {
  const drivers = findLavapipe() ?? installLavapipe();
  if (drivers) return open(drivers, 'llvmpipe');
  return 'no lavapipe 26. Install micromamba and the Vulkan loader, or choose another with `--adapter`';
}

async function swiftShader(): Promise<Gpu | string> {
  for (const drivers of new Set([GIVEN_DRIVERS, undefined])) {
    try {
      return await open(drivers, 'swiftshader');
    } catch (error) {
      if (!(error instanceof NoAdapterError || error instanceof InputError)) throw error;
    }
  }
  return 'no SwiftShader. Install Chromium, which carries it, and the Vulkan loader';
}

function hasHardware(): boolean {
  const adapter = probe(GIVEN_DRIVERS);
  return adapter !== null && !isSoftware(adapter);
}

const hardware = async (): Promise<Gpu | string> =>
  hasHardware() ? open(GIVEN_DRIVERS) : 'no GPU here. Run `npm run bench -- hardware` on one';

/** In the order of opening: conda-forge's driver must load before the system's. */
const OPENERS = { lavapipe, swiftShader, hardware };

/** `best` is hardware where there is some, and else lavapipe. */
export type AdapterKind = keyof typeof OPENERS | 'best';

/** Opens each kind, or says why it cannot. With a `name`, the adapter of that name stands in for them all. */
export async function openAdapters(kinds: AdapterKind[], name?: string): Promise<(Gpu | string)[]> {
  if (name !== undefined) return Array(kinds.length).fill(await open(GIVEN_DRIVERS, name));
  const wanted = kinds.map((kind) => (kind !== 'best' ? kind : hasHardware() ? 'hardware' : 'lavapipe'));
  const opened: (Gpu | string)[] = [];
  for (const [kind, opener] of Object.entries(OPENERS)) {
    const users = [...wanted.keys()].filter((index) => wanted[index] === kind);
    const gpu = users.length > 0 ? await opener() : '';
    for (const index of users) opened[index] = gpu;
  }
  return opened;
}
