import { describe, expect, it } from 'vitest';
import { plot } from '../../bench/plot.ts';
import { prove } from '../../bench/proof.ts';
import { axisAngle } from '../../src/base/vector.ts';

const ROOM = { halfWidth: 10, height: 10 };
const BALL = { shape: { kind: 'sphere', radius: 0.5 } };
const CUBE = { shape: { kind: 'box', halfExtents: [0.5, 0.5, 0.5] } };
const at = (position, more = {}) => ({
  position,
  orientation: [0, 0, 0, 1],
  velocity: [0, 0, 0],
  angularVelocity: [0, 0, 0],
  ...more,
});

describe("the benchmark's proof of work", () => {
  it('counts touches, overlap, energy and escapes of spheres', () => {
    const bodies = [
      at([-0.4, 0.5, 0], { velocity: [2, 0, 0] }),
      at([0.5, 0.5, 0], { angularVelocity: [0, 10, 0] }),
      at([5, 2, 5]),
      at([11, 1, 0]),
      at([Number.NaN, 1, 0]),
    ];
    const proof = prove(ROOM, Array(5).fill(BALL), bodies);
    expect(proof).toMatchObject({ contacts: 3, escaped: 2 });
    expect(proof.deepestOverlap).toBeCloseTo(0.1, 9);
    expect(proof.energy).toBeCloseTo(2 + 5 + 3 * 9.81, 9);
  });

  it('weighs a spinning brick, and measures how deep a ball is in its edge', () => {
    const brick = { shape: { kind: 'box', halfExtents: [1, 0.5, 0.25] }, mass: 3 };
    const proof = prove(ROOM, [brick, BALL], [at([0, 2, 0], { angularVelocity: [0, 2, 0] }), at([1.24, 2.82, 0])]);
    expect(proof.deepestOverlap).toBeCloseTo(0.1, 9);
    expect(proof.energy).toBeCloseTo(2 * (1 + 0.25 ** 2) + 9.81 * (3 * 2 + 2.82), 9);
  });

  it("measures how deep a turned cube's edge is in another's face", () => {
    const turned = at([1.1, 5, 0], { orientation: axisAngle([0, 1, 0], Math.PI / 4) });
    const proof = prove(ROOM, Array(3).fill(CUBE), [at([0, 5, 0]), turned, at([-1.2, 5, 0])]);
    expect(proof.contacts).toBe(1);
    expect(proof.deepestOverlap).toBeCloseTo(0.5 + Math.SQRT1_2 - 1.1, 6);
  });
});

it('plots bars in proportion to step time', () => {
  const rows = [
    ['Pileup', 5],
    ['Rapier', 20],
  ].map(([engine, median]) => ({ scene: 'Pen', engine, median }));
  const [ours, theirs] = [...plot(rows, ['A & B']).matchAll(/<rect x=.*? width="([\d.]+)"/g)].map((match) =>
    Number(match[1]),
  );
  expect(theirs / ours).toBeCloseTo(4, 2);
  expect(plot(rows, ['A & B'])).not.toContain('& ');
});
