import { type ParseArgsConfig, parseArgs } from 'node:util';
import { InputError, messageOf } from '../base/errors.ts';

export interface Command {
  /** One line for the list of commands. */
  readonly summary: string;
  /** The rest of `--help`. */
  readonly usage: string;
  /** Resolves to the exit status. Bad input throws an `InputError`. */
  run(args: string[]): Promise<number>;
}

/** `parseArgs`, with its complaints as one-line input errors. */
export function parseOptions<const Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
  allowPositionals = false,
) {
  try {
    return parseArgs({ args, options, allowPositionals });
  } catch (error) {
    throw new InputError(messageOf(error).split(/\n|\. /)[0]);
  }
}
