import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { Random } from '../../src/base/random.ts';
import { ARENA_NAMES, builtInTrack, CIRCUIT_NAMES, loadTracks } from '../../src/track/catalog.ts';
import { readTrack } from '../../src/track/read.ts';
import { EXAMPLES, edited, editedTrack, floorFinder } from '../support/tracks.ts';

const [CIRCUIT, ARENA] = EXAMPLES;
const points = (...pairs) => pairs.map(([x, z, y]) => ({ x, z, y }));
const bare = (road) => (file) => Object.assign(file, { road, boxes: [], pads: [], jumps: [], chutes: [], props: [] });
const eight = (rise) =>
  points(
    [-60, 60],
    [0, 0],
    [70, -70],
    [130, 0, rise / 2],
    [70, 70, rise],
    [0, 0, rise],
    [-80, -70, rise],
    [-170, 20, rise / 2],
    [-130, 110],
  );

test("the manual's examples load", () => {
  const circuit = readTrack('kidney.json', CIRCUIT);
  expect(circuit).toMatchObject({ kind: 'circuit', name: 'kidney', title: 'Kidney Bean', theme: { name: 'meadow' } });
  expect([circuit.boxRows, circuit.boostPads, circuit.jumps, circuit.chutes].map((list) => list.length)).toEqual([
    2, 1, 1, 1,
  ]);
  expect(readTrack('dish.json', ARENA)).toMatchObject({ kind: 'arena', title: 'dish', radius: 70 });
});

test("the manual's refusal is what a steep hill gets", () => {
  expect(() => readTrack('kidney.json', CIRCUIT.replace('"y": 8', '"y": 44'))).toThrow(
    /^kidney\.json:\d+:5: road\[\d\]: the slope here is 4\d%, and karts climb 30% at most/,
  );
});

test('a road and a name are enough: boxes and drifts are laid out for it', () => {
  const track = editedTrack(bare(points([0, 0], [80, -80], [0, -160], [-80, -80])));
  expect(track.boxRows.length).toBeGreaterThan(0);
  expect(track.litter(300, new Random(1)).every((point) => track.locate(point).zone !== 'outside')).toBe(true);
});

test('a road that passes well over itself gets a bridge', () => {
  expect(editedTrack(bare(eight(10))).bridges).toHaveLength(1);
});

test.each([
  ['a mistyped key', (file) => Object.assign(file.road[1], { widht: 20 }), /road\[1\].*widht/],
  ['a value out of range', (file) => Object.assign(file.road[2], { bank: 80 }), /road\[2\]\.bank: .*30/],
  ['an unknown theme', (file) => Object.assign(file, { theme: 'mars' }), /theme: .*meadow/],
  ['an unknown kind', (file) => Object.assign(file, { kind: 'rally' }), /kind: .*circuit/],
  ['a newer version', (file) => Object.assign(file, { version: 2 }), /newer Pileup/],
  ['a name that is a path', (file) => Object.assign(file, { name: '../x' }), /name: expected up to 32/],
  ['a title with an escape code', (file) => Object.assign(file, { title: 'a\u001b[2J' }), /title: expected one line/],
  ['a repeated point', (file) => file.road.splice(2, 0, file.road[1]), /road\[2\]: within 8 m of the point before/],
  ['a closing point', (file) => file.road.push(file.road[0]), /road\[8\]: .*closes by itself/],
  ['a tiny lap', bare(points([0, 0], [30, 0], [30, 30], [0, 30])), /road: .*lap of 120 m/],
  ['points in a line', bare(points([0, 0], [100, 0], [200, 0], [300, 0])), /road\[\d\]: the bend here/],
  [
    'a hairpin',
    (file) => file.road.splice(2, 0, { x: 80, z: -12 }),
    /road\[[12]\]: the bend here has a radius of \d m/,
  ],
  ['a level crossing', bare(eight(0)), /road\[\d\]: the road runs into itself near point \d/],
  ['a low bridge', bare(eight(5)), /road\[[45]\]: the road runs into itself .* 7 m is clear/],
  ['a narrow grid', (file) => Object.assign(file.road[7], { width: 12 }), /road\[7\]: the grid/],
  ['a place past the end', (file) => file.boxes.push(8), /boxes\[2\]: past the end/],
  ['a jump into a bend', (file) => file.jumps.push({ at: 2 }), /jumps\[1\]: karts would land in a wall/],
  ['a jump on the grid', (file) => file.jumps.push({ at: 7.7 }), /jumps\[1\]: on the grid/],
  ['two jumps together', (file) => file.jumps.push({ at: 0.3 }), /jumps\[1\]: too near another/],
  ['a chute on the grid', (file) => file.chutes.push({ at: 7.9 }), /chutes\[1\]: on the grid/],
  ['props on the grid', (file) => file.props.push({ at: 7.8, kind: 'cone' }), /props\[1\]: on the grid/],
  ['props within props', (file) => file.props.push(file.props[0]), /props\[1\]: overlaps/],
  [
    'a shortcut along a straight',
    (file) => Object.assign(file, { shortcuts: [{ from: 0.6, to: 1 }] }),
    /shortcuts\[0\]: .*60° to 180°/,
  ],
  [
    'a shortcut that runs backward',
    (file) => Object.assign(file, { shortcuts: [{ from: 3, to: 1 }] }),
    /shortcuts\[0\]\.to: /,
  ],
])('refuses %s, with its place and cause', (_, change, message) => {
  const read = () => editedTrack(change);
  expect(read).toThrow(InputError);
  expect(read).toThrow(/^test\.json:\d+:\d+: [^\n]+$/);
  expect(read).toThrow(message);
});

test.each([
  [[{ x: 45, z: 0 }], /bumpers\[0\]: in the way of the grid/],
  [
    [
      { x: 0, z: 0 },
      { x: 6, z: 0 },
    ],
    /bumpers\[1\]: a kart would wedge/,
  ],
])('refuses badly placed bumpers', (bumpers, message) => {
  expect(() => editedTrack((file) => Object.assign(file, { bumpers }), ARENA)).toThrow(message);
});

test('any road is either refused or has floor all along its racing line', () => {
  const corner = fc.record({
    out: fc.integer({ min: 60, max: 130 }),
    y: fc.nat(12),
    width: fc.integer({ min: 16, max: 36 }),
    bank: fc.nat(30),
  });
  let built = 0;
  const holds = (corners) => {
    const road = corners.map(({ out, ...rest }, i) => {
      const angle = (2 * Math.PI * i) / corners.length;
      return { x: out * Math.sin(angle), z: out * Math.cos(angle), ...rest };
    });
    const { tracks, refused } = loadTracks([{ name: 'any.json', bytes: Buffer.from(edited(bare(road))) }]);
    if (refused.length) return expect(refused[0]).toMatch(/^any\.json:\d+:\d+: road/);
    const track = tracks.at(-1);
    const floorAt = floorFinder(track.mesh);
    expect(
      Math.max(...track.stations.map(({ distance }) => Math.abs(floorAt(track.lineAt(distance + 1)).height))),
    ).toBeLessThan(0.15);
    built++;
  };
  fc.assert(
    fc.property(fc.array(corner, { minLength: 4, maxLength: 7 }), (corners) => void holds(corners)),
    { seed: 1, numRuns: 16 },
  );
  expect(built).toBeGreaterThan(4);
});

test('a bad file, or one with a taken name, costs only its own track', () => {
  const texts = { 'a.json': '{ "kind": ', 'b.json': CIRCUIT, 'c.json': CIRCUIT, 'd.json': ARENA };
  const { tracks, refused } = loadTracks(
    Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
  );
  expect(tracks.map(({ name }) => name)).toEqual([...CIRCUIT_NAMES, ...ARENA_NAMES, 'kidney', 'dish']);
  expect(refused).toEqual([
    expect.stringMatching(/^a\.json:1:/),
    expect.stringMatching(/^c\.json:4:\d+: name: another track/),
  ]);
});

test('an unknown name lists the known ones', () => {
  expect(() => builtInTrack('constructor')).toThrow(/no track is named "constructor"; choose from clover-bowl/);
});
