/** Indexed triangles, counter-clockwise seen from outside. Their backs are not drawn. */
export interface Mesh {
  /** `VERTEX.words` floats a vertex; the packed fields hold raw bits. */
  readonly vertices: Float32Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
  /** `array<Motion>` of `render/motion.wgsl`. The first stands still. */
  readonly motions: Float32Array<ArrayBuffer>;
}

/** Where each field of a vertex lies, in 32-bit words. */
export const VERTEX = {
  position: 0,
  /** Four signed bytes: the normal, and 1 where it is tinted. */
  normal: 3,
  /** Four bytes: sRGB and glow. */
  color: 4,
  /** Four bytes: sRGB and gloss. */
  color2: 5,
  uv: 6,
  /** The pattern in the low byte, the index of its motion above. */
  style: 8,
  words: 9,
} as const;

/** A motion is three vec4f: pivot and amount, axis and speed, kind, phase, bin and copy. */
export const MOTION_WORDS = 12;
export const MOTION_AT = { pivot: 0, amount: 3, kind: 8, bin: 10, copy: 11 } as const;

export const MOTION = { still: 0, sway: 1, bob: 2, spin: 3, swing: 4, wheel: 5, steered: 6 } as const;

export const VERTEX_LAYOUT: GPUVertexBufferLayout = {
  arrayStride: VERTEX.words * 4,
  attributes: [
    { shaderLocation: 0, offset: VERTEX.position * 4, format: 'float32x3' },
    { shaderLocation: 1, offset: VERTEX.normal * 4, format: 'snorm8x4' },
    { shaderLocation: 2, offset: VERTEX.color * 4, format: 'unorm8x4' },
    { shaderLocation: 3, offset: VERTEX.color2 * 4, format: 'unorm8x4' },
    { shaderLocation: 4, offset: VERTEX.uv * 4, format: 'float32x2' },
    { shaderLocation: 5, offset: VERTEX.style * 4, format: 'uint32' },
  ],
};
