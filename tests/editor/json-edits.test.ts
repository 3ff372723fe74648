import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { insertEntry, removeValue, rotateList, setValue } from '../../src/editor/file/json-edits.ts';

const lines = (...all) => all.join('\n');
const list = (...entries) => lines('{', '  "road": [', ...entries.map((entry) => `    ${entry}`), '  ]', '}');
const [A, B, C] = ['{ "x": 1 }, // one', '{ "x": 2 }, // two', '{ "x": 3 } // three'];
const ROAD = list(A, B, C);

test('a value is replaced, or its key added, with nothing else touched', () => {
  expect(setValue(ROAD, ['road', 1, 'x'], -7)).toBe(list(A, '{ "x": -7 }, // two', C));
  expect(setValue(ROAD, ['road', 1, 'y'], 4)).toBe(list(A, '{ "x": 2, "y": 4 }, // two', C));
  expect(setValue('{ "a": TRUE, "b": 1, "b": 2 }', ['b'], 3)).toBe('{ "a": TRUE, "b": 1, "b": 3 }');
  expect(setValue('{ "a": TRUE }', ['a'], false)).toBe('{ "a": false }');
});

test("a new entry gets a line of its own, and does not take its neighbour's comment", () => {
  expect(insertEntry(ROAD, ['road'], 1, { x: 9 })).toBe(list(A, '{ "x": 9 },', B, C));
  expect(insertEntry(ROAD, ['road'], 3, { x: 9 })).toBe(list(A, B, '{ "x": 3 }, // three', '{ "x": 9 }'));
  expect(insertEntry('{ "boxes": [1, 2] }', ['boxes'], 2, 3)).toBe('{ "boxes": [1, 2, 3] }');
});

test("a new list follows the file's indentation and line breaks", () => {
  expect(insertEntry('{\r\n\t"a": 1 // last\r\n}\r\n', ['pads'], 0, { at: 2 })).toBe(
    '{\r\n\t"a": 1, // last\r\n\t"pads": [\r\n\t\t{ "at": 2 }\r\n\t]\r\n}\r\n',
  );
});

test('what is removed takes its comma and its line, and leaves every comment', () => {
  expect(removeValue(ROAD, ['road', 1])).toBe(list(A, '// two', C));
  expect(removeValue(ROAD, ['road', 2])).toBe(list(A, '{ "x": 2 } // two', '// three'));
  expect(removeValue(list('1,', '2,', '3'), ['road', 1])).toBe(list('1,', '3'));
  expect(['a', 'b'].map((key) => removeValue('{ "a": 1, "b": 2 }', [key]))).toEqual(['{ "b": 2 }', '{ "a": 1 }']);
});

test('a list is turned round with each comment beside its entry', () => {
  expect(rotateList(ROAD, ['road'], 2)).toBe(list('{ "x": 3 }, // three', A, '{ "x": 2 } // two'));
  expect(rotateList('{ "a": [1, 2, 3] }', ['a'], 1)).toBe('{ "a": [2, 3, 1] }');
});

test('however a list is laid out, an edit gives the right value and keeps every comment', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' /* c, ] */ ', ' // c, ]\n  ', '\n// c\n', '/* c\n*/');
  const layout = fc.record({
    gaps: fc.array(fc.tuple(gap, gap), { minLength: 1, maxLength: 4 }),
    end: gap,
    trailing: fc.boolean(),
    index: fc.nat(3),
  });
  const property = fc.property(layout, ({ gaps, end, trailing, index }) => {
    const values = gaps.map((_, i) => i);
    const text = `{"a":[${gaps.map(([before, after], i) => before + i + after).join(',')}${trailing ? ',' : ''}${end}]}`;
    const i = index % values.length;
    const edits = [
      [insertEntry(text, ['a'], i, 9), values.toSpliced(i, 0, 9)],
      [insertEntry(text, ['a'], values.length, 9), [...values, 9]],
      [removeValue(text, ['a', i]), values.toSpliced(i, 1)],
      [rotateList(text, ['a'], i), [...values.slice(i), ...values.slice(0, i)]],
    ];
    for (const [edited, a] of edits) {
      const errors = [];
      expect({ edited, value: parse(edited, errors, { allowTrailingComma: true }), errors }).toEqual({
        edited,
        value: { a },
        errors: [],
      });
      expect(edited.split(' c')).toHaveLength(text.split(' c').length);
    }
  });
  fc.assert(property, { numRuns: 500 });
});
