// Every pipeline of a tier, compiled once for each device.
import { type GroupLayout, groupLayout } from '../../gpu/bindings.ts';
import { compileKernel } from '../../gpu/kernel.ts';
import { declarationsOf, resourcesOf } from '../../gpu/reflect.ts';
import { VERTEX_LAYOUT } from '../mesh/format.ts';
import type { Tier } from '../tiers.ts';
import { linkerFor } from './shaders.ts';

export const DEPTH_FORMAT = 'depth32float';
export const SHADOW_FORMAT = 'depth16unorm';
export const BLOOM_FORMAT = 'rgba16float';
export const OCCLUSION_FORMAT = 'rg8unorm';

/** The shaders of the pass that draws the world. They share their three bind groups. */
const WORLD_SHADERS = ['scenery', 'kart', 'body', 'sky', 'sprites'];

const DEPTH_USES = {
  writes: { depthCompare: 'greater-equal', depthWriteEnabled: true },
  tests: { depthCompare: 'greater-equal', depthWriteEnabled: false },
  matches: { depthCompare: 'equal', depthWriteEnabled: false },
} as const;

/** How one of them is drawn. */
interface WorldStage {
  depth: keyof typeof DEPTH_USES;
  /** It draws a mesh. */
  solid?: boolean;
  /** Entry points. */
  vertex?: string;
  fragment?: string;
  target?: Omit<GPUColorTargetState, 'format'>;
}

const ONE_PASS: WorldStage = { solid: true, depth: 'writes' };
const PRE_PASS: WorldStage = { ...ONE_PASS, vertex: 'coverMain', fragment: 'coverSamples', target: { writeMask: 0 } };
const AFTER_PRE_PASS: WorldStage = { solid: true, depth: 'matches' };

function bindLayouts(device: GPUDevice, link: (file: string) => string) {
  const { VERTEX, FRAGMENT } = GPUShaderStage;
  const declared = (group: number, ...files: string[]) =>
    files.flatMap((file) => resourcesOf(declarationsOf(link(file)))).filter((variable) => variable.group === group);
  return {
    view: groupLayout(device, 'view', VERTEX | FRAGMENT, declared(0, 'bindings'), ['view']),
    geometry: groupLayout(device, 'geometry', VERTEX, declared(1, ...WORLD_SHADERS)),
    maps: groupLayout(device, 'maps', FRAGMENT, declared(2, ...WORLD_SHADERS)),
    filter: groupLayout(device, 'filter', FRAGMENT, declared(0, 'bloom')),
    occlusion: groupLayout(device, 'occlusion', FRAGMENT, declared(1, 'occlusion')),
    finish: groupLayout(device, 'finish', FRAGMENT, declared(1, 'finish')),
  };
}

async function awaitAll<T extends Record<string, unknown>>(pending: T): Promise<{ [K in keyof T]: Awaited<T[K]> }> {
  const values = await Promise.all(Object.values(pending));
  return Object.fromEntries(Object.keys(pending).map((key, i) => [key, values[i]])) as {
    [K in keyof T]: Awaited<T[K]>;
  };
}

function compile(device: GPUDevice, tier: Tier, format: GPUTextureFormat) {
  const link = linkerFor(tier);
  const modules = new Map<string, GPUShaderModule>();
  const moduleOf = (label: string): GPUShaderModule => {
    const made = modules.get(label) ?? device.createShaderModule({ label, code: link(label) });
    modules.set(label, made);
    return made;
  };
  const layouts = bindLayouts(device, link);
  const layoutOf = (...groups: GroupLayout[]) =>
    device.createPipelineLayout({ bindGroupLayouts: groups.map(({ layout }) => layout) });

  const kernel = (name: string, entry = 'main') => compileKernel(device, link(name), entry, `${name} ${entry}`);
  const drawn = (name: string, { vertex = 'vertexMain', fragment = 'fragmentMain', ...stage }: WorldStage) =>
    device.createRenderPipelineAsync({
      label: `${name} ${fragment}`,
      layout: layoutOf(layouts.view, layouts.geometry, layouts.maps),
      vertex: { module: moduleOf(name), entryPoint: vertex, buffers: stage.solid ? [VERTEX_LAYOUT] : [] },
      fragment: { module: moduleOf(name), entryPoint: fragment, targets: [{ format, ...stage.target }] },
      primitive: { cullMode: stage.solid ? 'back' : 'none' },
      depthStencil: { format: DEPTH_FORMAT, ...DEPTH_USES[stage.depth] },
      multisample: { count: tier.samples },
    });
  const solids = (scenery: WorldStage, models = scenery) =>
    awaitAll({ scenery: drawn('scenery', scenery), karts: drawn('kart', models), bodies: drawn('body', models) });
  const shadow = (name: string) =>
    device.createRenderPipelineAsync({
      label: `${name} shadow`,
      layout: layoutOf(layouts.view, layouts.geometry),
      vertex: { module: moduleOf(name), entryPoint: 'depthMain', buffers: [VERTEX_LAYOUT] },
      depthStencil: {
        format: SHADOW_FORMAT,
        depthCompare: 'less',
        depthWriteEnabled: true,
        depthBias: 2,
        depthBiasSlopeScale: 1.2,
      },
    });
  const screen = (name: string, entryPoint: string, target: GPUColorTargetState, ...groups: GroupLayout[]) =>
    device.createRenderPipelineAsync({
      label: `${name} ${entryPoint}`,
      layout: layoutOf(...groups),
      vertex: { module: moduleOf(name) },
      fragment: { module: moduleOf(name), entryPoint, targets: [target] },
    });
  const premultiplied: GPUBlendState = {
    color: { dstFactor: 'one-minus-src-alpha' },
    alpha: { operation: 'reverse-subtract', srcFactor: 'constant', dstFactor: 'one' },
  };
  const added: GPUBlendState = { color: { dstFactor: 'one' }, alpha: {} };

  return awaitAll({
    layouts,
    pose: kernel('pose'),
    props: kernel('props'),
    camera: kernel('camera'),
    marks: kernel('marks'),
    emit: kernel('emit'),
    cullScenery: kernel('cull-scenery'),
    count: kernel('cull-instances', 'count'),
    stack: kernel('cull-instances', 'stack'),
    fill: kernel('cull-instances', 'fill'),
    // Lighting at vertices leaves a pixel too little work to be worth a pre-pass.
    prePass: tier.rich ? solids(PRE_PASS) : null,
    solids: tier.rich ? solids(AFTER_PRE_PASS) : solids(ONE_PASS, { ...ONE_PASS, fragment: 'coverAndShade' }),
    sky: drawn('sky', { depth: 'tests' }),
    sprites: drawn('sprites', { depth: 'tests', target: { blend: premultiplied } }),
    shadows: tier.rich ? awaitAll({ scenery: shadow('scenery'), karts: shadow('kart'), bodies: shadow('body') }) : null,
    stretch: tier.rich ? null : screen('bloom', 'stretch', { format }, layouts.filter),
    post: tier.rich
      ? awaitAll({
          gather: screen('bloom', 'gather', { format: BLOOM_FORMAT }, layouts.filter),
          shrink: screen('bloom', 'shrink', { format: BLOOM_FORMAT }, layouts.filter),
          spread: screen('bloom', 'spread', { format: BLOOM_FORMAT, blend: added }, layouts.filter),
          finish: screen('finish', 'fragmentMain', { format }, layouts.view, layouts.finish),
        })
      : null,
    occlusion: tier.depthEffects
      ? screen('occlusion', 'fragmentMain', { format: OCCLUSION_FORMAT }, layouts.view, layouts.occlusion)
      : null,
  });
}

export type Programs = Awaited<ReturnType<typeof compile>>;

const compiled = new WeakMap<GPUDevice, Map<string, Promise<Programs>>>();

export function programsFor(device: GPUDevice, tier: Tier, format: GPUTextureFormat): Promise<Programs> {
  const cache = compiled.get(device) ?? new Map<string, Promise<Programs>>();
  compiled.set(device, cache);
  const key = JSON.stringify([tier, format]);
  const programs = cache.get(key) ?? compile(device, tier, format);
  cache.set(key, programs);
  return programs;
}
