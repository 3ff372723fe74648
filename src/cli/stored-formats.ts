import { BINDINGS_FORMAT } from '../arcade/operator/stored-bindings.ts';
import type { FileFormat } from '../base/user-file.ts';

/** The files at the top of the data folder, by their names in the store. */
export const STORED_FORMATS: Record<string, FileFormat<unknown>> = { bindings: BINDINGS_FORMAT };
