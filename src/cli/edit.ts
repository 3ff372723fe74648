import { existsSync, statSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { dataFolder, userTrackPaths } from '../../kiosk/data-folder.ts';
import { EditedFile } from '../../kiosk/editor/edited-file.ts';
import { edit } from '../../kiosk/editor/launcher.ts';
import type { EditorOptions } from '../../kiosk/editor/server.ts';
import { orElse } from '../../kiosk/host.ts';
import { InputError } from '../base/errors.ts';
import { inspectUserFile } from '../base/user-file.ts';
import { readUserBytes } from '../base/user-file-node.ts';
import { setValue } from '../editor/file/json-edits.ts';
import { starterText } from '../editor/model/starters.ts';
import { ARENA_NAMES, builtInSource, CIRCUIT_NAMES } from '../track/catalog.ts';
import { TRACK_FORMAT } from '../track/format.ts';
import { nameFrom } from '../track/import/names.ts';
import { browserCommand, browserOrNote, OPEN_IT } from './browser-options.ts';
import { isBuiltIn, isPath } from './tracks.ts';

const NEW_NAME = 'my-track';

/** Also of a track that is refused, since that is one to edit. */
const nameIn = (path: string): string | undefined =>
  orElse(
    () => inspectUserFile(path, readUserBytes(path, TRACK_FORMAT.maxBytes), TRACK_FORMAT, () => ({})).value?.name,
    undefined,
  );

/** `name`, or else the first of `name-2`, `name-3` and so on that is free. */
function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}-${number}`;
  return free;
}

/** What `pileup edit` works on: a file, an installed track, a copy of a built-in one, or a new one. */
export function editorOptions(typed: string | undefined, folder: string): EditorOptions {
  const menuFolder = join(folder, 'tracks');
  const installed = new Map(userTrackPaths(folder).map((path) => [path, nameIn(path)]));
  const inMenu = (name: string) => join(menuFolder, `${name}.json`);
  const isTaken = (name: string) => isBuiltIn(name) || [...installed.values()].includes(name);
  const pathOfName = (name: string) => [...installed].find(([, its]) => its === name)?.[0] ?? inMenu(name);

  let path: string;
  if (typed === undefined) path = inMenu(freeName(NEW_NAME, (name) => isTaken(name) || existsSync(inMenu(name))));
  else if (isBuiltIn(typed)) path = pathOfName(`my-${typed}`);
  else if (isPath(typed) || (existsSync(typed) && !isTaken(typed))) path = resolve(typed);
  else if (nameFrom(typed)) path = pathOfName(isBuiltIn(nameFrom(typed)) ? `my-${nameFrom(typed)}` : nameFrom(typed));
  else throw new InputError(`expected a file or a track's name, got "${typed}"`);

  const name = freeName(nameFrom(parse(path).name) || NEW_NAME, isTaken);
  const original = builtInSource(nameFrom(typed ?? ''));
  const starter = original ? setValue(original, ['name'], name) : starterText('circuit', name);
  if (dirname(path) !== menuFolder) return { path, starter, taken: [], menuFolder };
  const others = [...installed].flatMap(([other, its]) => (other === path ? [] : (its ?? [])));
  return { path, starter, taken: [...CIRCUIT_NAMES, ...ARENA_NAMES, ...others] };
}

/** Text that does not parse can be mended in the editor. Bytes that are no text cannot, and must not be replaced. */
function refuseUnreadable(path: string): void {
  const there = orElse(() => statSync(path), undefined);
  if (there && !there.isFile() && !there.isDirectory()) throw new InputError(`${path}: this is not a plain file`);
  const { problem } = new EditedFile(path).state;
  if (problem) throw new InputError(problem);
  if (/\.(gpx|geojson|csv)$/i.test(path)) throw new InputError(`${path}: make a track of it first, with pileup import`);
}

export const command = browserCommand('edit', 'the editor', "the file's own")
  .description('Opens a track, or a new one, in the editor')
  .argument('[FILE]', "A track file, which need not exist yet, or a track's name")
  .addHelpText(
    'after',
    `
With no FILE, a new track is saved in the data folder, and so is in the game's menu. A built-in track's name makes a
copy there. To stop, close the window or press Ctrl+C here: unsaved edits come back the next time.`,
  )
  .action(async (typed, { software = false, port, ...given }) => {
    const folder = dataFolder(given.dataDir);
    const options = editorOptions(typed, folder);
    refuseUnreadable(options.path);
    const { browser, note = OPEN_IT } = browserOrNote('the editor', given);
    await edit({ ...options, port }, { folder, software, browser, note });
  });
