// Forks, open edges, gaps and tunnels: their floors, and what is refused.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { add, cross, sub, unit } from '../../src/base/vector.ts';
import { checkTrack } from '../../src/track/check.ts';
import { JUNCTION, JUNCTION_FILE, junctionWith, refusalsWith } from '../support/junction.ts';
import { floorFinder, looseEdges, plumbLine } from '../support/tracks.ts';

const [main, branch] = JUNCTION.routes;
const [fork] = JUNCTION.forks;
const middleOf = ({ from, to }) => (from + to) / 2;
const plumb = plumbLine(JUNCTION.mesh);
const floorsAt = (point) => plumb(point).filter(({ material }) => !material.wall);

describe('a fork', () => {
  test('has one floor under both routes, never two and never none', () => {
    const floorAt = floorFinder(JUNCTION.mesh);
    for (const route of JUNCTION.routes) {
      for (let at = fork.from - 3.3; at < fork.to + 4; at += 1.7) {
        for (const share of [-0.83, -0.31, 0.42, 0.87]) {
          const point = route.pointAt(at, share * route.stationAt(at).halfWidth);
          expect(floorsAt(point)).toHaveLength(1);
          expect(Math.abs(floorAt(point).height)).toBeLessThan(0.1);
          expect(floorAt(point).material.tag).not.toBe('verge');
        }
      }
    }
  });

  test("has the branch's own height, width and surface between its mouths, and the road's outside", () => {
    const { position, halfWidth, surface } = branch.stationAt(middleOf(fork) + 6);
    expect(position[1]).toBeGreaterThan(2.5);
    expect(halfWidth).toBeCloseTo(8, 0);
    expect(surface).toBe('dirt');
    for (const at of [fork.from - 5, fork.to + 5]) expect(branch.pointAt(at, 4)).toEqual(main.pointAt(at, 4));
  });

  test('is told apart by locate, with a hint and without', () => {
    JUNCTION.routes.forEach((road, route) => {
      for (let at = fork.apart.from; at < fork.apart.to; at += 9) {
        const point = add(road.pointAt(at, 3), [0, 0.8, 0]);
        for (const found of [JUNCTION.locate(point), JUNCTION.locate(point, at - 10)]) {
          expect(found).toMatchObject({ route, zone: 'road', distance: expect.closeTo(at, 0) });
        }
      }
    });
  });

  test('has item boxes and litter on both routes', () => {
    const routesOf = (points) => new Set(points.map((point) => JUNCTION.locate(point).route));
    expect(routesOf(JUNCTION.boxRows.flat())).toEqual(new Set([0, 1]));
    const litter = JUNCTION.litter(1000, new Random(1));
    expect(routesOf(litter)).toEqual(new Set([0, 1]));
    expect(litter.filter((point) => floorsAt(point).length === 0)).toEqual([]);
  });

  test('of any shape is refused, or has a closed floor that faces up', () => {
    const between = (min, max) => fc.integer({ min, max });
    const point = (x) => fc.record({ x: between(x - 30, x + 30), z: between(-70, -25), width: between(12, 30) });
    let laid = 0;
    const property = fc.property(
      fc.tuple(point(100), point(200)),
      between(0, 12),
      fc.boolean(),
      (points, y, inside) => {
        const road = JUNCTION_FILE.road.map((it, i) => (i === 1 || i === 2 ? { ...it, y, z: y } : it));
        const forks = [{ from: 0.1, to: 2.9, road: points.map((it) => ({ ...it, z: inside ? 10 - it.z : it.z })) }];
        const { track } = checkTrack('made.json', JSON.stringify({ ...JUNCTION_FILE, road, forks, tunnels: [] }));
        if (!track) return;
        laid++;
        const { triangles, vertices, materials, triangleMaterials } = track.mesh;
        const rises = triangles
          .filter((_, i) => !materials[triangleMaterials[i]].wall)
          .map((triangle) => triangle.map((corner) => vertices[corner]))
          .map(([a, b, c]) => unit(cross(sub(b, a), sub(c, a)))[1]);
        expect(Math.min(...rises)).toBeGreaterThan(0.8);
        expect(looseEdges(track.mesh)).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: 8, seed: 1 });
    expect(laid).toBeGreaterThan(4);
  });
});

test('a gap has no floor, and its ramp boosts', () => {
  const [gap] = main.gaps;
  expect(gap.to - gap.from).toBeCloseTo(12, 0);
  const tagsAt = (at) => floorsAt(main.pointAt(at, 2)).map(({ material }) => material.tag);
  expect([gap.from - 1, gap.from + 1, gap.to - 1, gap.to + 1].map(tagsAt)).toEqual([['boost'], [], [], ['asphalt']]);
  expect(looseEdges(JUNCTION.mesh)).toEqual([]);
});

test('an open edge has no wall on its own side', () => {
  const sidesWalled = ({ mesh, edges: [edge], locate }) =>
    new Set(
      mesh.vertices
        .map((vertex) => locate(vertex))
        .filter(({ distance, height }) => height > 5 && main.within(distance, edge, -3))
        .map(({ offset }) => Math.sign(offset)),
    );
  expect(sidesWalled(JUNCTION)).toEqual(new Set());
  expect(sidesWalled(junctionWith({ edges: [{ from: 7.5, to: 8.5, side: ' Left' }] }))).toEqual(new Set([1]));
});

test('a tunnel has a roof that is solid from below', () => {
  const point = branch.pointAt(middleOf(branch.tunnels[0]), 2);
  const [roof] = plumb(point).filter(({ material }) => material.wall);
  expect(roof.y - point[1]).toBeCloseTo(7.5, 0);
  expect(roof.normal[1]).toBeLessThan(-0.95);
});

const [FORK] = JUNCTION_FILE.forks;
const forked = (changes) => ({ forks: [{ ...FORK, ...changes }] });
const via = (...places) => forked({ road: places.map(([x, z, y = 0]) => ({ x, z, y })) });
const bare = (changes) => ({ ...changes, tunnels: [] });
const pinched = JUNCTION_FILE.road.map((point, i) => (i === 8 || i === 9 ? { ...point, z: 80 } : point));
const banked = JUNCTION_FILE.road.map((point, i) => (i === 3 ? { ...point, bank: 15 } : point));

// biome-ignore format: a table
test.each([
  [forked({ from: 2.8, to: 0.2 }), 'forks[0].to', /after "from"/],
  [forked({ to: 40 }), 'forks[0].to', /past the end of the road/],
  [forked({ road: [{ x: 150 }] }), 'forks[0].road[0].z', /is required/],
  [via([22, -2], [150, -56]), 'forks[0].road[0]', /within 8 m of where the branch leaves/],
  [via([150, -20]), 'forks[0]', /must run 31 m apart, from middle to middle, for 50 m/],
  [via([90, -40], [110, -160], [190, -160], [210, -40]), 'forks[0]', /the branch runs \d+ m by itself and the road \d+ m/],
  [bare(via([90, -34], [150, -56, 30], [210, -34])), 'forks[0].road[', /the slope here is/],
  [bare(via([90, -34], [135, -50], [150, -62], [165, -50], [210, -34])), 'forks[0].road[', /the bend here has a radius/],
  [bare({ road: pinched, ...via([90, 30], [150, 50], [210, 30]) }), 'forks[0].road[1]', /the branch runs into the road near point [89]/],
  [{ road: banked }, 'forks[0].to', /banked \d+° where the branch rejoins it, and may be 5°/],
  [{ forks: [FORK, { from: 0.5, to: 2.9, road: [{ x: 170, z: 55 }] }] }, 'forks[1]', /overlaps another fork/],
  [{ pads: [{ at: 8, route: 'branch' }] }, 'pads[0]', /no fork has a branch here/],
  [{ pads: [{ at: 0.3, route: 'branch' }] }, 'pads[0]', /the branch runs by itself only from 0\.\d+ to 2\.\d+$/],
  [{ heavies: [{ at: 0.6, kind: 'log' }] }, 'heavies[0]', /in the way where a fork parts, from 0\.2\d to 0\.\d+$/],
  [{ jumps: [{ at: 9.5, gap: 16, height: 0.8 }] }, 'jumps[0].gap', /karts clear \d+ m from this ramp/],
  [{ props: [{ at: 9.55, kind: 'cone' }] }, 'props[0]', /fall into the gap/],
  [{ edges: [{ from: 15.5, to: 15.9 }] }, 'edges[0]', /on the grid/],
  [{ edges: [{ from: 8, to: 8 }] }, 'edges[0].to', /8 m or more after "from"/],
  [{ shortcuts: [{ from: 3, to: 6 }], edges: [{ from: 4, to: 5 }] }, 'edges[0]', /overlaps a shortcut/],
  [{ tunnels: [{ from: 8.2, to: 8.9 }] }, 'tunnels[0]', /an open edge lies within it/],
  [{ tunnels: [{ from: 3, to: 5 }, { from: 4, to: 6 }] }, 'tunnels[1]', /overlaps another tunnel/],
  [{ tunnels: [{ from: 9.7, to: 10.5 }] }, 'jumps[0]', /fly into the tunnel's roof/],
  [{ chutes: [{ at: 1.5, route: 'branch' }] }, 'chutes[0]', /no room beneath the tunnel's roof/],
  [{ tunnels: [{ from: 10, to: 11 }], structures: [{ at: 10.5, kind: 'tower' }] }, 'structures[0]', /the tunnel's roof/],
])('a fault is blamed on its cause, and on nothing else (%#)', (changes, place, cause) => {
  const messages = refusalsWith(changes).map(({ message }) => message);
  expect(messages).not.toEqual([]);
  for (const message of messages) {
    expect(message).toContain(`: ${place}`);
    expect(message).toMatch(cause);
  }
});
