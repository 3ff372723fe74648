// A welded mesh in flat arrays, from which the normals of its faces, edges and vertices are worked out when asked for.
// Corner 3t + k is the kth of triangle t, and names the edge from there to the triangle's next corner.
import { add, cross, dot, sub, unit, type Vec3 } from '../../base/vector.ts';
import { WELD } from './weld.ts';

/** The cosine above which two faces are in one plane, so that the seam between them is no edge. */
const COPLANAR = 1 - 1e-6;
/** The cosine under which a ridge is sharp enough for a box to be caught on it. */
const SHARP = 0.97;

export interface Edge {
  /** The average normal of its faces. */
  normal: Vec3;
  /** It is a sharp ridge or a rim. */
  sharp: boolean;
  /** It is no seam, and this is the first of its sides: the one that counts toward the normals of its ends. */
  counts: boolean;
}

export interface Triangle {
  /** Its first corner. */
  first: number;
  corners: Vec3[];
  normal: Vec3;
  material: number;
  /** Bit k is set where edge k, from corner k to the next, is sharp. */
  sharp: number;
}

const turn = (corner: number, by: number): number => corner - (corner % 3) + ((corner + by) % 3);

export class Surface {
  readonly count: number;
  /** For each corner, the next at the same vertex. They form a ring. */
  readonly around: Uint32Array;
  readonly #valences: Uint32Array;
  readonly #triangles = new Map<number, Triangle>();

  /** `vertices` has the index of each corner's vertex, whose place is three of `positions`. */
  constructor(
    private readonly positions: Float64Array,
    private readonly vertices: Uint32Array,
    readonly materials: Uint8Array,
  ) {
    this.count = materials.length;
    this.around = new Uint32Array(vertices.length);
    this.#valences = new Uint32Array(positions.length / 3);
    const firsts = new Uint32Array(this.#valences.length);
    for (const [corner, vertex] of vertices.entries()) {
      if (this.#valences[vertex]++ === 0) firsts[vertex] = corner;
      else this.around[corner] = this.around[firsts[vertex]];
      this.around[firsts[vertex]] = corner;
    }
  }

  pointAt(corner: number): Vec3 {
    const at = 3 * this.vertices[corner];
    return [this.positions[at], this.positions[at + 1], this.positions[at + 2]];
  }

  cornersOf(triangle: number): Vec3[] {
    return [this.pointAt(3 * triangle), this.pointAt(3 * triangle + 1), this.pointAt(3 * triangle + 2)];
  }

  normalOf(triangle: number): Vec3 {
    const [a, b, c] = this.cornersOf(triangle);
    return unit(cross(sub(b, a), sub(c, a)));
  }

  edgeAt(corner: number): Edge {
    const sides = this.#sidesOf(corner);
    const normals = sides.map((side) => this.normalOf(Math.floor(side / 3)));
    const own = normals[sides.indexOf(corner)];
    const fallsAway = (side: number, i: number) =>
      side === corner ||
      (dot(normals[i], own) < SHARP && dot(sub(this.pointAt(turn(side, 2)), this.pointAt(corner)), own) < WELD);
    const seam = sides.length > 1 && normals.every((normal) => dot(normal, normals[0]) > COPLANAR);
    return {
      normal: unit(normals.reduce(add), normals[0]),
      sharp: sides.every(fallsAway),
      counts: !seam && sides[0] === corner,
    };
  }

  /** The normals of the edges that meet at a corner's vertex, seams left out. */
  edgeNormalsAt(corner: number): Vec3[] {
    return this.#edgesAt(corner)
      .map((side) => this.edgeAt(side))
      .flatMap(({ normal, counts }) => (counts ? [normal] : []));
  }

  /** For the reference, which keeps the triangles that it has come near. */
  triangle(index: number): Triangle {
    const triangle = this.#triangles.get(index) ?? {
      first: 3 * index,
      corners: this.cornersOf(index),
      normal: this.normalOf(index),
      material: this.materials[index],
      sharp: [0, 1, 2].reduce((bits, k) => bits | (Number(this.edgeAt(3 * index + k).sharp) << k), 0),
    };
    this.#triangles.set(index, triangle);
    return triangle;
  }

  /** The edges that start or end at a corner's vertex, once for each face that they bound. */
  #edgesAt(corner: number): number[] {
    const edges = [corner, turn(corner, 2)];
    for (let other = this.around[corner]; other !== corner; other = this.around[other])
      edges.push(other, turn(other, 2));
    return edges;
  }

  /** The same edge in each face that has it, in order. The search is from the end with fewer faces, which is no fan's hub. */
  #sidesOf(corner: number): number[] {
    const { vertices } = this;
    const ends = [corner, turn(corner, 1)];
    const [near, far] = this.#valences[vertices[ends[0]]] <= this.#valences[vertices[ends[1]]] ? ends : ends.reverse();
    return this.#edgesAt(near)
      .filter((side) => vertices[side] === vertices[far] || vertices[turn(side, 1)] === vertices[far])
      .sort((a, b) => a - b);
  }
}
