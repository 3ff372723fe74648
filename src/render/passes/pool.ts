export type Usage = 'STORAGE' | 'UNIFORM' | 'VERTEX' | 'INDEX' | 'INDIRECT' | 'COPY_SRC';
export type Resource = GPUBuffer | GPUTextureView | GPUSampler | GPUBufferBinding;

/** Makes labelled buffers and textures, and destroys them together. */
export class Pool {
  readonly device: GPUDevice;
  readonly #owned: { destroy(): void }[] = [];

  constructor(device: GPUDevice) {
    this.device = device;
  }

  /** `contents` is its size in bytes, or what it starts with. */
  buffer(label: string, contents: number | ArrayBufferView<ArrayBuffer>, ...uses: Usage[]): GPUBuffer {
    const size = Math.max(typeof contents === 'number' ? contents : contents.byteLength, 4);
    const usage = uses.reduce<number>((bits, use) => bits | GPUBufferUsage[use], GPUBufferUsage.COPY_DST);
    const buffer = this.keep(this.device.createBuffer({ label, size, usage }));
    if (typeof contents !== 'number') this.device.queue.writeBuffer(buffer, 0, contents);
    return buffer;
  }

  /** A texture to draw into and then read. */
  target(label: string, size: number[], format: GPUTextureFormat, sampleCount = 1): GPUTextureView {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    return this.keep(this.device.createTexture({ label, size, format, sampleCount, usage })).createView({ label });
  }

  keep<T extends { destroy(): void }>(thing: T): T {
    this.#owned.push(thing);
    return thing;
  }

  /** Binds each resource at its index, leaving out the nulls. */
  bind(label: string, layout: GPUBindGroupLayout, resources: readonly (Resource | null)[]): GPUBindGroup {
    const entries = resources.flatMap((resource, binding) =>
      resource ? [{ binding, resource: 'mapAsync' in resource ? { buffer: resource } : resource }] : [],
    );
    return this.device.createBindGroup({ label, layout, entries });
  }

  /** Binds a compute pipeline to its resources. The result dispatches so many workgroups. */
  kernel(pipeline: GPUComputePipeline, resources: readonly (Resource | null)[]): Kernel {
    const group = this.bind(pipeline.label, pipeline.getBindGroupLayout(0), resources);
    return (pass, x, y = 1) => {
      if (x === 0) return;
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(Math.min(Math.ceil(x), ROW_GROUPS), y, Math.ceil(x / ROW_GROUPS));
    };
  }

  destroy(): void {
    for (const thing of this.#owned.splice(0)) thing.destroy();
  }
}

export type Kernel = (pass: GPUComputePassEncoder, x: number, y?: number) => void;

/** Invocations in a workgroup of the kernels that take one thing each. */
export const WORKGROUP = 64;
/** WebGPU's most along one axis. Further workgroups continue along z. */
export const ROW_GROUPS = 65535;
