/** One end of a reliable, ordered connection between a machine and its room. */
export interface LinkLine {
  send(bytes: Uint8Array): void;
  /** The other end is told the cause. */
  close(cause: string): void;
}

/** Whoever listens at one end of a line. */
export interface Ear {
  hear(bytes: Uint8Array): void;
  closed(cause: string): void;
}

/** A message that cannot be read, or that its sender has no right to. It costs that sender the line. */
export class BadMessage extends Error {}
