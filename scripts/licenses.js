import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './dependencies.js';

export const LICENSES_FILE = 'licenses.txt';

const folderOf = (name) => join(root, 'node_modules', name);
const manifestOf = (name) => JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8'));
const dependenciesOf = (name) =>
  Object.keys(manifestOf(name).dependencies ?? {}).flatMap((inner) => [inner, ...dependenciesOf(inner)]);

function notice(name) {
  const { version, license } = manifestOf(name);
  const file = readdirSync(folderOf(name)).find((candidate) => /^licen[sc]e/i.test(candidate));
  return `\n## ${name} - ${version} (${license.type ?? license})\n\n${file ? readFileSync(join(folderOf(name), file), 'utf8') : ''}`;
}

/** Vite lists the licences of the modules that it bundles. This adds what it cannot see. */
export const unseenLicenses = {
  name: 'unseen-licenses',
  writeBundle({ dir }) {
    const fonts = readdirSync(folderOf('@fontsource')).map((font) => `@fontsource/${font}`);
    // quickhull3d comes with its dependencies already bundled in.
    const names = new Set([...fonts, ...dependenciesOf('quickhull3d')]);
    appendFileSync(join(dir, LICENSES_FILE), [...names].map(notice).join(''));
  },
};
