// How far apart two convex shapes are, and along what. A table by shape pair picks the test.
import {
  add,
  addScaled,
  clamp,
  cross,
  dot,
  length,
  lengthSq,
  rotate,
  scale,
  sub,
  unit,
  unrotate,
  type Vec3,
} from '../../base/vector.ts';
import { FLAG } from '../flags.ts';
import { coreDistance } from './gjk.ts';
import { AXES, best, faceNormals, moved, type Solid, support } from './solid.ts';

export interface Separation {
  /** From a to b. */
  normal: Vec3;
  /** Between the surfaces; negative when they overlap. */
  gap: number;
  /** On a's core. */
  point: Vec3;
}

/** m. Cores closer than this give no direction worth trusting. */
const TOO_CLOSE = 1e-3;
/** m. How far apart overlapping cores are set, to be measured. */
const STAND_OFF = 0.02;

export const coreGapAlong = (a: Solid, b: Solid, normal: Vec3): number =>
  dot(sub(support(b, scale(normal, -1)), support(a, normal)), normal);

/**
 * Any pair, by GJK. Overlapping cores are drawn apart along their shallowest face normal and measured again. Each
 * new normal is at least as shallow as the last, so repeating this descends to the least penetration.
 */
export function generalSeparation(a: Solid, b: Solid): Separation {
  const roundings = a.rounding + b.rounding;
  const direct = coreDistance(a, b);
  if (direct.distance >= TOO_CLOSE)
    return { normal: direct.normal, gap: direct.distance - roundings, point: direct.point };
  const axes = [...faceNormals(a), ...faceNormals(b).map((normal) => scale(normal, -1))];
  let normal = best(axes, (axis) => coreGapAlong(a, b, axis));
  let point = a.position;
  for (let i = 0, settled = false; i < 3 && !settled; i++) {
    const apart = coreDistance(a, moved(b, scale(normal, STAND_OFF - coreGapAlong(a, b, normal))));
    settled = dot(apart.normal, normal) > 0.9999;
    if (!settled) normal = apart.normal;
    point = apart.point;
  }
  return { normal, gap: coreGapAlong(a, b, normal) - roundings, point };
}

/** A sphere against the box of b's core, which for a sphere or a capsule is a point or a segment. */
export function ballSeparation(a: Solid, b: Solid): Separation {
  const local = unrotate(b.orientation, sub(a.position, b.position));
  const outside = local.map((x, k) => x - clamp(x, -b.core[k], b.core[k]));
  const shallowest = best([0, 1, 2], (k) => Math.abs(local[k]) - b.core[k]);
  const inside = length(outside) < 1e-6;
  const outward = inside ? scale(AXES[shallowest], local[shallowest] < 0 ? -1 : 1) : unit(outside);
  const distance = inside ? Math.abs(local[shallowest]) - b.core[shallowest] : length(outside);
  return {
    normal: rotate(b.orientation, scale(outward, -1)),
    gap: distance - a.rounding - b.rounding,
    point: a.position,
  };
}

/** The nearest points of two segments, each clamped in turn. */
function capsuleSeparation(a: Solid, b: Solid): Separation {
  const [u, v, apart] = [rotate(a.orientation, AXES[1]), rotate(b.orientation, AXES[1]), sub(b.position, a.position)];
  const [cosine, alongA, alongB] = [dot(u, v), dot(apart, u), dot(apart, v)];
  const skew = 1 - cosine * cosine;
  const guess = clamp(skew > 1e-5 ? (alongA - cosine * alongB) / skew : alongA / 2, -a.core[1], a.core[1]);
  const t = clamp(guess * cosine - alongB, -b.core[1], b.core[1]);
  const point = addScaled(a.position, u, clamp(t * cosine + alongA, -a.core[1], a.core[1]));
  const between = sub(addScaled(b.position, v, t), point);
  return {
    normal: unit(between, unit(cross(u, v), rotate(a.orientation, AXES[0]))),
    gap: length(between) - a.rounding - b.rounding,
    point,
  };
}

/** The point of box a at which a separating axis has them meet: under b's corner, at its own, or where two edges cross. */
function meetingPoint(a: Solid, b: Solid, normal: Vec3, gap: number, { u, v }: { u?: Vec3; v?: Vec3 }): Vec3 {
  const [cornerA, cornerB] = [support(a, normal), support(b, scale(normal, -1))];
  let point = v ? cornerA : addScaled(cornerB, normal, -gap);
  if (u && v) {
    const [cosine, between] = [dot(u, v), sub(cornerB, cornerA)];
    point = addScaled(cornerA, u, (dot(between, u) - cosine * dot(between, v)) / (1 - cosine * cosine));
  }
  const local = unrotate(a.orientation, sub(point, a.position)).map((x, k) => clamp(x, -a.core[k], a.core[k]));
  return add(a.position, rotate(a.orientation, local));
}

/** Sharp boxes, by their fifteen separating axes. Apart, the gap may be less than the distance, which a sweep allows. */
function boxSeparation(a: Solid, b: Solid): Separation {
  if (a.rounding + b.rounding > 0) return generalSeparation(a, b);
  const [axesA, axesB] = [a, b].map((box) => AXES.map((axis) => rotate(box.orientation, axis)));
  const apart = sub(b.position, a.position);
  const faces = [...axesA.map((u) => ({ axis: u, u })), ...axesB.map((v) => ({ axis: v, v }))];
  const edges = axesA.flatMap((u) => axesB.map((v) => ({ axis: cross(u, v), u, v })));
  let found = { normal: axesA[0], gap: -Infinity, from: faces[0] };
  [...faces, ...edges.filter(({ axis }) => lengthSq(axis) > 1e-4)].forEach((from, i) => {
    const normal = unit(scale(from.axis, dot(from.axis, apart) < 0 ? -1 : 1));
    const gap = coreGapAlong(a, b, normal);
    // A face wins a near tie, so that a resting box does not flicker between normals.
    if (gap > found.gap + (i < 6 ? 2e-5 : 1e-3)) found = { normal, gap, from };
  });
  const { normal, gap, from } = found;
  return { normal, gap, point: meetingPoint(a, b, normal, gap, from) };
}

function flipped(a: Solid, b: Solid): Separation {
  const { normal, gap, point } = ballSeparation(b, a);
  return { normal: scale(normal, -1), gap, point: addScaled(point, normal, gap + a.rounding + b.rounding) };
}

const TESTS = {
  [FLAG.SHAPE_SPHERE]: [ballSeparation, ballSeparation, ballSeparation, generalSeparation],
  [FLAG.SHAPE_CAPSULE]: [flipped, capsuleSeparation, generalSeparation, generalSeparation],
  [FLAG.SHAPE_BOX]: [flipped, generalSeparation, boxSeparation, generalSeparation],
  [FLAG.SHAPE_HULL]: [generalSeparation, generalSeparation, generalSeparation, generalSeparation],
} as Record<number, ((a: Solid, b: Solid) => Separation)[]>;

export const separation = (a: Solid, b: Solid): Separation => TESTS[a.kind][b.kind](a, b);
