import { type Browser, chromium } from 'playwright-core';
import { browserAdvice, findBrowser } from '../../kiosk/browser/find.ts';
import { browserFlags } from '../../kiosk/browser/flags.ts';
import { thisHost } from '../../kiosk/host.ts';

/** Playwright supplies the profile, the window and the sandbox setting. */
const PLAYWRIGHT_OWN = /^(--user-data-dir|--headless|--no-sandbox|--disable-features|about:)/;

/** Headless Chromium with the cabinet's own flags: on the software adapter, or on the machine's GPU. */
export function launchBrowser(hardware = Boolean(process.env.PILEUP_HARDWARE)): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No browser was found. ${browserAdvice(thisHost)}`);
  const native = thisHost.platform === 'linux' ? 'vulkan' : 'default';
  const graphics = hardware ? native : 'software';
  const flags = browserFlags({ url: 'about:blank', profile: '', graphics, style: 'headless' }, thisHost);
  return chromium.launch({
    executablePath,
    chromiumSandbox: !thisHost.isRoot,
    args: flags.filter((flag) => !PLAYWRIGHT_OWN.test(flag) && !flag.startsWith('--ozone')),
  });
}
