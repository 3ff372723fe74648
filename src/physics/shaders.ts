import { type ShaderConstants, shaderFiles } from '../gpu/shader.ts';
import { FLAG } from './flags.ts';

export const PHYSICS_SHADERS = shaderFiles(
  import.meta.glob<string>('../shaders/physics/**/*.wgsl', { query: '?raw', import: 'default', eager: true }),
);

/** What a shader needs that includes `physics/body.wgsl`. */
export const PHYSICS_CONSTANTS: ShaderConstants = { ...FLAG };
