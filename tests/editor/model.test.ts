import { parse } from 'jsonc-parser';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { blueprintOf, lineOf } from '../../src/editor/model/blueprint.ts';
import { markAt } from '../../src/editor/model/course.ts';
import { fieldAt } from '../../src/editor/model/fields.ts';
import { assign, moveGrip, nudgeGrip, pullPoint } from '../../src/editor/model/moves.ts';
import { startAt } from '../../src/editor/model/points.ts';
import { starterText } from '../../src/editor/model/starters.ts';
import { addEntry, removeEntry, toolsOf } from '../../src/editor/model/tools.ts';
import { CONTROLS } from '../../src/editor/panels/controls.ts';
import { TRACK_FILE } from '../../src/track/format.ts';
import { planDistance } from '../../src/track/road.ts';
import { EXAMPLES, edited } from '../support/tracks.ts';

const OVAL = blueprintOf(starterText('circuit', 'oval'));
const FLOOR = blueprintOf(starterText('arena', 'floor'));
const KIDNEY = blueprintOf(EXAMPLES[0]);

const toolFor = (name) => toolsOf(OVAL.document).find(({ list, variety = list }) => variety === name);
const gripOf = ({ grips }, ...entry) => grips.findLast((grip) => `${grip.entry}` === `${entry}`);

/** The farthest that anything placed along the road has moved. */
function shift(before, text) {
  const [former, now] = [before, blueprintOf(text)].map(({ grips }) => grips.filter(({ place }) => place));
  expect(now).toHaveLength(former.length);
  return Math.max(...former.map(({ position }, i) => planDistance(position, now[i].position)));
}

describe.each([
  ['circuit', OVAL],
  ['arena', FLOOR],
])('a new %s', (_, blueprint) => {
  test('can be raced as it is', () => expect(blueprint.refusals).toEqual([]));

  test('takes an entry that the schema accepts from every tool, and a control for each of its keys', () => {
    for (const tool of toolsOf(blueprint.document)) {
      const { text, entry } = addEntry(blueprint, tool, [30, 0, 5]);
      const document = parse(text);
      expect({ tool, issues: v.safeParse(TRACK_FILE, document).issues }).toEqual({ tool });
      const fields = [entry, []].flatMap((path) => fieldAt(document, path).fields);
      expect(fields.filter(({ type }) => !CONTROLS[type] && !['array', 'literal'].includes(type))).toEqual([]);
    }
  });
});

test('a thing lands where it is put, in the lane that it is put in', () => {
  const added = blueprintOf(addEntry(OVAL, toolFor('tower'), [40, 0, 9]).text);
  expect(added.document.structures).toEqual([{ at: expect.closeTo(0.44, 1), lane: 'right', kind: 'tower' }]);
  expect(Math.abs(added.model.structures[0].position[0] - 40)).toBeLessThan(1.5);
  const moved = blueprintOf(moveGrip(added, gripOf(added, 'structures', 0), [-30, 0, -152]));
  expect(moved.document.structures).toEqual([{ at: expect.closeTo(5.33, 1), lane: 'left', kind: 'tower' }]);
  const grip = gripOf(moved, 'structures', 0);
  expect(parse(nudgeGrip(moved, grip, 1, 0)).structures[0].lane).toBe('middle');
  expect(shift(moved, nudgeGrip(moved, grip, 0, 5))).toBeCloseTo(10, 0);
});

test('things stay where they stand as points come and go, and as the start line moves', () => {
  const { text, entry } = addEntry(KIDNEY, { list: 'road' }, markAt(KIDNEY.course, 3.4).position);
  const longer = blueprintOf(text);
  expect(entry).toEqual(['road', 4]);
  expect(longer.document.road[4]).toMatchObject({ y: expect.closeTo(5.6, 0), width: expect.closeTo(20.4, 0) });
  // The curve itself shifts a little, and places are rounded to stations 2 m apart.
  expect(shift(KIDNEY, text)).toBeLessThan(3);
  expect(shift(longer, removeEntry(longer, entry).text)).toBeLessThan(3);
  expect(shift(KIDNEY, startAt(KIDNEY, 3).text)).toBeLessThan(3);
  expect(parse(startAt(KIDNEY, 3).text).road[0]).toEqual(KIDNEY.document.road[3]);
});

test('without point 0, what stood on either side of it is on the last span', () => {
  const boxed = blueprintOf(edited((file) => Object.assign(file, { boxes: [9.5, 0.5, 1, 4] }), OVAL.text));
  expect(parse(removeEntry(boxed, ['road', 0]).text).boxes).toEqual([8.25, 8.75, 0, 3]);
});

test('a stretch is dragged out either way, on the side where the drag began', () => {
  const { document, refusals } = blueprintOf(addEntry(OVAL, toolFor('edges'), [-45, 0, -170], [45, 0, -160]).text);
  expect(document.edges).toEqual([{ from: expect.closeTo(4.5, 1), to: expect.closeTo(5.5, 1), side: 'right' }]);
  expect(refusals).toEqual([]);
});

test.each([
  ['tunnels', [0, 0, -160]],
  ['gap', [40, 0, -160]],
  ['shortcuts', [150, 0, -28]],
  ['forks', [110, 0, -160]],
])('one click adds to %s something that can be raced', (name, point) => {
  expect(blueprintOf(addEntry(OVAL, toolFor(name), point).text).refusals).toEqual([]);
});

describe('a fork', () => {
  const forked = blueprintOf(addEntry(OVAL, toolFor('forks'), [110, 0, -170], [-110, 0, -160]).text);
  const onBranch = markAt(forked.branch, 5).position;

  test('takes a thing that is put on its branch, until that is dragged back to the road', () => {
    const padded = blueprintOf(addEntry(forked, toolFor('pads'), onBranch).text);
    expect([padded.document.pads, padded.refusals]).toEqual([[{ at: 5, route: 'branch' }], []]);
    expect(gripOf(padded, 'pads', 0).position).toEqual(onBranch);
    expect(parse(moveGrip(padded, gripOf(padded, 'pads', 0), markAt(forked.course, 5).position)).pads).toEqual([
      { at: 5 },
    ]);
  });

  test('takes a point that is put on its branch, and moves it', () => {
    const { text, entry } = addEntry(forked, toolFor('road'), onBranch);
    const longer = blueprintOf(text);
    expect([entry, longer.document.road.length]).toEqual([['forks', 0, 'road', 1], 10]);
    expect(parse(moveGrip(longer, gripOf(longer, ...entry), [3, 0, -220])).forks[0].road[1]).toEqual({ x: 3, z: -220 });
  });

  test('keeps its ends as the road gains a point', () => {
    expect(shift(forked, addEntry(forked, toolFor('road'), [45, 0, 0]).text)).toBeLessThan(3);
  });
});

test('a soft pull reshapes a road of many points, where a plain one kinks it', () => {
  const road = Array.from({ length: 60 }, (_, i) => (i * Math.PI) / 30).map((angle) => ({
    x: 110 * Math.sin(angle),
    z: 110 * Math.cos(angle),
  }));
  const ring = blueprintOf(edited((file) => Object.assign(file, { road }), OVAL.text));
  const [plain, soft] = [false, true].map((softly) =>
    blueprintOf(pullPoint(ring, gripOf(ring, 'road', 0), [0, 8, 25], softly)),
  );
  const moved = ({ document }) => [...road.keys()].filter((i) => document.road[i].z !== road[i].z);
  expect([moved(plain), plain.refusals.length > 0]).toEqual([[0], true]);
  expect([moved(soft).length, soft.refusals, soft.document.road[0]]).toEqual([17, [], { x: 0, y: 8, z: 135 }]);
});

test('a value is kept in its range, and a default is not written out', () => {
  expect(parse(assign(OVAL, [['road', 1, 'width'], 99])).road[1].width).toBe(36);
  expect(assign(OVAL, [['road', 1, 'width'], 22], [['road', 1, 'lane'], 'left'])).toBe(OVAL.text);
});

test('a full list takes no more, and a road keeps four points', () => {
  const full = blueprintOf(
    edited((file) => Object.assign(file, { boxes: Array(12).fill(1), road: file.road.slice(0, 4) })),
  );
  expect(() => addEntry(full, { list: 'boxes' }, [0, 0, 0])).toThrow('holds 12 at most');
  expect(() => removeEntry(full, ['road', 1])).toThrow('needs 4 at least');
});

describe('a refused track', () => {
  test('is still built, and each refusal has its place and line', () => {
    const { model, refusals } = blueprintOf(OVAL.text.replace('"z": -125 }', '"z": -125, "y": 90, "wdith": 20 }'));
    expect(model.stations.length).toBeGreaterThan(400);
    expect(refusals.length).toBeGreaterThan(1);
    expect(refusals.filter(({ place }) => !place)).toEqual([]);
    expect(lineOf(refusals.find(({ cause }) => cause.includes('"width"')))).toEqual([10, 37]);
  });

  test('whose points make no road keeps its grips', () => {
    const { model, grips } = blueprintOf(
      edited((file) => file.road.map((point) => Object.assign(point, { x: point.x / 10, z: point.z / 10 }))),
    );
    expect([Boolean(model), grips.length]).toEqual([false, KIDNEY.grips.length]);
  });

  test.each(['', '{ "road": [', '[1]', '{ "version": 9 }'])('has no document if its text is %j', (text) => {
    expect(blueprintOf(text)).toMatchObject({
      document: undefined,
      grips: [],
      refusals: [{ path: expect.anything() }],
    });
  });

  test.each([
    '{}',
    '{ "road": 3, "pads": {} }',
    '{ "kind": " Circuit", "road": [null, [], { "x": "a" }], "pads": [7] }',
  ])('such as %s takes a point or says why not', (text) => {
    const blueprint = blueprintOf(text);
    try {
      expect(addEntry(blueprint, { list: 'road' }, [1, 0, 2]).text).toContain('"z": 2');
    } catch (error) {
      expect(error.name).toBe('InputError');
    }
  });
});
