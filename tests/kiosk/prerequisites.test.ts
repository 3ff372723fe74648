import { describe, expect, it } from 'vitest';
import { chosenBrowser, findBrowser } from '../../kiosk/browser/find.ts';
import { defaultDataFolder } from '../../kiosk/data-folder.ts';
import { ensurePrerequisites } from '../../kiosk/prerequisites.ts';
import { DEBIAN, fakeHost } from './fake-host.ts';

const LOADER = { '/usr/lib/x86_64-linux-gnu/libvulkan.so.1': '' };

describe('each system', () => {
  it.each([
    ['linux', { PATH: '/opt/bin:/usr/bin' }, '/usr/bin/microsoft-edge'],
    ['darwin', { HOME: '/Users/a' }, '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    ['darwin', { HOME: '/Users/a' }, '/Users/a/Applications/Chromium.app/Contents/MacOS/Chromium'],
    ['win32', { 'PROGRAMFILES(X86)': 'C:\\x86' }, 'C:\\x86\\Microsoft\\Edge\\Application\\msedge.exe'],
    ['win32', { LOCALAPPDATA: 'C:\\Local' }, 'C:\\Local\\Google\\Chrome\\Application\\chrome.exe'],
  ])('%s has its browser found', (platform, env, path) => {
    expect(findBrowser(fakeHost({ [path]: '' }, { platform, env }))).toBe(path);
    expect(findBrowser(fakeHost({}, { platform, env }))).toBeUndefined();
  });

  it.each([
    ['linux', {}, '/home/a', '/home/a/.local/share/pileup'],
    ['linux', { XDG_DATA_HOME: '/data' }, '/home/a', '/data/pileup'],
    ['darwin', {}, '/Users/a', '/Users/a/Library/Application Support/Pileup'],
    ['win32', { LOCALAPPDATA: 'D:\\Local' }, 'C:\\Users\\a', 'D:\\Local\\Pileup'],
  ])('%s has its data folder', (platform, env, home, folder) => {
    expect(defaultDataFolder(platform, env, home)).toBe(folder);
  });

  it('takes --browser as a name or a path, and refuses what is neither', () => {
    const host = fakeHost({ '/usr/bin/brave': '' });
    expect(chosenBrowser('brave', host)).toBe('/usr/bin/brave');
    expect(() => chosenBrowser('/absent', host)).toThrow('--browser: "/absent" is not a program');
  });
});

describe('a fresh clone', () => {
  /** Runs the set-up on a machine where `apt-get install` brings Chromium and the loader. */
  async function setUp(files, overrides = {}, purpose = 'test') {
    const host = fakeHost(files, overrides);
    const { run } = host;
    host.run = (command) => {
      if (command.includes('install')) Object.assign(files, LOADER, { '/usr/bin/chromium': '' });
      return run(command);
    };
    const said = [];
    const ready = await ensurePrerequisites(purpose, host, (line) => said.push(line));
    return { ready, ran: host.ran, said: said.join('\n') };
  }

  it('uses the browser that it finds', async () => {
    const files = { ...DEBIAN, ...LOADER, '/usr/bin/google-chrome': '' };
    expect(await setUp(files)).toEqual({ ready: true, ran: [], said: '' });
  });

  it('installs Chromium and the loader as root, without asking', async () => {
    const { ready, ran } = await setUp({ ...DEBIAN });
    expect(ready).toBe(true);
    expect(ran.at(-1)).toMatch(/^env .*apt-get .*install -y .*chromium .*libvulkan1$/);
  });

  it('installs only the loader when only that is missing, and not for playing', async () => {
    const files = { ...DEBIAN, '/usr/bin/chromium': '' };
    expect((await setUp(files, {}, 'play')).ran).toEqual([]);
    expect((await setUp(files)).ran.at(-1)).toMatch(/recommends libvulkan1$/);
  });

  it('goes through sudo only after a yes', async () => {
    const files = { ...DEBIAN, '/usr/bin/sudo': '' };
    const refused = await setUp(files, { isRoot: false });
    expect(refused).toMatchObject({ ready: false, ran: [] });
    expect(refused.said).toContain('apt-get install chromium');
    const agreed = await setUp(files, { isRoot: false, confirm: async () => true });
    expect(agreed.ready).toBe(true);
    expect(agreed.ran.map((command) => command.split(' ')[0])).toEqual(['sudo', 'sudo']);
  });

  it('names the one thing to install on other systems', async () => {
    const said = 'Pileup needs Chromium. Install Google Chrome.';
    expect(await setUp({}, { platform: 'darwin' })).toEqual({ ready: false, ran: [], said });
    const ubuntu = await setUp({ '/etc/os-release': 'ID=ubuntu\nID_LIKE=debian\n', ...LOADER });
    expect(ubuntu).toMatchObject({ ready: false, ran: [] });
  });
});
