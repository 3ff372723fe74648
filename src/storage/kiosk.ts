import { type SoundOutputs, SYSTEM_SOUND } from './sound-outputs.ts';

export const KIOSK_ACTIONS = ['restart-browser', 'exit', 'reboot', 'shut-down'] as const;

export type KioskAction = (typeof KIOSK_ACTIONS)[number];

/** The page's line to `pileup play`. */
export interface Kiosk {
  /** What `request` can do here. Offer only these: a desktop cannot be rebooted, and a static host has none. */
  readonly actions: readonly KioskAction[];
  /** How often the watchdog had to restart the browser since a page last loaded. Add it to the audits. */
  readonly crashes: number;
  readonly soundOutputs: SoundOutputs;
  /** Whether there is a server to relay a link. */
  readonly links?: boolean;
  /** Call on every frame, and also while loading or showing an error. It sends at most one a second. */
  heartbeat(): void;
  /** Writes why the game stopped to the launcher's log, since a cabinet has no console to read. */
  report(cause: string): void;
  /** Writes these files, by name, to a USB stick, and resolves to where they went. Only Linux has it. */
  readonly exportToUsb?: (files: Readonly<Record<string, string>>) => Promise<string>;
  /** Resolves to `undefined` once accepted, or to why it failed. It first waits for the store's pending saves. */
  request(action: KioskAction): Promise<string | undefined>;
}

/** A static host, or a test. */
export const NO_KIOSK: Kiosk = {
  actions: [],
  crashes: 0,
  soundOutputs: SYSTEM_SOUND,
  heartbeat() {},
  report() {},
  request: async () => 'The game was not started by pileup play',
};
