import { describe, expect, test } from 'vitest';
import { cross, dot, length, lerp, scale, sub } from '../../src/base/vector.ts';
import { ARENA_NAMES, builtInTrack, CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import { floorFinder, looseEdges, plumbLine } from '../support/tracks.ts';

describe.each([...CIRCUIT_NAMES, ...ARENA_NAMES])('the mesh of %s', (name) => {
  const { mesh, forks = [] } = builtInTrack(name);
  const isWall = (index) => mesh.materials[mesh.triangleMaterials[index]].wall;

  test('has few triangles, none of them a sliver, and floors that face up', () => {
    expect(mesh.triangles.length).toBeLessThan(3000 + 700 * forks.length);
    mesh.triangles.forEach((triangle, index) => {
      const [a, b, c] = triangle.map((corner) => mesh.vertices[corner]);
      const normal = cross(sub(b, a), sub(c, a));
      expect(length(normal)).toBeGreaterThan(0.02);
      if (!isWall(index)) expect(scale(normal, 1 / length(normal))[1]).toBeGreaterThan(0.8);
    });
  });

  test('has no gap: each edge of the floor is shared with floor or wall, wound the other way', () => {
    expect(looseEdges(mesh)).toEqual([]);
  });
});

describe.each(CIRCUIT_NAMES)('the surface of %s', (name) => {
  const track = builtInTrack(name);
  const floorAt = floorFinder(track.mesh);
  const nearRamp = (at) => track.jumps.some(({ from, to }) => at > from - 4 && at < to + 10);
  const inGap = (at) => track.gaps.some((gap) => track.within(at, gap, 0.1));

  test('is where the queries say, and folds by under 4° from one metre to the next', () => {
    for (const share of [-0.9, -0.4, 0.1, 0.8]) {
      const floors = Array.from({ length: Math.floor(track.length) }, (_, at) =>
        inGap(at) ? { height: 0 } : floorAt(track.pointAt(at, share * track.stationAt(at).halfWidth)),
      );
      expect(Math.max(...floors.map(({ height }) => Math.abs(height)))).toBeLessThan(0.1);
      const folds = floors.map(({ normal }, at) => (nearRamp(at) ? 1 : dot(normal, floors.at(at - 1).normal)));
      expect(Math.min(...folds)).toBeGreaterThan(Math.cos((4 * Math.PI) / 180));
    }
  });

  test('has slow verges, its own surfaces, and boost under each pad', () => {
    const tagAt = (at, offset) => floorAt(track.pointAt(at, offset)).material.tag;
    for (const { distance: at, wall, surface, mouth } of track.stations.filter(
      ({ distance }) => !inGap(distance + 1),
    )) {
      for (const side of mouth ? [-mouth.side] : [-1, 1]) expect(tagAt(at + 1, side * (wall - 1.5))).toBe('verge');
      expect([surface, 'boost']).toContain(tagAt(at + 1, 0));
    }
    for (const { from, to, offset, halfWidth } of track.boostPads) {
      expect([from + 0.5, to - 0.5].map((at) => tagAt(at, offset))).toEqual(['boost', 'boost']);
      expect([
        tagAt(from - 0.5, offset),
        tagAt(to + 0.5, offset),
        tagAt(from + 4, offset + halfWidth + 0.5),
      ]).not.toContain('boost');
    }
  });
});

test('the bowl leans into its bend', () => {
  const steepest = builtInTrack('clover-bowl').stations.reduce((a, b) => (b.up[1] < a.up[1] ? b : a));
  expect(Math.abs(steepest.right[1])).toBeGreaterThan(Math.sin((22 * Math.PI) / 180));
  expect(Math.sign(steepest.right[1])).toBe(-Math.sign(steepest.curvature));
});

test('the walls of the lower road stop beneath the bridge, which is solid from below', () => {
  const track = builtInTrack('overpass-bay');
  const [{ from, to }] = track.bridges;
  const deck = track.pointAt((from + to) / 2);
  const layers = plumbLine(track.mesh)(deck).sort((a, b) => a.y - b.y);
  expect(layers.map(({ normal }) => Math.round(normal[1]))).toEqual([1, -1, 1]);
  const intruders = track.mesh.vertices.filter((vertex) => {
    const { zone, height, distance: at } = track.locate(vertex, (from + to) / 2);
    return at > from && at < to && zone === 'road' && height > 0.1;
  });
  expect(intruders).toEqual([]);
});

test('the run across the shortcut is sand from verge to verge', () => {
  const track = builtInTrack('dune-cut');
  const floorAt = floorFinder(track.mesh);
  const [{ entry, exit }] = track.shortcuts;
  const tags = Array.from({ length: 100 }, (_, i) => floorAt(lerp(entry, exit, (i + 0.5) / 100)).material.tag);
  expect(tags.filter((tag, i) => tag !== tags[i - 1])).toEqual(['verge', 'sand', 'verge']);
});

test("the arena's floor is where heightAt says", () => {
  const arena = builtInTrack('big-top');
  const floorAt = floorFinder(arena.mesh);
  for (let out = 0.1; out < arena.radius - 0.5; out += 0.5) {
    const [x, z] = [out * Math.sin(out), out * Math.cos(out)];
    expect(Math.abs(floorAt([x, arena.heightAt(x, z), z]).height)).toBeLessThan(0.06);
  }
});
