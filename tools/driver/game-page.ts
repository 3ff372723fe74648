import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { type Server, type ServerOptions, startServer } from '../../kiosk/server/server.ts';
import type { Snapshot } from '../../src/page/snapshot.ts';
import { installHarness } from './harness.ts';
import { findClippedText } from './layout.ts';
import { ScriptedPad } from './pad.ts';

export interface GameOptions {
  /** Pads that are plugged in from the start. Default 1. */
  pads?: number;
  /** Default 320 × 180, because a software adapter pays for every pixel. */
  viewport?: { width: number; height: number };
  /** The data folder's files by path, such as `'settings.json': { version: 1, laps: 1 }`. */
  files?: Record<string, object | string>;
  /** Lets the game run between waits too. By default it stands still, so that a slow script misses nothing. */
  free?: boolean;
  /** As `pileup play --link`, and another build to serve. */
  link?: ServerOptions['link'];
  site?: string;
  /** Runs in the page before the game. */
  before?: () => void;
}

/** Three minutes of game time. */
const MAX_WAIT_TICKS = 10_800;

/** The built game in a browser tab, on a kiosk server and a data folder of its own. Every wait counts ticks. */
export class GamePage {
  /** Uncaught errors, `console.error`s, WebGPU errors and requests that left the server. */
  readonly errors: string[] = [];
  #server: Server;

  private constructor(
    readonly page: Page,
    readonly folder: string,
    server: Server,
  ) {
    this.#server = server;
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('request', (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(this.#server.url)) this.errors.push(`Fetched ${url}`);
    });
  }

  /** `query` is the URL's options, as in `mode=race&turbo=10`. It resolves once the first screen is up. */
  static async open(browser: Browser, query = '', options: GameOptions = {}): Promise<GamePage> {
    const { pads = 1, viewport = { width: 320, height: 180 }, files = {}, free = false, link, site, before } = options;
    const folder = mkdtempSync(join(tmpdir(), 'pileup-'));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
    }
    const game = new GamePage(await browser.newPage({ viewport }), folder, await startServer({ folder, link, site }));
    await game.page.addInitScript(installHarness, { pads, free });
    if (before) await game.page.addInitScript(before);
    await game.visit(query);
    return game;
  }

  async visit(query: string): Promise<void> {
    await this.page.goto(`${this.#server.url}?${query}`);
    await this.until(({ screen }) => screen !== 'starting' && screen !== 'loading');
  }

  /** Stops the page and the server, and starts both again on the same data folder. */
  async restart(query = new URL(this.page.url()).search.slice(1)): Promise<void> {
    await this.page.goto('about:blank');
    await this.#server.close();
    this.#server = await startServer({ folder: this.folder });
    await this.visit(query);
  }

  pad(slot = 0): ScriptedPad {
    return new ScriptedPad(this.page, slot);
  }

  snapshot(): Promise<Snapshot> {
    return this.page.evaluate(() => window.pileup.snapshot());
  }

  /**
   * Runs the game until the condition holds, and returns the snapshot of that very tick. The game stops at the end
   * of that frame. The condition runs in the page, so it sees nothing from outside but `argument`.
   */
  until<Argument>(
    condition: (snapshot: Snapshot, argument: Argument) => unknown,
    argument?: Argument,
    maxTicks = MAX_WAIT_TICKS,
  ): Promise<Snapshot> {
    const bound = `(snapshot) => (${condition})(snapshot, ${JSON.stringify(argument)})`;
    return this.page.evaluate(`harness.until(${bound}, ${maxTicks})`);
  }

  screen(name: Snapshot['screen']): Promise<Snapshot> {
    return this.until(({ screen }, wanted) => screen === wanted, name);
  }

  async ticks(count: number): Promise<Snapshot> {
    return this.until(({ tick }, end) => tick >= end, (await this.snapshot()).tick + count, Infinity);
  }

  /** Runs until the next frame has been drawn. */
  frame(): Promise<Snapshot> {
    return this.until(() => true);
  }

  /** Taps a key, such as `Digit5` for a coin or `F2`, and runs until it has been read. */
  async key(code: string): Promise<Snapshot> {
    await this.page.keyboard.press(code, { delay: 50 });
    return this.ticks(2);
  }

  /** Moves down to each of these rows of the operator menu in turn, and presses A. */
  async choose(...labels: string[]): Promise<void> {
    for (const label of labels) {
      for (let tries = 0; (await this.text('[aria-current=true] .op-label')) !== label; tries++) {
        if (tries > 30) throw new Error(`The menu has no row "${label}"`);
        await this.pad().tap('down');
      }
      await this.pad().tap('A');
    }
  }

  /** What the screen says, on one line. */
  async text(selector = '#screens'): Promise<string> {
    return ((await this.page.textContent(selector)) ?? '').replace(/\s+/g, ' ').trim();
  }

  /** The text that leaves the screen or its box, once every entrance has played out. */
  clippedText(): Promise<string[]> {
    return this.page.evaluate(findClippedText);
  }

  /** PNG bytes, with every entrance played out. */
  screenshot(path?: string): Promise<Buffer> {
    return this.page.screenshot({ path, animations: 'disabled', timeout: 0 });
  }

  async close(): Promise<void> {
    await this.page.close();
    await this.#server.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
