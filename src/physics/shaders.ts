import { type ShaderConstants, shaderFiles } from '../gpu/shader.ts';
import { FLAG } from './flags.ts';

export const PHYSICS_SHADERS = shaderFiles(
  import.meta.glob<string>('../shaders/physics/*.wgsl', { query: '?raw', import: 'default', eager: true }),
);

/** Everything that the physics shaders take from TypeScript. */
export const PHYSICS_CONSTANTS: ShaderConstants = { ...FLAG };
