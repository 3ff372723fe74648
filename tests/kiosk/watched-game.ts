import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../kiosk/browser/find.ts';
import { scratchFolder } from './fixtures.ts';
import { eventually, startPlay } from './launch.ts';

/** A coin cabinet with a small field, so that a software adapter keeps up. */
export const COIN_SETTINGS = JSON.stringify({ version: 1, freePlay: false, quality: 'low', karts: 4, objects: 0 });

/** Writes a `chromium` that is the real one with a debugging port added, and returns its path. */
export function debuggableBrowser(folder, headless = false) {
  const path = join(folder, 'chromium');
  mkdirSync(folder, { recursive: true });
  const browser = `"${findBrowser()}" --remote-debugging-port=0`;
  const command = headless ? `env -u DISPLAY ${browser} --headless --screen-info='{640x360}'` : browser;
  writeFileSync(path, `#!/bin/sh\nexec ${command} "$@"\n`);
  chmodSync(path, 0o755);
  return path;
}

/** Attaches to the browser that the launcher runs from the data folder `folder`, once it shows attract mode. */
export function attachInAttract(folder) {
  return eventually(async () => {
    const [port, path] = readFileSync(join(folder, 'browser-profile', 'DevToolsActivePort'), 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`ws://127.0.0.1:${port}${path}`, { noDefaults: true });
    const page = await eventually(() => browser.contexts()[0].pages()[0]);
    page.on('dialog', () => {});
    const snapshot = () => page.evaluate(() => window.pileup.snapshot());
    const until = (condition) => eventually(() => snapshot().then((state) => condition(state) && state));
    const inAttract = () => until(({ screen }) => screen === 'attract');
    /** Attract mode's race comes later than its screen, once the physics has compiled. */
    const inDemo = async () => {
      const { tick } = await until(({ rivals }) => rivals.length > 0);
      return until((state) => state.tick !== tick);
    };
    // Until then, the launcher may still replace this browser with one of the right size.
    await eventually(() => page.isClosed() || new URL(page.url()).pathname === '/');
    await snapshot().catch((error) => page.isClosed() && Promise.reject(error));
    await inAttract();
    const signal = async (type, name) => {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
      for (const { id } of processInfo.filter((info) => info.type === type)) process.kill(id, name);
    };
    return { page, snapshot, inAttract, inDemo, signal };
  });
}

/** Each breaks the running game, and resolves once the game, or what is left of it, has noticed. */
export const FAULTS = {
  'a killed tab': (game) => game.restartedBy(() => game.signal('renderer', 'SIGKILL')),
  'a killed browser': (game) => game.restartedBy(() => game.signal('browser', 'SIGKILL')),
  'a browser that is told to end': (game) => game.restartedBy(() => game.signal('browser', 'SIGTERM')),
  'a hung page': (game) => game.restartedBy(() => game.page.evaluate('setTimeout(() => { for (;;); }, 200)')),
  'a destroyed device': (game) => game.deviceReplaced((device) => device.destroy()),
  'a killed GPU process': (game) => game.deviceReplaced(undefined),
};

/** The real launcher and a real browser, in attract mode. With no `env` to name a display, it is headless. */
export async function watchedGame({ env, files }) {
  const folder = scratchFolder({ 'settings.json': COIN_SETTINGS, ...files });
  const browser = debuggableBrowser(scratchFolder(), !env);
  const launcher = await startPlay(['--software', '--browser', browser, '--data-dir', folder], {
    env: env ?? { DISPLAY: 'none' },
  });
  const starts = () => launcher.output.match(/starting \S*chromium with/g).length;
  const game = {
    ...(await attachInAttract(folder)),
    launcher,
    folder,
    async restartedBy(fault) {
      const before = starts();
      await fault();
      await eventually(() => starts() > before);
      Object.assign(game, await attachInAttract(folder));
    },
    async deviceReplaced(destroy) {
      await game.page.evaluate(catchDevice);
      if (destroy) await game.page.evaluate(`(${destroy})(window.oldDevice)`);
      else await game.signal('GPU', 'SIGKILL');
      // A reload is as good as a new device, and clears both marks.
      await eventually(() => game.page.evaluate(() => !window.oldDevice || window.newestDevice !== window.oldDevice));
    },
    savedCredits: () => JSON.parse(readFileSync(join(folder, 'credits.json'), 'utf8')).credits,
    /** Resolves once they are on disk. */
    async insertCoins(count) {
      const before = (await game.inDemo()).credits;
      for (let coin = 1; coin <= count; coin++) {
        await game.page.keyboard.press('Digit5', { delay: 50 });
        await eventually(() => game.savedCredits() === before + coin);
      }
    },
  };
  return game;
}

/** In the page: marks the device that draws the next frame, and keeps note of the one in use. */
function catchDevice() {
  const { createCommandEncoder } = GPUDevice.prototype;
  window.oldDevice = undefined;
  return new Promise((caught) => {
    GPUDevice.prototype.createCommandEncoder = function (...args) {
      window.oldDevice ??= this;
      window.newestDevice = this;
      caught();
      return createCommandEncoder.apply(this, args);
    };
  });
}
