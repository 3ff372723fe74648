import { StateHash } from '../base/hash.ts';
import type { Track } from '../track/track.ts';
import { MAX_NAME_LENGTH, MAX_TRACKS, type Said } from './messages.ts';

/** Two engines' sines differ in their last bits. This rounds to centimetres, off the half where round figures lie. */
const rounded = (value: number): number => Math.floor(value * 100 + 0.318);

/** Of all that a race runs on. How the file was spelt, and what only shows, make no difference. */
export function fingerprint(track: Track): string {
  const hash = new StateHash();
  const visit = (value: unknown): void => {
    if (typeof value === 'number') hash.add([rounded(value)]);
    else if (typeof value === 'string') hash.add([...value].map((char) => char.charCodeAt(0)));
    else if (typeof value === 'object' && value) Object.values(value).forEach(visit);
  };
  const { mesh, grid, boxRows, chutes, props, structures, mechanisms, heavies } = track;
  visit([mesh, grid, boxRows, chutes, props, structures, mechanisms, heavies]);
  return hash.toString();
}

/** How a machine introduces itself. Only those with the same version and tracks race each other. */
export function helloFrom(name: string, version: string, tracks: readonly Track[]): Said<'hello'> {
  const sorted = tracks.toSorted((a, b) => (a.name < b.name ? -1 : 1)).slice(0, MAX_TRACKS);
  return {
    type: 'hello',
    name: name.replace(/[^\p{L}\p{N} ._-]/gu, '').slice(0, MAX_NAME_LENGTH),
    version,
    tracks: sorted.map((track) => [track.name, fingerprint(track)]),
  };
}

/** What is wrong with `theirs`, as `ours` sees it. Null if the two can race. */
export function mismatch(ours: Said<'hello'>, theirs: Said<'hello'>): string | null {
  if (ours.version !== theirs.version) return `has version ${theirs.version}, and this machine ${ours.version}`;
  const [here, there] = [new Map(ours.tracks), new Map(theirs.tracks)];
  const [name, ...more] = [...new Set([...here.keys(), ...there.keys()])].filter(
    (key) => here.get(key) !== there.get(key),
  );
  if (name === undefined) return null;
  const how = !there.has(name)
    ? 'lacks the track'
    : here.has(name)
      ? 'has another file for the track'
      : 'has the extra track';
  return `${how} ${name}${more.length > 0 ? `, and differs in ${more.length} more` : ''}`;
}
