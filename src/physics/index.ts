// The public surface of `pileup-kart/physics`.
export type { Quat, Vec3 } from '../base/vector.ts';
export { type Gpu, openGpu } from '../gpu/device.ts';
export { cpuBackend, gpuBackend } from './backends.ts';
export type { BodyDef, BodyState, Handle, PileState, Placement, Role, Shape } from './bodies.ts';
export { LAYER } from './bodies.ts';
export type { Cast, Command } from './commands.ts';
export type { KartControls, KartDef, KartState } from './karts.ts';
export type { Material, TrackMesh } from './materials.ts';
export type { CastHit, Overflows, Report, Sighting, WorldEvent } from './report.ts';
export type { WorldOptions, WorldSettings } from './settings.ts';
export type { Backend, World } from './world.ts';
