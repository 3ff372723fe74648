// Seeded damage to a sound file: to its values, which tests the checks behind the parser, or to its bytes.

const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  1e-9,
  -1e-9,
  1e-320,
  4,
  90,
  255,
  256,
  1000,
  -1000,
  65_536,
  2 ** 31,
  2 ** 53,
  1e39,
  1e308,
];
const TEXTS = [
  '',
  ' ',
  '1',
  'null',
  '__proto__',
  'constructor',
  '<b>',
  '../up',
  '=1+1',
  'a\nb',
  '\0',
  '\ud800',
  '東京',
];
const OTHERS = [null, true, false, [], {}, [[]], [0, 0, 0], 'x'.repeat(5000)];
const SNIPPETS = [
  '{',
  '}',
  '[',
  ']',
  '"',
  ',',
  ':',
  '\\',
  '//',
  '/*',
  '*/',
  '\r',
  '\0',
  '\uFEFF',
  '“',
  '1e999',
  '-',
  '\\u12',
];

/** Every place in a value, as its holder and its key. */
const places = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
    : [];

function changeValue(document, random) {
  const all = places(document);
  if (all.length === 0) return;
  const [holder, key] = random.pick(all);
  const [otherHolder, otherKey] = random.pick(all);
  const old = holder[key];
  const set = (value) => () => Object.assign(holder, { [key]: structuredClone(value) });
  const nudged = typeof old === 'number' ? old * random.pick([-1, 0.01, 0.5, 0.9, 1.1, 2, 10]) : random.pick(TEXTS);
  random.pick([
    set(nudged),
    set(nudged),
    set(random.pick(NUMBERS)),
    set(random.pick(NUMBERS)),
    set(random.pick(OTHERS)),
    set(otherHolder[otherKey]),
    set(holder[random.pick(Object.keys(holder))]),
    () => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
    () =>
      Array.isArray(holder) ? holder.splice(key, 0, structuredClone(old)) : Object.assign(holder, { [otherKey]: old }),
    () => Array.isArray(old) && set(Array.from({ length: random.pick([2, 30]) }, () => old).flat())(),
    () => Array.isArray(old) && old.reverse(),
  ])();
}

export function changeBytes(bytes, random) {
  const at = random.below(bytes.length + 1);
  const splice = (count, added) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + count)]);
  return random.pick([
    () => bytes.subarray(0, at),
    () => splice(1, [random.below(256)]),
    () => splice(random.below(20), []),
    () => splice(0, random.pick(SNIPPETS)),
    () => splice(0, random.pick(SNIPPETS).repeat(20_000)),
    () => splice(0, bytes.subarray(random.below(bytes.length + 1)).subarray(0, 60)),
    () => Buffer.from(`\uFEFF${bytes}`, 'utf16le'),
  ])();
}

/** The bytes of a damaged copy of `sample`, which is a parsed file. */
export function mutate(sample, random) {
  const document = structuredClone(sample);
  const inBytes = random.next() < 0.3;
  const changes = 1 + random.below(3);
  for (let i = 0; i < changes && !inBytes; i++) changeValue(document, random);
  let bytes = Buffer.from(JSON.stringify(document, null, random.pick([0, 1])));
  for (let i = 0; i < changes && inBytes; i++) bytes = changeBytes(bytes, random);
  return bytes;
}
