import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { cabinetFindings } from '../../kiosk/doctor/cabinet.ts';
import { controllerFindings } from '../../kiosk/doctor/controllers.ts';
import { dataFindings } from '../../kiosk/doctor/data.ts';
import { findingText } from '../../kiosk/doctor/finding.ts';
import { graphicsFindings } from '../../kiosk/doctor/graphics.ts';
import { thisHost } from '../../kiosk/host.ts';
import { SERVICE_FILE } from '../../kiosk/install/layout.ts';
import { fileLog } from '../../kiosk/log.ts';
import { fakeHost } from './fake-host.ts';
import { scratchFolder } from './fixtures.ts';

const report = (findings) => findings.map(findingText).join('\n');

const device = (name, handlers) =>
  `I: Bus=0003 Vendor=0079 Product=0006 Version=0110\nN: Name="${name}"\nH: Handlers=${handlers}\n`;

it('says what to install when there is no browser', async () => {
  expect(report(await graphicsFindings(undefined, fakeHost()))).toMatch(
    /^problem +browser .*\n +Fix: Install Chromium/,
  );
});

it('lists joysticks, not keyboards, and warns of twins', () => {
  const devices = [
    device('Keyboard', 'kbd event0'),
    device('Encoder ', 'event1 js0'),
    device('Encoder ', 'event2 js1'),
  ];
  const findings = controllerFindings(fakeHost({ '/proc/bus/input/devices': devices.join('\n') }));
  expect(findings.map(({ says }) => says)).toEqual([
    'js0: Encoder (0079:0006)',
    'js1: Encoder (0079:0006)',
    expect.stringContaining('identical'),
  ]);
});

it('names a mistyped setting, a file set aside and the last crash, and touches none of them', () => {
  const folder = scratchFolder({ 'settings.json': '{\n  "lpas": 3\n}', 'scores.json.damaged-1': '' });
  for (const line of ['the page stopped sending its heartbeat', 'restarting the browser']) fileLog(folder)(line);
  const before = readdirSync(folder);
  const settings = { version: 1, maxBytes: 1024, schema: v.strictObject({ laps: v.number() }) };
  const text = report(dataFindings(folder, { settings }, thisHost));
  expect(text).toContain('settings.json:2:3: lpas: unknown key; did you mean "laps"?');
  expect(text).toContain('scores.json.damaged-1 was set aside');
  expect(text).toMatch(/restarts +1 in the last day.*stopped sending its heartbeat/);
  expect(readdirSync(folder)).toEqual(before);
});

it('finds the broken link in a cabinet', () => {
  const present = ['/usr/bin/cage', '/usr/bin/node', '/usr/bin/Xwayland', '/usr/bin/pkaction', '/dev/dri/card0'];
  const files = {
    ...Object.fromEntries([...present, '/opt/pileup/dist/site/index.html'].map((path) => [path, 'x'])),
    [SERVICE_FILE]: 'ExecStart=/usr/bin/cage -d -s -- /usr/bin/node game',
  };
  const answers = { 'get-default': 'pileup.target', 'is-active': 'active', '-u': '990' };
  const host = fakeHost(files, { output: (command) => answers[command[1]] });
  expect(cabinetFindings(host).map(({ level }) => level)).toEqual(['ok']);
  delete files['/usr/bin/node'];
  answers['is-active'] = 'activating';
  expect(report(cabinetFindings(host))).toMatch(/Node is gone[\s\S]*service is activating[\s\S]*journalctl/);
  expect(cabinetFindings(fakeHost())).toEqual([]);
});
