/** Bad input from a user: a file, an option or a URL. Its message is one line that names the place and the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The text of anything thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
