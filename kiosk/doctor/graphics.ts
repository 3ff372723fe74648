import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { browserAdvice } from '../browser/find.ts';
import { browserFlags, type Graphics, graphicsToTry } from '../browser/flags.ts';
import { startBrowser } from '../browser/process.ts';
import { snapFolder } from '../browser/profile.ts';
import { hasDisplay } from '../display.ts';
import type { Host } from '../host.ts';
import { type AdapterReport, UNSUPERVISED } from '../server/routes.ts';
import { startServer } from '../server/server.ts';
import { PROBE_PATH } from '../server/site.ts';
import { about, type Finding } from './finding.ts';

const PROBE_TIMEOUT_MS = 40_000;

const DRIVER_FIX =
  "Install the GPU's driver (on Debian: mesa-vulkan-drivers and its firmware, or nvidia-driver), and update the browser.";

/** Starts the browser as `pileup play` would, and asks it for its adapter. A string is why it did not answer. */
async function probe(path: string, graphics: Graphics, host: Host): Promise<AdapterReport | string> {
  const folder = mkdtempSync(join(snapFolder(path, host) ?? tmpdir(), 'pileup-doctor-'));
  let report: (found: AdapterReport) => void = () => {};
  const reported = new Promise<AdapterReport>((resolve) => {
    report = resolve;
  });
  const adapter = (found: AdapterReport) => {
    report(found);
    return false;
  };
  const server = await startServer({ folder, supervisor: { ...UNSUPERVISED, adapter } });
  const url = new URL(PROBE_PATH, server.url).href;
  const style = hasDisplay(host) ? 'windowed' : 'headless';
  const browser = startBrowser(path, browserFlags({ url, graphics, style, profile: join(folder, 'profile') }, host));
  const silent = sleep(PROBE_TIMEOUT_MS, 'the browser did not answer', { ref: false });
  const result = await Promise.race([reported, browser.exited.then(({ cause }) => cause), silent]);
  await browser.stop();
  await server.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return result;
}

async function adapterFinding(browser: string, host: Host): Promise<Finding> {
  const { ok, warning, problem } = about('adapter');
  let found: AdapterReport | string = '';
  for (const graphics of graphicsToTry(host)) {
    found = await probe(browser, graphics, host);
    if (typeof found !== 'string' && found.kind === 'hardware') return ok(`hardware: ${found.name}`);
  }
  if (typeof found === 'string') return problem(found, `Run ${browser} by itself to see why, or reinstall it.`);
  if (found.kind === 'none') return problem('the browser has no WebGPU', DRIVER_FIX);
  return warning(`software: ${found.name}. The game will be slow`, DRIVER_FIX);
}

export async function graphicsFindings(browser: string | undefined, host: Host): Promise<Finding[]> {
  const { ok, problem } = about('browser');
  if (!browser) return [problem('no Chrome, Chromium or Edge was found', browserAdvice(host))];
  // On Windows, asking a browser for its version opens a window.
  const version = host.platform === 'win32' ? '' : host.output([browser, '--version']).split('\n')[0];
  return [ok(version ? `${browser} (${version})` : browser), await adapterFinding(browser, host)];
}
