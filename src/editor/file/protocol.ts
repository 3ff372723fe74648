// What the editor's page and its server say to each other. Both come from one build.

/** The file as it is on disk: the answer to `GET file`, and to a save. */
export interface FileState {
  readonly path: string;
  /** Differs whenever the file's bytes do. */
  readonly revision: string;
  /** Null if there is no file, or if it cannot be read. */
  readonly text: string | null;
  /** Why it cannot be read. */
  readonly problem?: string;
}

/** The answer to `GET assignment`. */
export interface Assignment {
  readonly file: FileState;
  /** What to begin with while there is no file. */
  readonly starter: string;
  /** The names that would keep this track out of the game's menu. */
  readonly taken: readonly string[];
  /** The folder whose tracks are in the menu, unless the file is in it. */
  readonly menuFolder?: string;
}

/** The body of `PUT file`. It is refused unless the server has this file, at this revision. */
export interface SaveRequest {
  readonly path: string;
  readonly revision: string;
  readonly text: string;
}
