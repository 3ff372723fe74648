/** A compute pipeline, and the names of the buffers that it needs. */
export interface Kernel {
  readonly pipeline: GPUComputePipeline;
  readonly bindings: readonly { binding: number; name: string }[];
}

const FUNCTION = /^(?:@.*\n)?fn (\w+)\([\s\S]*?^\}\n/gm;
const BUFFER = /@binding\((\d+)\) var<(\w+)(?:, (\w+))?> (\w+)/g;

/** Drops the functions that an entry point cannot reach. Returns what is left, and the names that it mentions. */
function prune(source: string, entry: string): { code: string; names: Set<string> } {
  const bare = source.replace(/\r|\/\/.*/g, '');
  const functions = new Map([...bare.matchAll(FUNCTION)].map(([text, name]) => [name, text]));
  const names = new Set([entry]);
  for (const name of names)
    for (const [word] of functions.get(name)?.matchAll(/(?<![.\w])[a-z]\w*/gi) ?? []) names.add(word);
  return { code: bare.replace(FUNCTION, (text, name: string) => (names.has(name) ? text : '')), names };
}

/** Compiles one entry point of a linked shader, with a layout of just the buffers in group 0 that it reaches. */
export async function compileKernel(device: GPUDevice, source: string, entry: string): Promise<Kernel> {
  const { code, names } = prune(source, entry);
  const bindings = [...code.matchAll(BUFFER)]
    .filter(([, , , , name]) => names.has(name))
    .map(([, binding, space, access, name]) => {
      const storage = access === 'read' ? 'read-only-storage' : 'storage';
      return { binding: Number(binding), name, type: space === 'uniform' ? space : storage } as const;
    });
  const module = device.createShaderModule({ label: entry, code });
  const [error] = (await module.getCompilationInfo()).messages.filter(({ type }) => type === 'error');
  if (error) throw new Error(`WGSL, in ${entry}: ${error.message}\n${code.split('\n')[error.lineNum - 1]}`);
  const entries = bindings.map(({ binding, type }) => ({
    binding,
    visibility: GPUShaderStage.COMPUTE,
    buffer: { type },
  }));
  const bindGroupLayouts = [device.createBindGroupLayout({ label: entry, entries })];
  const pipeline = await device.createComputePipelineAsync({
    label: entry,
    layout: device.createPipelineLayout({ label: entry, bindGroupLayouts }),
    compute: { module, entryPoint: entry },
  });
  return { pipeline, bindings };
}

export function bindKernel(
  device: GPUDevice,
  { pipeline, bindings }: Kernel,
  buffers: Readonly<Record<string, GPUBufferBinding>>,
): GPUBindGroup {
  return device.createBindGroup({
    label: pipeline.label,
    layout: pipeline.getBindGroupLayout(0),
    entries: bindings.map(({ binding, name }) => ({ binding, resource: buffers[name] })),
  });
}
