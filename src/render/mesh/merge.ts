import { type Mesh, MOTION_WORDS, VERTEX } from './format.ts';

/** Where one of the merged meshes went. */
export interface Span {
  firstIndex: number;
  indexCount: number;
  firstMotion: number;
  motionCount: number;
}

/** Joins meshes into one, so that they share buffers. */
export function mergeMeshes(meshes: readonly Mesh[]): { mesh: Mesh; spans: Span[] } {
  const total = (part: keyof Mesh) => meshes.reduce((sum, mesh) => sum + mesh[part].length, 0);
  const bits = new Uint32Array(total('vertices'));
  const indices = new Uint32Array(total('indices'));
  const motions = new Float32Array(total('motions'));
  let [firstWord, firstIndex, firstMotion] = [0, 0, 0];
  const spans = meshes.map((mesh) => {
    const words = mesh.vertices.length;
    bits.set(new Uint32Array(mesh.vertices.buffer, mesh.vertices.byteOffset, words), firstWord);
    for (let at = firstWord; at < firstWord + words; at += VERTEX.words) bits[at + VERTEX.style] += firstMotion << 8;
    for (let i = 0; i < mesh.indices.length; i++) indices[firstIndex + i] = mesh.indices[i] + firstWord / VERTEX.words;
    motions.set(mesh.motions, firstMotion * MOTION_WORDS);
    const motionCount = mesh.motions.length / MOTION_WORDS;
    const span = { firstIndex, indexCount: mesh.indices.length, firstMotion, motionCount };
    firstWord += words;
    firstIndex += span.indexCount;
    firstMotion += motionCount;
    return span;
  });
  return { mesh: { vertices: new Float32Array(bits.buffer), indices, motions }, spans };
}
