import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { centreOf, EditorPage } from '../../tools/driver/editor-page.ts';
import { testBrowser, useGame } from '../e2e/support/game.ts';
import { scratchFolder } from '../kiosk/fixtures.ts';
import { background, eventually, PILEUP } from '../kiosk/launch.ts';
import { debuggableBrowser } from '../kiosk/watched-game.ts';
import { shard } from '../support/soak.ts';
import { EXAMPLES } from '../support/tracks.ts';

const openGame = useGame();
const WINDOW = { width: 1100, height: 680 };
const [KIDNEY] = EXAMPLES;

async function openEditor(visit) {
  const editor = await EditorPage.open(await testBrowser(), { viewport: WINDOW, ...visit });
  onTestFinished(async () => {
    await editor.close();
    expect(editor.errors).toEqual([]);
  });
  return editor;
}

/** The pixels of the 3D view that have the colour of a refusal's pin, and the colours that it has in all. */
async function previewOf(editor) {
  await editor.previewed();
  const { data } = PNG.sync.read(await editor.page.getByLabel('3D view').screenshot());
  const pixels = Array.from({ length: data.length / 4 }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
  const pins = pixels.filter(([red, green, blue]) => red > 220 && green < 140 && blue > green + 10).length;
  return { pins, colours: new Set(pixels.map(String)).size };
}

const saved = (editor) => editor.page.locator('.state.saved').waitFor();

/** Runs a command that opens its own browser, headless, and attaches to that. Its profile is in `home`. */
async function inOwnWindow(args, folder, home = folder) {
  const options = ['--software', '--browser', debuggableBrowser(join(folder, 'bin'), true), '--data-dir', folder];
  const command = background([process.execPath, PILEUP, ...args, ...options], {
    env: { ...process.env, DISPLAY: ':none' },
  });
  const page = await eventually(async () => {
    const [port, path] = readFileSync(join(home, 'browser-profile', 'DevToolsActivePort'), 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`ws://127.0.0.1:${port}${path}`, { noDefaults: true });
    return browser.contexts()[0].pages()[0];
  });
  page.on('dialog', () => {});
  return { ...command, page };
}

describe.each(shard(['the editor']))('%s', () => {
  it('makes a track with the mouse, mends a refusal, drives it, saves it, and the menu has it', async () => {
    const folder = scratchFolder();
    const editor = await openEditor({ folder, query: 'quality=low&karts=2&items=0&turbo=10' });
    const { page } = editor;
    await editor.field('Title').fill('Mouse Ring');
    await editor.drag(editor.grip('Point 5'), 0, 30);
    await editor.drag(editor.grip('Height of point 5'), 0, -26);
    await editor.drag(page.locator('.edge').last(), 0, -4);
    await editor.click(editor.grip('Point 3'));
    await page.locator('label:has-text("Bank") [type=range]').click();
    await editor.add('Boost pad', await editor.along(0, 0.7));
    await editor.add('Item boxes', await editor.along(4, 0.5));
    await editor.add('Turnstile', await editor.along(0, 0.4));
    const { x, y } = await editor.along(7, 0.5);
    await page.mouse.dblclick(x - 12, y);
    await editor.grip('Point 10').waitFor();
    expect(await editor.refusals()).toEqual([]);

    await editor.add('Jump', await editor.along(0, -0.4));
    expect(await editor.refusals()).toEqual([expect.stringMatching(/^Jump 0: on the grid/)]);
    const [mark, jump] = await Promise.all([page.locator('.halo'), editor.grip('Jump 0')].map(centreOf));
    expect(Math.hypot(mark.x - jump.x, mark.y - jump.y)).toBeLessThan(3);
    const refused = await previewOf(editor);
    expect(refused.colours).toBeGreaterThan(500);
    await editor.press('t');
    expect(await page.locator('output').innerText()).toBe('Mend the refusals before a test drive');
    const straight = await editor.along(6, -0.6);
    await editor.drag(jump, straight.x - jump.x, straight.y - jump.y);
    await editor.press('Control+z');
    expect(await editor.refusals()).toHaveLength(1);
    await editor.press('Control+y');
    expect([await editor.refusals(), await page.locator('.halo').count()]).toEqual([[], 0]);
    expect((await previewOf(editor)).pins).toBeLessThan(refused.pins / 2);

    // A software adapter pays for every pixel.
    await page.setViewportSize({ width: 320, height: 180 });
    await editor.press('t');
    const game = await eventually(() => page.frames().find((frame) => frame.url().includes('drive')));
    await game.waitForFunction(() => window.pileup?.snapshot().players[0]?.speed > 15);
    const { heading } = (await game.evaluate(() => window.pileup.snapshot())).players[0];
    await page.keyboard.down('ArrowRight');
    await game.waitForFunction((before) => window.pileup.snapshot().players[0].heading < before - 0.3, heading);
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('t');
    await page.locator('iframe').waitFor({ state: 'detached' });
    expect(readdirSync(folder)).toEqual([]);

    await editor.press('Control+s');
    await saved(editor);
    expect(readdirSync(folder, { recursive: true })).toEqual(['tracks', join('tracks', 'my-track.json')]);
    const text = readFileSync(editor.path, 'utf8');
    const { road, ...rest } = parse(text);
    expect(rest).toMatchObject({
      pads: [{}],
      boxes: [expect.closeTo(4.5, 0)],
      mechanisms: [{ kind: 'turnstile' }],
      jumps: [{}],
    });
    expect([road.length, road[5].z > -150, road[5].y > 2, road[5].width > 22, road[3].bank > 10]).toEqual([
      11,
      true,
      true,
      true,
      true,
    ]);

    const files = { 'tracks/my-track.json': text, 'settings.json': { karts: 2, objects: 0 } };
    const cabinet = await openGame('quality=low&turbo=4', { files });
    await cabinet.page.evaluate('harness.blind = true');
    await cabinet.pad().taps('A', 'A', 'A', 'A');
    await cabinet.screen('track');
    for (let turns = 0; turns < 30 && !(await cabinet.text()).includes('Mouse Ring'); turns++)
      await cabinet.pad().tap('right');
    expect(await cabinet.text()).toContain('Mouse Ring');
  });

  it('loses nothing to a text editor, to text that does not parse, or to a closed tab', async () => {
    const folder = scratchFolder({ 'bean.json': KIDNEY.replace('"boxes":', '"boxes"').replaceAll('\n', '\r\n') });
    const editor = await openEditor({ folder, track: join(folder, 'bean.json') });
    const { page, path } = editor;
    const onDisk = () => readFileSync(path, 'utf8');
    expect(await editor.refusals()).toEqual(['The text: expected ":" after the key']);
    await page.getByRole('button', { name: /^line \d+/ }).click();
    await editor.drawn();
    await editor.press('ArrowLeft', 'ArrowLeft', ':', 'Escape', 'e', 'n', 'n', 'n', 'Shift+ArrowRight', 'Control+s');
    await saved(editor);
    const first = KIDNEY.replace('"x": 90,', '"x": 95,').replaceAll('\n', '\r\n');
    expect(onDisk()).toBe(first);

    writeFileSync(path, first.replace('"x": 95,', '"x": 96,'));
    await eventually(async () => (await editor.field('X').inputValue()) === '96');
    await editor.press('PageUp');
    writeFileSync(path, first);
    await editor.press('Control+s');
    await editor.button('Take the file').waitFor();
    expect(onDisk()).toBe(first);

    const asked = [];
    page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept());
    await page.reload();
    await editor.button('Save mine over it').click();
    await saved(editor);
    expect([asked, onDisk()]).toEqual([
      ['beforeunload'],
      first.replace('"x": 95, "z": 0 }', '"x": 96, "z": 0, "y": 1 }'),
    ]);
  });

  it('opens a window of its own, brings edits back after Ctrl+C, and ends with the window', async () => {
    const folder = scratchFolder();
    const start = async () => {
      const command = await inOwnWindow(['edit'], folder, join(folder, 'editor'));
      await command.page.getByLabel('Map').waitFor({ timeout: 120_000 });
      return command;
    };
    const first = await start();
    await first.page.getByLabel('Theme').selectOption('alpine');
    await eventually(() => first.page.evaluate(countStashed));
    first.child.kill('SIGINT');
    expect(await first.exited).toEqual([0, null]);
    expect(existsSync(join(folder, 'tracks'))).toBe(false);

    const second = await start();
    expect(await second.page.getByLabel('Theme').inputValue()).toBe('alpine');
    await second.page.keyboard.press('Control+s');
    await saved(second);
    // A browser that is being debugged outlives its last window, so it is closed as that would close it.
    await (await second.page.context().browser().newBrowserCDPSession()).send('Browser.close').catch(() => {});
    expect(await second.exited).toEqual([0, null]);
    expect(readFileSync(join(folder, 'tracks', 'my-track.json'), 'utf8')).toContain('"alpine"');
  });

  it('leaves a file on which play --track goes straight to a race', async () => {
    const folder = scratchFolder({ 'bean.json': KIDNEY, 'settings.json': '{ "karts": 2, "objects": 0 }' });
    const { page } = await inOwnWindow(
      ['play', '--windowed', '--port', '0', '--track', join(folder, 'bean.json')],
      folder,
    );
    const racingOn = () =>
      page.evaluate(() => window.pileup.snapshot().screen === 'race' && window.pileup.snapshot().track);
    expect(await eventually(racingOn, 300_000)).toBe('kidney');
  });
});

/** In the page: how many files the browser's storage holds. */
async function countStashed() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  return done((await done(indexedDB.open('pileup'))).transaction('files').objectStore('files').count());
}
