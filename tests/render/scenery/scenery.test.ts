import { describe, expect, test } from 'vitest';
import { add, lerp } from '../../../src/base/vector.ts';
import { VERTEX } from '../../../src/render/mesh/format.ts';
import { isPaved } from '../../../src/render/scenery/footprint.ts';
import { trackScenery } from '../../../src/render/scenery/index.ts';
import { ARENA_NAMES, builtInTrack, CIRCUIT_NAMES } from '../../../src/track/catalog.ts';
import { THEME_NAMES } from '../../../src/track/themes.ts';
import { editedTrack, plumbLine } from '../../support/tracks.ts';
import { fightingFaces } from './coplanar.ts';

const trianglesIn = ({ layers }) => layers.reduce((sum, { mesh }) => sum + mesh.indices.length / 3, 0);
const seenFromAfar = ({ layers }) => ({ layers: layers.filter(({ range }) => !range) });

/** The triangles of all layers that come within `reach` metres of the origin. */
function nearby({ layers }, reach = 600) {
  const [vertices, triangles] = [[], []];
  for (const { mesh } of layers) {
    const first = vertices.length;
    for (let at = VERTEX.position; at < mesh.vertices.length; at += VERTEX.words) {
      vertices.push([mesh.vertices[at], mesh.vertices[at + 1], mesh.vertices[at + 2]]);
    }
    for (let i = 0; i < mesh.indices.length; i += 3) {
      const triangle = [0, 1, 2].map((k) => first + mesh.indices[i + k]);
      if (triangle.every((k) => Math.max(Math.abs(vertices[k][0]), Math.abs(vertices[k][2])) < reach))
        triangles.push(triangle);
    }
  }
  return { vertices, triangles };
}

/** Points all over the floor that karts drive on, the sand of shortcuts included. */
function floorOf(track) {
  if (track.kind === 'arena') {
    const around = track.grid.flatMap(({ position: [x, , z] }) => [0.2, 0.9, 1.3].map((k) => [k * x, k * z]));
    return around.map(([x, z]) => [x, track.heightAt(x, z), z]);
  }
  return [
    ...track.routes.flatMap((route) =>
      route.stations
        .filter(({ distance }) => isPaved(route, distance + 0.7))
        .flatMap(({ distance, wall }) => [-0.88, -0.3, 0.4, 0.88].map((k) => route.pointAt(distance + 0.7, k * wall))),
    ),
    ...track.shortcuts
      .flatMap(({ entry, exit }) => [0.2, 0.4, 0.6, 0.8].map((t) => lerp(entry, exit, t)))
      .map((point) => add(point, [0, -track.locate(point).height, 0])),
  ];
}

function expectDrivable(track, scenery) {
  const mesh = nearby(scenery);
  expect(mesh.vertices.every((vertex) => vertex.every(Number.isFinite))).toBe(true);
  const plumb = plumbLine(mesh);
  const faults = floorOf(track).filter((point) => {
    const heights = plumb(point).map(({ y }) => y - point[1]);
    // Tufts are under 0.8 m.
    return !heights.some((height) => Math.abs(height) < 0.2) || heights.some((height) => height > 0.8 && height < 5);
  });
  expect(faults).toEqual([]);
}

describe.each([...CIRCUIT_NAMES, ...ARENA_NAMES])('the low tier of %s', (name) => {
  const track = builtInTrack(name);

  test('is cheap, moves, shows the floor where physics has it, puts nothing in the way, and has no faces that fight', () => {
    const scenery = trackScenery(track, 'low');
    expect(trianglesIn(seenFromAfar(scenery))).toBeLessThan(18_000);
    expect(trianglesIn(scenery)).toBeLessThan(32_000);
    expect(scenery.layers.reduce((sum, { mesh }) => sum + mesh.motions.length, 0)).toBeGreaterThan(200);
    expectDrivable(track, scenery);
    expect(fightingFaces(scenery)).toEqual([]);
  });
});

test.each(THEME_NAMES)("a user's track gets scenery from the %s theme", (theme) => {
  const track = editedTrack((file) => Object.assign(file, { theme }));
  const scenery = trackScenery(track, 'low');
  expect(scenery.atmosphere.zenith).toBe(track.theme.sky.zenith);
  expect(trianglesIn(scenery)).toBeGreaterThan(7000);
  expectDrivable(track, scenery);
});

test('the medium tier of the track with a bridge keeps to its budget and out of the way', () => {
  const track = builtInTrack('overpass-bay');
  const scenery = trackScenery(track, 'medium');
  expect(trianglesIn(seenFromAfar(scenery))).toBeLessThan(140_000);
  expect(trianglesIn(scenery)).toBeLessThan(220_000);
  expectDrivable(track, scenery);
});

test('the same track gives the same meshes', () => {
  const [a, b] = [0, 1].map(() =>
    trackScenery(builtInTrack('big-top'), 'low').layers.map(({ mesh }) => Buffer.from(mesh.vertices.buffer)),
  );
  expect(Buffer.concat(a).equals(Buffer.concat(b))).toBe(true);
});
