import { messageOf } from '../base/errors.ts';
import type { StorageBackend } from './backend.ts';
import { browserBackend } from './browser-backend.ts';
import { type Kiosk, NO_KIOSK } from './kiosk.ts';
import { API, type Greeting, KIOSK_META, MAX_NOTE_LENGTH } from './protocol.ts';
import { type Call, serverBackend, serverCall } from './server-backend.ts';
import { serverSoundOutputs } from './server-sound-outputs.ts';
import { Store } from './store.ts';

const HEARTBEAT_MS = 1000;
/** Between tries to save what a full or failing disk refused. */
const RETRY_MS = 5000;

function openStore(storage: StorageBackend): Store {
  const store = new Store(storage);
  const retry = (): unknown => store.retry().then(() => setTimeout(retry, RETRY_MS));
  retry();
  return store;
}

function serverKiosk(call: Call, { actions, crashes, usb }: Greeting, store: Store): Kiosk {
  let lastBeat = -HEARTBEAT_MS;
  const heartbeat = () => {
    if (performance.now() - lastBeat < HEARTBEAT_MS) return;
    lastBeat = performance.now();
    call('POST', 'heartbeat').catch(() => {});
  };
  setInterval(() => {
    // A minimised window draws no frames, and is not hung.
    if (document.hidden) heartbeat();
    // Nor does any window while the browser compiles shaders, but that must end.
    else if (performance.now() - lastBeat > 2 * HEARTBEAT_MS) call('POST', 'waiting').catch(() => {});
  }, HEARTBEAT_MS);
  // Tells a window that someone closed from a browser that was ended.
  addEventListener('beforeunload', () => navigator.sendBeacon(`${API}leaving`));
  const exportToUsb = async (files: object) => (await (await call('POST', 'usb', JSON.stringify(files)))?.text()) ?? '';
  return {
    actions,
    crashes,
    links: true,
    soundOutputs: serverSoundOutputs(call, () => store.settled()),
    heartbeat,
    // A beacon outlives the reload that may follow.
    report: (cause) => void navigator.sendBeacon(`${API}fault`, cause.slice(0, MAX_NOTE_LENGTH)),
    exportToUsb: usb ? exportToUsb : undefined,
    async request(action) {
      await store.settled();
      return call('POST', `actions/${action}`).then(() => undefined, messageOf);
    },
  };
}

/** The page's store and kiosk: the data folder under `pileup play`, and IndexedDB anywhere else. Call it once. */
export async function connect(): Promise<{ store: Store; kiosk: Kiosk }> {
  if (!document.querySelector(`meta[name="${KIOSK_META}"]`)) {
    return { store: openStore(browserBackend()), kiosk: NO_KIOSK };
  }
  const call = serverCall(location.origin);
  const greeting: Greeting = await (await call('POST', 'hello'))?.json();
  const store = openStore(serverBackend(call, greeting.place));
  return { store, kiosk: serverKiosk(call, greeting, store) };
}
