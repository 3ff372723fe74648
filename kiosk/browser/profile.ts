// The browser's profile: ours alone, and nothing in it is worth more than a running game.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../src/base/errors.ts';
import { folderProblem } from '../data-folder.ts';
import { type Host, orElse, thisHost } from '../host.ts';
import { signalFamily } from './process.ts';

export interface Profile {
  /** Makes the profile ready for a new browser, and returns its folder. `afresh` throws its contents away. */
  prepare(afresh: boolean): string;
  release(): void;
}

const LOCK_FILES = ['SingletonLock', 'SingletonSocket', 'SingletonCookie'];

const discard = (path: string) => orElse(() => rmSync(path, { recursive: true, force: true }), undefined);

const shortName = (folder: string) => `pileup-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;

/** Holds a local socket named after the folder. Unlike a lock file, it cannot outlive a crash or a power cut. */
async function claim(folder: string) {
  const name = shortName(orElse(() => realpathSync(folder), folder));
  const unlisted: Partial<Record<NodeJS.Platform, string>> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` };
  const address = unlisted[process.platform] ?? join(tmpdir(), `${name}.sock`);
  if (!unlisted[process.platform]) {
    const socket = connect(address);
    await once(socket, 'connect').catch(() => discard(address));
    socket.destroy();
  }
  const holder = createServer((socket) => socket.destroy()).unref();
  await once(holder.listen(address), 'listening').catch(() => {
    throw new InputError(`${folder}: another Pileup is playing from this data folder. Close it, or pass --data-dir`);
  });
  return holder;
}

/** A launcher that was killed leaves its browser behind, holding the profile. The lock names it: `HOST-PID`. */
function endOrphan(profile: string, host: Host): void {
  const pid = Number(orElse(() => readlinkSync(join(profile, 'SingletonLock')), '').match(/-(\d+)$/)?.[1]);
  if (!(pid > 1)) return;
  // After a reboot the id belongs to some other program.
  const commandLine = host.read(`/proc/${pid}/cmdline`) ?? host.output(['ps', '-ww', '-o', 'command=', '-p', `${pid}`]);
  if (!commandLine.includes(`--user-data-dir=${profile}`)) return;
  signalFamily(pid, 'SIGKILL');
  orElse(() => process.kill(pid, 'SIGKILL'), false);
}

/** Ubuntu's Chromium is a snap, which sees neither hidden folders nor our `/tmp`. Other browsers give `undefined`. */
export function snapFolder(browser: string, host: Host): string | undefined {
  const isSnap = /\/chromium(-browser)?$/.test(browser) && host.canRun('/snap/bin/chromium');
  return isSnap ? join(homedir(), 'snap', 'chromium', 'common') : undefined;
}

/** Takes the profile of a data folder, or refuses if another launcher has it. */
export async function openProfile(folder: string, browser: string, host = thisHost): Promise<Profile> {
  const holder = await claim(folder);
  const snap = snapFolder(browser, host);
  const lasting = snap ? join(snap, shortName(folder)) : join(folder, 'browser-profile');
  let temporary: string | undefined;
  return {
    prepare(afresh) {
      // Play goes on with a full or read-only disk, where a browser would not start.
      if (!snap && folderProblem(folder))
        temporary ??= mkdtempSync(join(host.env.XDG_RUNTIME_DIR ?? tmpdir(), 'pileup-'));
      const profile = temporary ?? lasting;
      endOrphan(lasting, host);
      for (const name of afresh ? [''] : LOCK_FILES) discard(join(profile, name));
      mkdirSync(profile, { recursive: true, mode: 0o700 });
      return profile;
    },
    release() {
      holder.close();
      if (temporary) discard(temporary);
    },
  };
}
