// A test drive is the game itself, with one more track and a store that forgets.
import { startPage } from '../../page/page.ts';
import { NO_KIOSK } from '../../storage/kiosk.ts';
import { MemoryBackend } from '../../storage/memory-backend.ts';
import { Store } from '../../storage/store.ts';
import { DRIVE_OVER, endsDrive, TEST_DRIVE } from './handover.ts';

const storage = new MemoryBackend();
storage.files.set(`tracks/${TEST_DRIVE}.json`, new TextEncoder().encode(sessionStorage.getItem(TEST_DRIVE) ?? ''));

addEventListener('keydown', (event) => endsDrive(event) && parent.postMessage(DRIVE_OVER), { capture: true });

const [canvas, screens] = ['#picture', '#screens'].map((id) => document.querySelector(id));
startPage(canvas as HTMLCanvasElement, screens as HTMLElement, async () => ({
  store: new Store(storage),
  kiosk: NO_KIOSK,
}));
