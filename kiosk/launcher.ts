import type { LinkWish } from '../src/link/settings.ts';
import { browserFlags, graphicsToTry } from './browser/flags.ts';
import { startBrowser } from './browser/process.ts';
import { openProfile } from './browser/profile.ts';
import { cabinetOf } from './cabinet.ts';
import { thisHost } from './host.ts';
import { fileLog } from './log.ts';
import { type Server, type ServerOptions, startServer } from './server/server.ts';
import { PROBE_PATH } from './server/site.ts';
import { listenOn, stopSignal } from './serving.ts';
import { Speakers } from './sound/speakers.ts';
import { Watchdog } from './watchdog.ts';

export const DEFAULT_PORT = 7453;
/** On a cabinet, giving up makes systemd restart the compositor too, which may be what failed. */
const GIVE_UP_AFTER = { cabinet: 4, desktop: 8 };

export interface PlayOptions {
  readonly folder: string;
  readonly port?: number;
  readonly windowed: boolean;
  readonly software: boolean;
  /** To race on at once. `file` is its absolute path, unless it is built in or in the data folder. */
  readonly track?: { name: string; file?: string };
  readonly link?: LinkWish;
}

const queryOf = ({ track }: PlayOptions): string => (track ? `?track=${track.name}` : '');

async function listen(options: PlayOptions, extras?: Partial<ServerOptions>): Promise<Server> {
  const { folder, track, link } = options;
  const start = (port: number) => startServer({ folder, port, link, guestTrack: track?.file, ...extras });
  const server = await listenOn(options.port, DEFAULT_PORT, start);
  console.log(`${server.url}${queryOf(options)}`);
  return server;
}

/** Serves the game for a browser that the user opens, until the process is asked to end. */
export async function serve(options: PlayOptions, note: string): Promise<void> {
  const stopped = stopSignal();
  const server = await listen(options);
  console.error(note);
  await stopped;
  await server.close();
}

/** Serves the game and keeps `browser` showing it, until it is closed. */
export async function play(options: PlayOptions, browser: string): Promise<void> {
  const { folder, windowed, software } = options;
  const toFile = fileLog(folder);
  const log = (line: string) => {
    console.error(`pileup: ${line}`);
    toFile(line);
  };
  // The terminal or the journal may go away first, and the browser must still be ended.
  process.stderr.on('error', () => {});
  const profile = await openProfile(folder, browser);
  const cabinet = cabinetOf(thisHost);
  const speakers = new Speakers(folder, thisHost);
  const mayLackWindowManager = thisHost.platform === 'linux' && !thisHost.env.WAYLAND_DISPLAY;
  const probePath = mayLackWindowManager && !windowed ? `${PROBE_PATH}?fill` : PROBE_PATH;
  const watchdog = new Watchdog({
    graphics: software ? ['software'] : graphicsToTry(thisHost),
    giveUpAfter: cabinet ? GIVE_UP_AFTER.cabinet : GIVE_UP_AFTER.desktop,
    cabinet,
    log,
    launch({ graphics, freshProfile, size }) {
      log(`starting ${browser} with ${graphics} graphics`);
      const output = speakers.open();
      if (output) log(`sound: ${output.name} (${output.id})`);
      const url = new URL(options.track ? `${probePath}#${queryOf(options)}` : probePath, server.url).href;
      const style = windowed ? 'windowed' : 'kiosk';
      const window = { url, graphics, style, size, profile: profile.prepare(freshProfile) } as const;
      return startBrowser(browser, browserFlags({ ...window, soundOutput: output?.id }, thisHost));
    },
  });
  stopSignal().then((signal) => watchdog.quit(`stopped by ${signal}`));
  if (cabinet) {
    // A login session's processes leave their unit, so systemd ends the compositor and not us.
    const compositor = process.ppid;
    setInterval(() => process.ppid !== compositor && watchdog.quit('the compositor ended'), 500).unref();
  }
  const relaunch = () => watchdog.relaunch('the operator chose another sound output');
  const server = await listen(options, { supervisor: watchdog, sound: { speakers, relaunch }, log });
  try {
    await watchdog.run();
  } finally {
    profile.release();
    await server.close();
  }
}
