// WebGPU in Node, through Dawn. The page never imports this file.
import { existsSync } from 'node:fs';
import { InputError } from '../base/errors.ts';
import { adapterName, type Gpu, isSoftware, NoAdapterError, openGpu } from './device.ts';
import { napUntil } from './nap.ts';

/** Chromium and its relatives ship SwiftShader, a Vulkan driver that runs on the CPU. */
const BROWSER_FOLDERS = [
  '/usr/lib/chromium',
  '/usr/lib/chromium-browser',
  '/usr/lib64/chromium-browser',
  '/opt/google/chrome',
  '/opt/microsoft/msedge',
  '/snap/chromium/current/usr/lib/chromium-browser',
];

const GPU_DEVICES = ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'];

/** Dawn frees an instance that JavaScript no longer holds, even under a live device. */
const instances: GPU[] = [];

async function requestAdapter(driver: string | undefined): Promise<GPUAdapter[]> {
  if (driver) process.env.VK_ICD_FILENAMES = driver;
  else delete process.env.VK_ICD_FILENAMES;
  const { create, globals } = await import('webgpu');
  Object.assign(globalThis, globals);
  // Dawn would round time stamps to 66 µs, as a browser must.
  const instance = create(['disable-dawn-features=timestamp_quantization']);
  instances.push(instance);
  const found = [
    await instance.requestAdapter({ powerPreference: 'high-performance' }),
    await instance.requestAdapter({ powerPreference: 'low-power' }),
  ];
  return found.filter((adapter) => adapter !== null);
}

/**
 * Opens the system's best adapter, or the one whose name contains `name`. With no hardware it takes a browser's
 * SwiftShader, unless `VK_ICD_FILENAMES` already names the drivers to use.
 */
export async function openNodeGpu(name?: string): Promise<Gpu> {
  const named = process.env.VK_ICD_FILENAMES;
  const software = BROWSER_FOLDERS.map((folder) => `${folder}/vk_swiftshader_icd.json`).filter(existsSync);
  const seen = new Set<string>();
  // Asking the system's drivers on a machine with no GPU only fills the terminal with their complaints.
  const bare = process.platform === 'linux' && !GPU_DEVICES.some(existsSync);
  const drivers = bare ? [...software, undefined] : [undefined, ...software];
  for (const driver of named ? [named] : drivers) {
    for (const adapter of await requestAdapter(driver)) {
      if (
        adapterName(adapter)
          .toLowerCase()
          .includes(name?.toLowerCase() ?? '')
      )
        return { ...(await openGpu(adapter)), ...(isSoftware(adapter) && { wait: napUntil }) };
      seen.add(adapterName(adapter));
    }
  }
  if (seen.size > 0) throw new InputError(`--adapter: none is named "${name}"; found ${[...seen].join('; ')}`);
  throw new NoAdapterError(
    named
      ? `No WebGPU adapter in VK_ICD_FILENAMES (${named}). Unset it, or name a working Vulkan driver.`
      : 'No WebGPU adapter. Install a GPU driver, or Chromium and the Vulkan loader for a software one, or pass --backend cpu.',
  );
}
