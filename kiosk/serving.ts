// How a command that serves begins and ends.
import { InputError } from '../src/base/errors.ts';
import { codeOf } from './disk/durable.ts';
import type { Server } from './server/loopback.ts';

/** Starts a server on the port that was asked for. With none asked for, the usual one or else any. */
export const listenOn = (asked: number | undefined, usual: number, start: (port: number) => Promise<Server>) =>
  start(asked ?? usual).catch((error: unknown) => {
    const cause = { EADDRINUSE: 'is in use', EACCES: 'is not open to this user' }[codeOf(error)];
    if (!cause) throw error;
    if (asked === undefined) return start(0);
    throw new InputError(`--port: ${asked} ${cause}`);
  });

/** Resolves to the first signal that asks the process to end. */
export const stopSignal = () =>
  new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(signal));
  });
