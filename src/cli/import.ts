import { readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { keepAs, unusedName, writeCause, writeDurably } from '../../kiosk/disk/durable.ts';
import { InputError } from '../base/errors.ts';
import { readUserBytes } from '../base/user-file-node.ts';
import { LIMITS } from '../track/dimensions.ts';
import { importCircuit } from '../track/import/import.ts';
import { nameFrom } from '../track/import/names.ts';
import { MAX_SOURCE_BYTES } from '../track/import/source.ts';
import { numberOption } from './command.ts';
import { print } from './output.ts';
import { isBuiltIn } from './tracks.ts';

/** A `--name` that is no valid name, such as "My Track", is the title too. */
function namesOf(file: string, typed?: string): { name: string; title?: string } {
  if (typed === undefined) {
    const name = nameFrom(parse(file).name) || 'imported';
    return { name: isBuiltIn(name) ? `${name}-2` : name };
  }
  const name = nameFrom(typed);
  if (!name) throw new InputError(`--name: expected some letters from a to z or digits, got "${typed}"`);
  if (isBuiltIn(name)) throw new InputError(`--name: a built-in track is already named "${name}"`);
  return { name, title: name === typed ? undefined : typed };
}

/** Writes the track, and returns the name under which a different file that was there is kept. */
async function save(out: string, text: string, input: string): Promise<string | undefined> {
  const there = statSync(out, { throwIfNoEntry: false });
  if (there && !there.isFile()) return void writeFileSync(out, text);
  const path = there ? realpathSync(out) : out;
  if (there && path === realpathSync(input)) throw new Error('this is the file to import');
  const kept = there?.size && readFileSync(path, 'utf8') !== text ? unusedName(`${path}.bak`) : undefined;
  if (kept) await keepAs(path, kept);
  await writeDurably(path, Buffer.from(text));
  return kept;
}

export const command = new Command('import')
  .description('Makes a circuit from a GeoJSON, GPX or CSV centre line')
  .argument('<FILE>')
  .option('--name <NAME>', "Of the track (default: the file's)")
  .addOption(
    numberOption(
      '--length <METRES>',
      `Of the lap, ${LIMITS.lap.join(' to ')} (default: the shortest that keeps the outline)`,
      ...LIMITS.lap,
    ),
  )
  .option('--out <FILE>', 'Writes the track there, instead of printing it')
  .addHelpText('after', '\nCSV has x and y in metres, and may add the widths to the right and left, and a header.')
  .action(async (file, { name, length, out }) => {
    const names = namesOf(file, name);
    const { text, changes } = importCircuit(file, readUserBytes(file, MAX_SOURCE_BYTES), { ...names, length });
    if (out === undefined) await print(text);
    else {
      const kept = await save(out, `${text}\n`, file).catch((error) => {
        throw new InputError(`--out: cannot write ${out}: ${writeCause(error)}`);
      });
      changes.push(`wrote the track "${names.name}" to ${out}${kept ? `, and kept the old file as ${kept}` : ''}`);
    }
    for (const change of changes) console.error(`pileup: ${change}`);
  });
