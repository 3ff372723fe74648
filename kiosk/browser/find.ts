import { posix, resolve, win32 } from 'node:path';
import { InputError } from '../../src/base/errors.ts';
import { findProgram, type Host, thisHost } from '../host.ts';

const LINUX_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'microsoft-edge-stable',
  'microsoft-edge',
];
const MAC_NAMES = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PATHS = [
  'Google\\Chrome\\Application\\chrome.exe',
  'Chromium\\Application\\chrome.exe',
  'Microsoft\\Edge\\Application\\msedge.exe',
];

function candidates(host: Host): (string | undefined)[] {
  const { platform, env } = host;
  if (platform === 'darwin') {
    const folders = ['/Applications', posix.join(env.HOME ?? '/', 'Applications')];
    return MAC_NAMES.flatMap((name) => folders.map((folder) => `${folder}/${name}.app/Contents/MacOS/${name}`));
  }
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
    return WINDOWS_PATHS.flatMap((path) => folders.map((folder) => folder && win32.join(folder, path)));
  }
  return LINUX_NAMES.map((name) => findProgram(name, host));
}

/** The path of Chrome, Chromium or Edge. */
export const findBrowser = (host: Host = thisHost): string | undefined =>
  candidates(host).find((path) => path !== undefined && host.canRun(path));

/** The browser that `--browser` names, by its path or as a program on `PATH`; without the option, any. */
export function chosenBrowser(option: string | undefined, host: Host = thisHost): string | undefined {
  if (option === undefined) return findBrowser(host);
  const path = /[\\/]/.test(option) ? resolve(option) : findProgram(option, host);
  if (path && host.canRun(path)) return path;
  throw new InputError(`--browser: "${option}" is not a program that can be run`);
}

/** The one thing to install. */
export const browserAdvice = ({ platform }: Host): string =>
  platform === 'linux'
    ? 'Install Chromium or Google Chrome (on Debian: sudo apt-get install chromium).'
    : 'Install Google Chrome.';
