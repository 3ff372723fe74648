// What the page and the kiosk server say to each other. Both come from one build, so none of it is a public promise.
import type { KioskAction } from './kiosk.ts';

/** The server adds a `<meta>` of this name to the page. Without it, the page is on a static host. */
export const KIOSK_META = 'pileup-kiosk';

export const API = '/api/';

/** The answer to `POST /api/hello`. */
export interface Greeting {
  readonly place: string;
  readonly actions: readonly KioskAction[];
  readonly crashes: number;
}
