import { Cabinet } from '../arcade/cabinet.ts';
import { keepBindings } from '../arcade/operator/stored-bindings.ts';
import { startAudio } from '../audio/index.ts';
import { InputError, messageOf } from '../base/errors.ts';
import { type Gpu, NoAdapterError } from '../gpu/device.ts';
import { startInput } from '../input/browser.ts';
import { connect } from '../storage/connect.ts';
import { localTime } from '../storage/local-time.ts';
import { Screens } from '../ui/screens.ts';
import { within } from './deadline.ts';
import { LinkKeeper } from './link-keeper.ts';
import { openBrowserGpu } from './open-gpu.ts';
import { readOptions } from './options.ts';
import { Recovery } from './recovery.ts';
import { type Fixtures, Session } from './session.ts';
import { idleSnapshot } from './snapshot.ts';
import { Feedback } from './sound.ts';
import { keepScreenAwake } from './wake-lock.ts';

/** Seconds allowed for compiling the renderer, and between looks for an adapter that was not there at the start. */
const OPEN_SECONDS = 90;
const RETRY_SECONDS = 10;

/** The page for as long as it is open: it keeps a session running, or says why there is none. */
class Page {
  readonly #canvas: HTMLCanvasElement;
  readonly #screens: Screens;
  #cabinet: Cabinet | null = null;
  #running: { session: Session; fail(error: unknown): void } | null = null;
  #troubled = false;

  constructor(canvas: HTMLCanvasElement, root: HTMLElement) {
    this.#canvas = canvas;
    this.#screens = new Screens(root);
    this.#screens.notice();
  }

  snapshot() {
    const credits = this.#cabinet?.till.credits ?? 0;
    return this.#running?.session.snapshot() ?? idleSnapshot(this.#troubled ? 'error' : 'starting', credits);
  }

  async run(open: typeof connect): Promise<void> {
    const input = startInput(window);
    const { store, kiosk } = await open();
    const frame = (now: number) => {
      requestAnimationFrame(frame);
      kiosk.heartbeat();
      try {
        if (this.#running) this.#running.session.frame(now);
        // Coins count even with no game to play. A press waits for one that is opening, but not behind an error.
        else this.#cabinet?.takeCoins(this.#troubled ? input.sample() : input.takeCoins());
      } catch (error) {
        this.#running?.fail(error);
      }
    };
    requestAnimationFrame(frame);
    const [cabinet] = await Promise.all([Cabinet.open(store, localTime), keepBindings(input, store)]);
    this.#cabinet = cabinet;
    cabinet.noteCrash('The watchdog had to restart the browser. kiosk.log has the cause.', kiosk.crashes);
    const sound = new Feedback(startAudio(window), input, cabinet);
    const options = readOptions(location.search, cabinet.tracks);
    const keeper = kiosk.links ? new LinkKeeper(cabinet) : null;
    const [canvas, screens] = [this.#canvas, this.#screens];
    await this.#keepRunning({ canvas, screens, cabinet, kiosk, input, sound, options, keeper });
  }

  explain(error: unknown): void {
    let title = 'Pileup has stopped';
    let text = `${messageOf(error)}. Reload the page to try again.`;
    if (error instanceof InputError) [title, text] = ['Check the options in the address', error.message];
    if (error instanceof NoAdapterError) [title, text] = ['Pileup needs WebGPU', error.message];
    this.#troubled = true;
    this.#screens.notice({ title, text });
  }

  /** Opens a device and plays on it. Whatever ends that is met with the mildest remedy that may work. */
  async #keepRunning(fixtures: Fixtures): Promise<void> {
    const { cabinet, kiosk, input, sound, options } = fixtures;
    const recovery = new Recovery();
    for (;;) {
      const { error, stage } = await this.#play(fixtures);
      sound.silence();
      fixtures.keeper?.link.leave();
      fixtures.keeper?.link.tick('busy');
      // A reload may follow, and a hung GPU has kept these from the ticks.
      cabinet.takeCoins(input.takeCoins());
      cabinet.till.refund();
      if (error instanceof InputError) throw error;
      if (stage === 'adapter' && !recovery.recovering(Date.now())) {
        this.explain(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_SECONDS * 1000));
        continue;
      }
      console.error(error);
      kiosk.report(messageOf(error));
      if (options.start.kind === 'attract') cabinet.noteCrash(`The game stopped: ${messageOf(error)}`);
      this.#screens.notice();
      const remedy = recovery.remedy(stage === 'playing', Date.now());
      if (remedy === 'new-device') continue;
      await cabinet.store.settled();
      if (remedy === 'reload') return location.reload();
      if (await kiosk.request('restart-browser')) throw error;
      return;
    }
  }

  /** Resolves only when something has gone wrong, with how far it had got. */
  async #play(fixtures: Fixtures): Promise<{ error: unknown; stage: 'adapter' | 'opening' | 'playing' }> {
    let gpu: Gpu | undefined;
    try {
      gpu = await openBrowserGpu();
      const session = await within(OPEN_SECONDS, Session.open(fixtures, gpu), new Error('The GPU does not answer'));
      this.#troubled = false;
      const error = await new Promise((fail) => {
        this.#running = { session, fail };
      });
      session.stop();
      return { error, stage: 'playing' };
    } catch (error) {
      return { error, stage: gpu ? 'opening' : 'adapter' };
    } finally {
      this.#running = null;
      gpu?.device.destroy();
    }
  }
}

/** `open` gives the page its store and its kiosk. */
export function startPage(canvas: HTMLCanvasElement, root: HTMLElement, open = connect): void {
  const page = new Page(canvas, root);
  window.pileup = Object.freeze({ snapshot: () => page.snapshot() });
  window.addEventListener('contextmenu', (event) => event.preventDefault());
  keepScreenAwake();
  page.run(open).catch((error) => page.explain(error));
}
