/** A device, with what is known of its adapter and of its errors. */
export interface Gpu {
  readonly device: GPUDevice;
  /** The adapter's name, for reports. */
  readonly adapter: string;
  readonly software: boolean;
  /** Throws if the device has raised an error or was lost. WebGPU itself never throws for either. */
  check(): void;
  /** Wraps each long wait for the device. */
  wait<T>(result: Promise<T>): Promise<T>;
}

/** There is no WebGPU adapter to be had. The message says what to do. */
export class NoAdapterError extends Error {
  override name = 'NoAdapterError';
}

export function adapterName({ info }: GPUAdapter): string {
  const name = [info.device.replace(/-$/, ''), info.description].filter(Boolean).join(', ');
  return name || [info.vendor, info.architecture].filter(Boolean).join(' ') || 'unnamed adapter';
}

export function isSoftware(adapter: GPUAdapter): boolean {
  const names = `${adapterName(adapter)} ${adapter.info.architecture}`;
  return adapter.info.isFallbackAdapter || /swiftshader|llvmpipe|lavapipe|basic render/i.test(names);
}

/** Opens a device with WebGPU's default limits, except that buffers may be as large as the adapter allows. */
export async function openGpu(adapter: GPUAdapter): Promise<Gpu> {
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  const device = await adapter.requestDevice({
    label: 'pileup',
    requiredFeatures: adapter.features.has('timestamp-query') ? ['timestamp-query'] : [],
    requiredLimits: { maxBufferSize, maxStorageBufferBindingSize },
  });
  let failure: string | undefined;
  device.addEventListener('uncapturederror', ({ error }) => {
    failure ??= `WebGPU error: ${error.message}`;
  });
  device.lost.then(({ message }) => {
    failure ??= `The GPU device was lost: ${message}`;
  });
  return {
    device,
    adapter: adapterName(adapter),
    software: isSoftware(adapter),
    wait: (result) => result,
    check() {
      if (failure) throw new Error(failure);
    },
  };
}
