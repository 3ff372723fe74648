import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { messageOf } from '../base/errors.ts';
import { runProgram } from './command.ts';
import { exitAfter } from './output.ts';

/** Each command loads on demand: `play` must not wait for Dawn, and a cabinet's copy of it has no packages to load. */
const COMMANDS: Record<string, () => Promise<{ command: CommandUnknownOpts }>> = {
  play: () => import('./play.ts'),
  simulate: () => import('./simulate.ts'),
  race: () => import('./race.ts'),
  stress: () => import('./stress.ts'),
  tracks: () => import('./tracks.ts'),
  import: () => import('./import.ts'),
  edit: () => import('./edit.ts'),
  link: () => import('./link.ts'),
  doctor: () => import('./doctor.ts'),
  install: () => import('./install.ts'),
  uninstall: () => import('./uninstall.ts'),
};

/** Options with no command before them are `play`'s, unless they ask for the list of commands. */
function withCommand(args: readonly string[]): readonly string[] {
  if (args.length > 0 && !args[0].startsWith('-')) return args;
  return args.includes('--help') || args.includes('-h') ? ['--help'] : ['play', ...args];
}

/** Runs a command line, and resolves to its exit status. */
export async function run(typed: readonly string[]): Promise<number> {
  const args = withCommand(typed);
  const program = new Command('pileup').usage('[command] [options]').helpCommand(false);
  program.addHelpText('after', '\nWith no command, it plays. Each command has --help.');
  try {
    const names = Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
    for (const name of names) program.addCommand((await COMMANDS[name]()).command);
  } catch (error) {
    console.error(`pileup: ${messageOf(error)}`);
    return 1;
  }
  return runProgram(program, args);
}

export const main = (args: readonly string[]): Promise<never> => exitAfter('pileup', () => run(args));
