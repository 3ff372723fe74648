import { expect, test } from 'vitest';
import { codecsOf } from '../../src/gpu/codec.ts';
import { linkShader } from '../../src/gpu/shader.ts';

const FILES = {
  'main.wgsl': '#include "a.wgsl"\r\n#include "b.wgsl"\nmain',
  'a.wgsl': '#include "b.wgsl"\na',
  'b.wgsl': 'b SIZE',
  'broken.wgsl': '#include "gone.wgsl"',
};

test('links each included file once, with just the constants that they mention', () => {
  const words = linkShader(FILES, 'main.wgsl', { SIZE: 4, UNUSED: 1 }).trim().split(/\s+/);
  expect(words.join(' ')).toBe('b SIZE a main const SIZE = 4;');
});

test('names an included file that does not exist', () => {
  expect(() => linkShader(FILES, 'broken.wgsl')).toThrow('broken.wgsl needs gone.wgsl');
});

test("lays records out by WGSL's alignment, and reads back what it wrote", () => {
  const codec = codecsOf('struct Thing { flags: u32, place: vec3f, mass: f32, mask: vec2u }')('Thing');
  const things = [1, 2].map((n) => ({ flags: 2 ** 32 - n, place: [n, -0.5, 3], mass: 0.25, mask: [n, 2 ** 31] }));
  expect([codec.bytes, ...['place', 'mass', 'mask'].map((field) => codec.offsetOf(field))]).toEqual([48, 16, 28, 32]);
  expect(codec.unpack(codec.pack(things, 16), 16, 2)).toEqual(things);
});
