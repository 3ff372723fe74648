import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { InputError } from '../../src/base/errors.ts';
import { openProfile } from '../browser/profile.ts';
import { listenOn, stopSignal } from '../serving.ts';
import { type EditorOptions, startEditorServer } from './server.ts';
import { EditorWindow } from './window.ts';

/** Below the ports that systems hand out by themselves. */
const PORTS = { first: 20_000, count: 10_000 };

/** A browser keeps unsaved edits by port, so each file has its own, the same every time. */
const usualPort = (path: string): number =>
  PORTS.first + (createHash('sha256').update(path).digest().readUInt32BE() % PORTS.count);

/** The editor's profile is apart from the game's, so that both can be open. Only one editor can have it. */
async function freeProfile(folder: string, browser: string) {
  try {
    return await openProfile(join(folder, 'editor'), browser);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export interface EditorLaunch {
  /** The data folder. */
  readonly folder: string;
  readonly software: boolean;
  /** With none, it only serves. */
  readonly browser?: string;
  /** What to tell a user who is to open the page themselves. */
  readonly note: string;
}

/** Serves the editor until its window is closed, or the process is asked to end. */
export async function edit(options: EditorOptions, { folder, software, browser, note }: EditorLaunch): Promise<void> {
  const stopped = stopSignal();
  const profile = browser ? await freeProfile(folder, browser) : undefined;
  const window = browser && profile ? new EditorWindow(browser, profile, software) : undefined;
  const start = (port: number) => startEditorServer({ ...options, port, supervisor: window });
  const server = await listenOn(options.port, usualPort(options.path), start);
  console.log(server.url);
  console.error(`Editing ${options.path}`);
  if (!window) console.error(browser ? `Another editor has the window. ${note}` : note);
  try {
    await (window?.show(server.url, stopped) ?? stopped);
  } finally {
    profile?.release();
    await server.close();
  }
}
