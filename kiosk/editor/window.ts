import { FlagSearch } from '../browser/flag-search.ts';
import { browserFlags, graphicsToTry } from '../browser/flags.ts';
import { startBrowser } from '../browser/process.ts';
import type { Profile } from '../browser/profile.ts';
import { thisHost } from '../host.ts';
import type { AdapterReport } from '../server/routes.ts';
import { PROBE_PATH } from '../server/site.ts';

const SIZE = '1440,900';

/** The editor's own browser window, with the flags that give it the best adapter. It has no watchdog. */
export class EditorWindow {
  readonly #search: FlagSearch;
  #accepted = false;
  #relaunch = () => {};

  constructor(
    private readonly browser: string,
    private readonly profile: Profile,
    software: boolean,
  ) {
    this.#search = new FlagSearch(software ? ['software'] : graphicsToTry(thisHost));
  }

  adapter(report: AdapterReport): boolean {
    this.#accepted = this.#search.objection(report) === undefined;
    if (!this.#accepted) this.#relaunch();
    return this.#accepted;
  }

  /** Resolves when the window is closed or `stopped` does, and rejects if the browser fails. */
  async show(address: string, stopped: Promise<unknown>): Promise<void> {
    const url = new URL(PROBE_PATH, address).href;
    for (;;) {
      const { graphics } = this.#search.attempt;
      const window = { url, graphics, size: SIZE, style: 'windowed', profile: this.profile.prepare(false) } as const;
      const browser = startBrowser(this.browser, browserFlags(window, thisHost));
      const relaunched = new Promise<'relaunch'>((resolve) => {
        this.#relaunch = () => resolve('relaunch');
      });
      const end = await Promise.race([browser.exited, relaunched, stopped.then(() => 'stop' as const)]);
      await browser.stop();
      if (end === 'relaunch') continue;
      if (end === 'stop' || end.clean) return;
      if (this.#accepted || !this.#search.moveOn()) throw new Error(end.cause);
    }
  }
}
