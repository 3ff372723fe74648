import type { Host } from '../host.ts';
import { about, type Finding } from './finding.ts';

/** Chromium shows a page no more pads than this. */
const MAX_PADS = 4;

const { ok, warning } = about('controllers');
const INPUT_TEST = "the operator menu's input test";

/** The devices that Linux takes for joysticks, with a warning for each arrangement that is known to mislead. */
export function controllerFindings(host: Host): Finding[] {
  if (host.platform !== 'linux') return [ok(`only the game can list them on this system: see ${INPUT_TEST}`)];
  const pads = (host.read('/proc/bus/input/devices') ?? '').split('\n\n').flatMap((device) => {
    const node = device.match(/^H: Handlers=.*\b(js\d+)\b/m)?.[1];
    const [, vendor, product] = device.match(/Vendor=(\w+) Product=(\w+)/) ?? [];
    const name = `${device.match(/^N: Name="(.*)"/m)?.[1].trim()} (${vendor}:${product})`;
    return node ? [{ node, name }] : [];
  });
  if (pads.length === 0) {
    return [warning('no pad, wheel or joystick encoder', 'Plug one in. A keyboard or a keyboard encoder works too.')];
  }
  const findings = pads.map(({ node, name }) => ok(`${node}: ${name}`));
  if (pads.length > MAX_PADS) {
    findings.push(warning(`the browser sees only ${MAX_PADS} of them`, 'Unplug those that are not controls.'));
  }
  if (new Set(pads.map(({ name }) => name)).size < pads.length) {
    const fix = 'If players change places after a reboot, re-seat them in the operator menu.';
    findings.push(warning('some are identical, so only their order tells them apart', fix));
  }
  return findings;
}
