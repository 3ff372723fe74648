import { InputError, messageOf } from '../base/errors.ts';
import type { Command } from './command.ts';

/** Each command loads on demand, so that `--help` and `play` do not wait for Dawn. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  play: () => import('./play.ts'),
  simulate: () => import('./simulate.ts'),
  race: () => import('./race.ts'),
  stress: () => import('./stress.ts'),
  tracks: () => import('./tracks.ts'),
  doctor: () => import('./doctor.ts'),
  install: () => import('./install.ts'),
  uninstall: () => import('./uninstall.ts'),
};

async function overview(): Promise<string> {
  const lines = await Promise.all(
    Object.entries(COMMANDS).map(async ([name, load]) => `  ${name.padEnd(10)} ${(await load()).command.summary}`),
  );
  return `Usage: pileup [COMMAND] [OPTIONS]\n\n${lines.join('\n')}\n\nWith no command, it plays. Each command has --help.`;
}

async function run(args: string[]): Promise<number> {
  const wantsHelp = args.includes('--help') || args.includes('-h');
  const named = args.length > 0 && !args[0].startsWith('-');
  if (wantsHelp && !named) {
    console.log(await overview());
    return 0;
  }
  const name = named ? args[0] : 'play';
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new InputError(`unknown command "${name}"; choose from ${Object.keys(COMMANDS).join(', ')}`);
  }
  const { command } = await COMMANDS[name]();
  if (!wantsHelp) return command.run(named ? args.slice(1) : args);
  console.log(`${command.summary}\n\n${command.usage.trim()}`);
  return 0;
}

/** Runs a command and ends the process: 0 for success, 1 for a failed run, 2 for bad input. */
export async function main(args: string[]): Promise<never> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  const status = await run(args).catch((error: unknown) => {
    console.error(`pileup: ${messageOf(error)}`);
    return error instanceof InputError ? 2 : 1;
  });
  // Dawn keeps the event loop alive, so exit as soon as the output has drained.
  await new Promise((drained) => process.stdout.write('', drained));
  process.exit(status);
}
