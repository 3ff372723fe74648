// A ball against the track: the twelve named cases, and the rules around them.
import { describe, expect, test } from 'vitest';
import { add, addScaled, axisAngle, dot, rotate, scale, unit } from '../../src/base/vector.ts';
import { DT } from '../../src/physics/settings.ts';
import { BACKENDS } from '../support/backends.ts';
import { ball, block, eventsOf, expectNear, floor, placed, room, SPACE, trackOf, useStages } from './support.ts';

const stage = useStages();
const R = 0.5;
/** A cube of 4 m, with a vertex at the origin and its three edges there along -x, -y and -z. */
const CUBE = block([-2, -2, -2], [2, 2, 2]);
const away = (direction, distance = R) => scale(unit(direction), distance);
const turn = (axis, degrees) => axisAngle(axis, (degrees * Math.PI) / 180);

describe.each(BACKENDS)('a ball against the track, on %s', (backend) => {
  /** A ball whose centre is at `center` when it touches must leave with v - (1 + e)(v · n) n. */
  async function expectBounce(polygons, center, velocity, normal, restitution = 0.8) {
    const def = ball(addScaled(center, velocity, -2.3 * DT), R, { velocity, restitution });
    const [body] = await (await stage(backend, { ...SPACE, track: trackOf(polygons) }, [def])).after(5);
    const leaving = addScaled(velocity, unit(normal), -(1 + restitution) * dot(velocity, unit(normal)));
    expectNear(body.velocity, leaving, 5e-3);
    expectNear(body.position, addScaled(center, leaving, 2.7 * DT), 3e-3);
  }

  async function expectNoCollision(polygons, position, velocity) {
    const options = { ...SPACE, track: trackOf(polygons), impactSpeed: 0.01 };
    const { after, reports } = await stage(backend, options, [ball(position, R, { velocity })]);
    const [body] = await after(20);
    expectNear(body.velocity, velocity);
    expectNear(body.position, addScaled(position, velocity, 20 * DT));
    expect(eventsOf(reports, 'impact')).toEqual([]);
  }

  test('Face 1: hitting a face obliquely, it reflects', async () => {
    await expectBounce(CUBE, [-1, R, -2.5], [3, -4, 1], [0, 1, 0]);
  });

  test('Face 2: moving parallel to a face, one radius away, it rolls with no collision', async () => {
    await expectNoCollision(CUBE, [1, R, -1.3], [-19, 0, -2]);
  });

  test('Face 3: moving parallel to a face, farther away, there is no collision', async () => {
    await expectNoCollision(CUBE, [1, R + 0.01, -1.3], [-19, 0, -2]);
  });

  test('Face 4: hitting two or more faces at once, it takes their averaged normal', async () => {
    const corner = room([5, 5, 5], [5, 5, 5]);
    await expectBounce(corner, [R, R, 4], [-3, -4, 1], [1, 1, 0]);
    await expectBounce(corner, [R, R, R], [-3, -4, -5], [1, 1, 1]);
  });

  test("Edge 1: hitting an edge obliquely, it takes the edge's normal", async () => {
    await expectBounce(CUBE, add(away([2, 1, 0]), [0, 0, -2]), [-4, -3, 1], [1, 1, 0]);
  });

  test('Edge 2: moving parallel to a face, closer than one radius, it hits the edge first', async () => {
    await expectBounce(CUBE, [0.4, 0.3, -2], [-5, 0, 0], [1, 1, 0]);
  });

  test('Edge 3: moving along an edge, one radius away, it rolls with no collision', async () => {
    await expectNoCollision(CUBE, [0.3, 0.4, 1], [0, 0, -19]);
  });

  test('Edge 4: moving along an edge, farther away, there is no collision', async () => {
    await expectNoCollision(CUBE, [0.31, 0.41, 1], [0, 0, -19]);
  });

  test('Edge 5: hitting an edge while moving perpendicular to a face is an ordinary edge hit', async () => {
    await expectBounce(CUBE, [0.3, 0.4, -2], [0, -5, 0], [1, 1, 0]);
  });

  test('Edge 6: hitting edges of two shapes at once, it takes their averaged normal', async () => {
    const tilt = turn([0, 0, 1], 70);
    const shapes = [...placed(CUBE, turn([0, 0, 1], 0), [-0.3, 0, 0]), ...placed(CUBE, tilt, [0.3, 0, 0])];
    await expectBounce(shapes, [0, 0.4, -2], [0, -5, 0], add([1, 1, 0], rotate(tilt, [1, 1, 0])));
  });

  test("Vertex 1: hitting a vertex from any angle, or along an edge, it takes the vertex's normal", async () => {
    await expectBounce(CUBE, away([3, 2, 1]), [-4, -3, -2], [1, 1, 1]);
    // The edge whose normal is (0, 1, 1) faces away from this ball.
    await expectBounce(CUBE, away([3, 1, 1]), [-5, 1, 0.5], [2, 1, 1]);
    await expectBounce(CUBE, away([1, 1, 2]), [0, 0, -5], [1, 1, 2]);
  });

  test('Vertex 2: hitting two vertices at once, it takes their averaged normal', async () => {
    const shapes = [...block([-2.3, -2, -2], [2, 2, 2]), ...block([2.3, -2, -2], [2, 2, 2])];
    await expectBounce(shapes, away([0, 3, 1], 0.4), [0, -4, -3], [0, 1, 1]);
  });

  test('the true normal is used where the averaged one does not oppose the ball', async () => {
    await expectBounce(CUBE, add(away([5, 1, 0]), [0, 0, -2]), [-3, 4, 0], [5, 1, 0]);
  });

  test('the true normal is used where the averaged one would leave it moving into the edge', async () => {
    await expectBounce(CUBE, add(away([5, 1, 0]), [0, 0, -2]), [-5, 0, 0], [5, 1, 0], 0.2);
  });

  test('touches within 1 mm of travel are in the same moment, and later ones are not', async () => {
    const corner = room([5, 5, 5], [5, 5, 5]);
    await expectBounce(corner, [R + 0.0003, R, 4], [-3, -4, 0], [1, 1, 0]);
    const def = ball([R + 0.033, R + 0.04, 4], R, { velocity: [-3, -4, 0] });
    const [body] = await (await stage(backend, { ...SPACE, track: trackOf(corner) }, [def])).after(3);
    expectNear(body.velocity, [3, 4, 0]);
  });

  test('a path that dips less than 1 mm is no collision', async () => {
    await expectNoCollision(CUBE, [1, R - 0.0008, -1.3], [-19, 0, 0]);
  });

  test('seams and shared vertices of a flat floor act as its face', async () => {
    for (const x of [0, 0.02, 0.5]) await expectBounce(floor(4, 8), [x, R, 0], [3, -4, 1], [0, 1, 0]);
  });

  test('a graze does not hide the wall behind it', async () => {
    const track = trackOf([...block([-0.2, -1, 0], [0.1, 1, 2]), ...block([1.7, 0, 0], [1, 3, 3])]);
    const def = ball([-0.5, R - 0.0005, 0], R, { velocity: [60, 0, 0] });
    const [body] = await (await stage(backend, { ...SPACE, track }, [def])).after(1);
    expectNear([...body.velocity, body.position[0]], [-60, 0, 0, -0.1], 5e-3);
  });

  test("the lesser of the ball's and the material's restitution counts, and its tag is reported", async () => {
    const track = trackOf(floor(), { restitution: 0.25, tag: 'felt' });
    const def = ball([1, 0.6, 3], R, { velocity: [0, -8, 0] });
    const { after, reports } = await stage(backend, { ...SPACE, track }, [def]);
    expectNear((await after(2))[0].velocity, [0, 2, 0]);
    expect(eventsOf(reports, 'impact')).toMatchObject([{ tag: 'felt', speed: 8 }]);
  });
});
