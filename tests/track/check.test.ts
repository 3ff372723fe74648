import { expect, test } from 'vitest';
import { checkTrack } from '../../src/track/check.ts';
import { readTrack } from '../../src/track/read.ts';
import { EXAMPLES, edited } from '../support/tracks.ts';

const [CIRCUIT, ARENA] = EXAMPLES;
const check = (change, example) => checkTrack('a.json', edited(change, example));
const lines = ({ refusals }) => refusals.map(({ path, cause }) => `${path.join('.')}: ${cause}`);
const expectLines = (result, ...patterns) =>
  expect(lines(result)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
const withWidths = (widths) => (file) => {
  for (const [i, width] of widths.entries()) file.road[i].width = width;
};

test("every fault is found in one pass, in the file's order, whatever its kind", () => {
  const result = check((file) => {
    Object.assign(file, { name: 'my track', theme: 'mars', colour: 1, weather: 2, boxes: [99, 1, 'two', 8] });
    file.road[2].bank = 80;
    file.road[4].y = 60;
    file.road[6].surface = 'mud';
    file.road.push(file.road[0]);
    file.jumps = [{ height: 1 }, { at: 50 }, { at: 0.45 }, { at: 2 }];
    file.chutes.push({ at: 7.9 });
  });
  expectLines(
    result,
    /^name: expected up to 32/,
    /^theme: .*"mars"/,
    /^road.2.bank: .*0 to 30, got 80/,
    /^road.[34]: the slope/,
    /^road.[45]: the slope/,
    /^road.6.surface: .*"mud"/,
    /^road.8: .*closes by itself/,
    /^boxes.0: past the end/,
    /^boxes.2: expected a number/,
    /^jumps.0.at: this key is required/,
    /^jumps.1.at: past the end/,
    /^jumps.3: karts would land in a wall/,
    /^chutes.1: on the grid/,
    /^colour: unknown key/,
    /^weather: unknown key/,
  );
  expect(result.track).toBeUndefined();
  expect(result.road.length).toBeGreaterThan(600);
});

test('a fault has its place on the map, if it has one', () => {
  const { refusals } = check((file) => {
    file.theme = 'mars';
    file.road[2].bank = 80;
    file.props.push({ at: 1, kind: 'piano' }, { at: 20, kind: 'cone' });
  });
  const near = (x, z) => ({ x: expect.closeTo(x, -0.7), z: expect.closeTo(z, -0.7) });
  expect(refusals.map(({ place }) => place)).toEqual([undefined, { x: 140, z: -50 }, near(90, 0), undefined]);
});

test('a road that crosses itself has one fault, at the crossing', () => {
  const road = [
    [-60, 60],
    [10, -10],
    [70, -70],
    [130, 0],
    [70, 70],
    [10, 10],
    [-80, -70],
    [-170, 20],
    [-130, 110],
  ];
  const text = JSON.stringify({ kind: 'circuit', name: 'x', road: road.map(([x, z]) => ({ x, z })) });
  const { refusals } = checkTrack('a.json', text);
  expect(refusals).toHaveLength(1);
  expect(Math.hypot(refusals[0].place.x, refusals[0].place.z)).toBeLessThan(5);
});

test.each([
  ['a mistyped key', (file) => Object.assign(file.road[4], { y: undefined, Y: 40 }), /did you mean "y"/],
  ['a number in quotes', (file) => Object.assign(file.road[4], { y: '40' }), /expected a number/],
  ['a mistyped required key', (file) => Object.assign(file.road[4], { x: undefined, X: 10 }), /did you mean "x"/],
  ['a point with no x', (file) => Object.assign(file.road[4], { x: undefined }), /x: this key is required/],
  ['a repeated point', (file) => file.road.splice(7, 0, file.road[6]), /road.7: within 8 m/],
  ['no kind', (file) => Object.assign(file, { kind: undefined }), /^kind: /],
  ['no road', (file) => Object.assign(file, { road: undefined }), /^road: this key is required/],
  ['a road that is no list', (file) => Object.assign(file, { road: 5 }), /^road: expected a list/],
])('%s is one fault, and causes no others', (_, change, cause) => {
  const result = check((file) => {
    for (const point of file.road) point.y = 40;
    change(file);
  });
  expectLines(result, cause);
});

test('missing commas and repeated keys do not hide the rest', () => {
  const text = CIRCUIT.replace('"kidney",', '"kidney"').replace('"bank": 15', '"bank": 1, "bank": 2');
  expectLines(checkTrack('a.json', text.replace('4.5]', '45]')), /comma/, /given twice/, /past the end/);
  expectLines(checkTrack('a.json', text.replace('4.5]', '45')), /comma/);
});

test('a key of the other kind of track is named as that', () => {
  expectLines(
    check((file) => Object.assign(file, { bumpers: [] })),
    /^bumpers: this key goes with kind "arena", not "circuit"$/,
  );
  expectLines(
    check(
      (file) =>
        Object.assign(file, {
          jumps: [],
          pad: [],
          bumpers: [
            { x: 60, z: 0 },
            { x: 0, z: 60 },
          ],
        }),
      ARENA,
    ),
    /^bumpers.0: in the way/,
    /^bumpers.1: in the way/,
    /^jumps: this key goes with kind "circuit", not "arena"$/,
    /^pad: unknown key; choose from .*bumpers, .*heavies$/,
  );
});

test('a grid between points that are wide enough is accepted, however narrow the next', () => {
  expect(lines(check(withWidths([16, 12, 12, 12, 12, 12, 12, 16])))).toEqual([]);
});

test('a narrow grid is blamed on the narrow points alone', () => {
  expectLines(check(withWidths([12, 12, 12, 12, 12, 12, 12, 16])), /^road.0: the grid .*this point has 12$/);
  expectLines(check(withWidths([16, 12, 12, 12, 12, 12, 12, 15])), /^road.7: the grid .*this point has 15$/);
});

test('values are understood in any letter case, and the title stays as typed', () => {
  const text = CIRCUIT.replace(/"(circuit|kidney|meadow|dirt|left|crate)"/g, (_, word) => `" ${word.toUpperCase()} "`);
  const [typed, clean] = [text, CIRCUIT].map((content) => JSON.stringify(readTrack('a.json', content)));
  expect(typed).toBe(clean);
  expect(JSON.parse(typed).title).toBe('Kidney Bean');
});

test('a file of nothing but faults gets a hundred lines', () => {
  expect(check((file) => Object.assign(file, { pads: Array(5000).fill('x') })).refusals).toHaveLength(100);
});

test('where one line is wanted, it counts the rest', () => {
  const text = edited((file) => file.boxes.push(20, 30, 40));
  expect(() => readTrack('a.json', text)).toThrow(/boxes\[2\]: past the end .*\("pileup tracks" lists 2 more\)$/);
});
