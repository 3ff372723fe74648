// The track file, as docs/track-files.md describes it. What a value means for the road is checked as it is built.
import * as v from 'valibot';
import { numberIn } from '../base/user-file/ranges.ts';
import type { FileFormat } from '../base/user-file.ts';
import { LIMITS } from './dimensions.ts';
import { HEAVY_KINDS, MECHANISM_KINDS, STRUCTURE_KINDS } from './set-pieces/set-piece.ts';
import { THEME_NAMES } from './themes.ts';

const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);
const line = (most: number) =>
  v.pipe(v.string(), v.trim(), v.maxLength(most), v.regex(/^\P{Cc}*$/u, 'expected one line of plain text'));

/** A place along the road: 2.5 is halfway from point 2 to point 3. */
const at = numberIn(0, LIMITS.points);
const lane = v.optional(v.picklist(['left', 'middle', 'right']), 'middle');
/** In a fork, which of its two routes a thing is on. Default: `main`. */
const route = v.optional(v.picklist(['main', 'branch']));
const stretch = { from: at, to: at };
const coordinate = numberIn(-LIMITS.reach, LIMITS.reach);

const structure = { kind: v.picklist(STRUCTURE_KINDS), height: v.optional(numberIn(1, 20)) };

export const MAX_NAME_LENGTH = 32;
export const MAX_TITLE_LENGTH = 24;

const common = {
  version: v.optional(v.literal(1)),
  name: v.pipe(
    v.string(),
    v.regex(
      new RegExp(`^[a-z0-9][a-z0-9-]{0,${MAX_NAME_LENGTH - 1}}$`),
      `expected up to ${MAX_NAME_LENGTH} lower-case letters, digits and hyphens`,
    ),
  ),
  title: v.optional(line(MAX_TITLE_LENGTH), ''),
  blurb: v.optional(line(80), ''),
  theme: v.optional(v.picklist(THEME_NAMES), 'meadow'),
};

const point = v.strictObject({
  x: coordinate,
  z: coordinate,
  y: v.optional(numberIn(0, 200), 0),
  width: v.optional(numberIn(...LIMITS.width), 22),
  bank: v.optional(numberIn(0, 30), 0),
  surface: v.optional(v.picklist(['asphalt', 'dirt', 'ice']), 'asphalt'),
});

const fork = v.strictObject({ ...stretch, road: v.pipe(v.array(point), v.maxLength(40)) });

const circuit = v.strictObject({
  ...common,
  kind: v.literal('circuit'),
  reverse: v.optional(v.boolean()),
  road: v.pipe(v.array(point), v.minLength(4), v.maxLength(LIMITS.points)),
  forks: list(fork, 4),
  edges: list(
    v.strictObject({ ...stretch, route, side: v.optional(v.picklist(['left', 'right', 'both']), 'both') }),
    16,
  ),
  tunnels: list(v.strictObject({ ...stretch, route }), 8),
  boxes: list(at, 12),
  pads: list(v.strictObject({ at, route, lane }), 32),
  jumps: list(
    v.strictObject({ at, route, height: v.optional(numberIn(0.5, 2), 1.4), gap: v.optional(numberIn(...LIMITS.gap)) }),
    8,
  ),
  shortcuts: list(v.strictObject({ ...stretch, wall: v.optional(v.boolean()) }), 4),
  drifts: list(v.strictObject({ at, route, lane, length: v.optional(numberIn(5, 200), 30) }), 64),
  chutes: list(v.strictObject({ at, route, lane }), 8),
  props: list(v.strictObject({ at, route, lane, kind: v.picklist(['crate', 'cone', 'barrel']) }), 24),
  structures: list(v.strictObject({ at, route, lane, ...structure }), 32),
  mechanisms: list(v.strictObject({ at, route, lane, kind: v.picklist(MECHANISM_KINDS) }), 12),
  heavies: list(v.strictObject({ at, route, lane, kind: v.picklist(HEAVY_KINDS) }), 16),
});

/** The lists of a circuit whose entries may be on a fork's branch. */
export const ROUTED_LISTS = [
  'edges',
  'tunnels',
  'pads',
  'jumps',
  'drifts',
  'chutes',
  'props',
  'structures',
  'mechanisms',
  'heavies',
] as const;

/** The lists of a circuit whose entries are places along the road, or hold them as `at`, `from` and `to`. */
export const PLACED_LISTS = ['boxes', 'shortcuts', 'forks', ...ROUTED_LISTS] as const;

export const isOnBranch = (entry: object): boolean => 'route' in entry && entry.route === 'branch';

const arena = v.strictObject({
  ...common,
  kind: v.literal('arena'),
  radius: v.optional(numberIn(50, 120), 62),
  rim: v.optional(numberIn(0, 4), 3),
  mound: v.optional(numberIn(0, 3), 2),
  bumpers: list(v.strictObject({ x: coordinate, z: coordinate, radius: v.optional(numberIn(1.5, 6), 2.5) }), 16),
  structures: list(v.strictObject({ x: coordinate, z: coordinate, ...structure }), 32),
  // The other kinds hang from a gantry, whose legs stand behind a road's barriers.
  mechanisms: list(v.strictObject({ x: coordinate, z: coordinate, kind: v.picklist(['turnstile']) }), 12),
  heavies: list(v.strictObject({ x: coordinate, z: coordinate, kind: v.picklist(HEAVY_KINDS) }), 16),
});

export const TRACK_FILE = v.variant('kind', [circuit, arena]);

export type TrackFile = v.InferOutput<typeof TRACK_FILE>;
export type CircuitFile = v.InferOutput<typeof circuit>;
export type ArenaFile = v.InferOutput<typeof arena>;
export type ForkEntry = v.InferOutput<typeof fork>;
export type Lane = v.InferOutput<typeof lane>;

export const TRACK_FORMAT: FileFormat<TrackFile> = { version: 1, schema: TRACK_FILE, maxBytes: 2 ** 18, maxDepth: 8 };
