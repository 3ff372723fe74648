import type { SelfCheck } from '../lab/self-check/self-check.ts';
import type { Link } from '../link/link.ts';
import type { LinkReport } from '../link/settings.ts';
import type { KioskAction } from '../storage/kiosk.ts';
import type { SoundOutputs } from '../storage/sound-outputs.ts';
import type { Books } from './books.ts';
import type { LoggedFault } from './fault-log.ts';
import type { OperatorSettings } from './settings.ts';

/** One line of a score table. */
export interface ScoreRow {
  mode: string;
  track: string;
  rank: number;
  initials: string;
  /** Seconds for a race or a time trial, points for a cup, kilograms for Pileup. */
  value: number;
}

export type PowerAction = Exclude<KioskAction, 'restart-browser'>;

export type ExportPlace = 'usb' | 'folder';

/** The stored files that the menu changes. */
export type SavedName = 'settings' | 'bindings' | 'credits' | 'scores' | 'faults';

/** The room as the page sees it, and the network as its server last did. */
export interface LinkState extends Pick<Link, 'machine' | 'peers' | 'cause'> {
  readonly report: LinkReport | null;
}

/** What the operator menu may see of the cabinet and do to it. Every change is applied and saved at once. */
export interface OperatorHost {
  readonly settings: Readonly<OperatorSettings>;
  changeSettings(change: Partial<OperatorSettings>): void;
  /** Changes nothing unless it is saved. Resolves to why it was not, if it was not. */
  changePin(pin: string): Promise<string | undefined>;
  /** Resolves, once the changes so far have been written, to why that file is not saved, if it is not. */
  whyUnsaved(name: SavedName): Promise<string | undefined>;
  /** The settings could not be read. Any change of them ends that. */
  readonly outOfService: boolean;
  /** The local time, as `2027-01-31 18:05`. */
  now(): string;
  readonly books: Readonly<Books>;
  readonly credits: number;
  /** Those beyond the cap. */
  readonly heldCredits: number;
  scoreRows(): ScoreRow[];
  /** Does it without asking. `scores` takes the ghosts with it. */
  reset(what: 'settings' | 'scores' | 'audits' | 'credits'): void;
  /** What is wrong now, one line each: a full disk, a refused track. */
  problems(): string[];
  /** The latest first. */
  readonly faults: readonly LoggedFault[];
  clearWarnings(): void;
  /** Pairs of label and value: version, adapter, where data is kept. */
  about(): [string, string][];
  readonly exportPlaces: readonly ExportPlace[];
  /** Saves files, by name, for the operator to take away. Resolves to where they went. */
  exportFiles(place: ExportPlace, files: Record<string, string>): Promise<string>;
  /** Empty on a static host. */
  readonly powerActions: readonly PowerAction[];
  power(action: PowerAction): Promise<void>;
  readonly soundOutputs: SoundOutputs;
  /** Null on a static host. */
  linkState(): LinkState | null;
  /** A new one, on the game's own GPU. */
  selfCheck(): SelfCheck;
  /** Closes the menu and opens the stress lab. */
  openLab(): void;
}
