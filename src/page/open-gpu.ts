import { type Gpu, NoAdapterError, openGpu } from '../gpu/device.ts';
import { within } from './deadline.ts';

/** A request for an adapter can hang after the GPU process has crashed. */
const ADAPTER_SECONDS = 8;

async function request(): Promise<Gpu> {
  if (!isSecureContext) {
    throw new NoAdapterError('Browsers offer WebGPU only to secure pages. Open this one over https, or on localhost.');
  }
  if (!navigator.gpu) {
    throw new NoAdapterError('This browser has no WebGPU. Open the game in a current Chrome, Chromium or Edge.');
  }
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (adapter) return openGpu(adapter);
  throw new NoAdapterError(
    'The browser has WebGPU, but offers no graphics adapter. Turn on hardware acceleration in its settings, or ' +
      'update the graphics driver. “pileup doctor” looks for the cause, and “pileup play --software” needs no GPU.',
  );
}

/** Rejects with a `NoAdapterError` that says what to do. */
export function openBrowserGpu(): Promise<Gpu> {
  const hung = new NoAdapterError('The graphics adapter does not answer. Close the browser and start it again.');
  return within(ADAPTER_SECONDS, request(), hung);
}
