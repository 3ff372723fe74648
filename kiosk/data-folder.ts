import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix, resolve, win32 } from 'node:path';

/** Where each system expects a program to keep a user's data. */
export function defaultDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') return win32.join(env.LOCALAPPDATA || win32.join(home, 'AppData', 'Local'), 'Pileup');
  if (platform === 'darwin') return posix.join(home, 'Library', 'Application Support', 'Pileup');
  const base = env.XDG_DATA_HOME?.startsWith('/') ? env.XDG_DATA_HOME : posix.join(home, '.local', 'share');
  return posix.join(base, 'pileup');
}

/** The folder that `--data-dir` names, or the default one. It may not exist yet. */
export const dataFolder = (option?: string): string => (option ? resolve(option) : defaultDataFolder());

/** The paths of the user's tracks in a data folder, sorted. Editors' hidden and backup files are left out. */
export function userTrackPaths(folder: string): string[] {
  const tracks = join(folder, 'tracks');
  try {
    const names = readdirSync(tracks).filter((name) => /^[^.].*\.jsonc?$/i.test(name));
    return names.sort().map((name) => join(tracks, name));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  }
}
