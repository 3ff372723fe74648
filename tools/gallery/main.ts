// `npm run gallery`: plays the built game with scripted pads, and saves pictures of it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { InputError, messageOf } from '../../src/base/errors.ts';
import { launchBrowser } from '../driver/browser.ts';
import { GamePage } from '../driver/game-page.ts';
import { BOOKS } from './books.ts';
import { EDITOR_PICTURE, shootEditor } from './editor.ts';
import type { Outing } from './outing.ts';
import { RACES } from './races.ts';
import { SCREENS } from './screens.ts';
import { SET_PIECES } from './set-pieces.ts';

const OUTINGS = [...RACES, ...SET_PIECES, ...SCREENS, ...BOOKS];
const NAMES = [...OUTINGS.flatMap(({ pictures }) => pictures), EDITOR_PICTURE];
const PICTURE = { width: 1280, height: 720 };
/** Between pictures the window is this small and nothing is drawn in it, which spares a software adapter. */
const TRAVEL = { width: 128, height: 72 };

const HELP = `Usage: npm run gallery -- [WORD...] [--out DIR] [--quality low|medium|high] [--seed N] [--hardware]

Saves each picture whose name contains one of the words, or all of them, at 1280 x 720 (default: in out/gallery).
--hardware draws on this machine's GPU instead of the software adapter.

${NAMES.join('\n')}`;

/** Thrown to end an outing once its last wanted picture is taken. */
const FINISHED = Symbol('finished');

async function goOn(browser: Browser, outing: Outing, wanted: string[], query: string, out: string): Promise<void> {
  const { pads, files, turbo } = outing;
  const game = await GamePage.open(browser, `${outing.query}&turbo=${turbo}&${query}`, {
    pads,
    files,
    viewport: TRAVEL,
  });
  const travel = async (away: boolean) => {
    await game.page.setViewportSize(away ? TRAVEL : PICTURE);
    await game.page.evaluate((blind) => Object.assign(harness, { blind }).blind, away && !outing.timed);
  };
  const shoot = async (name: string) => {
    if (wanted.includes(name)) await travel(false);
    // The game runs on either way, so that a picture is the same whichever others are taken.
    await game.frame();
    if (!wanted.includes(name)) return;
    const path = join(out, `${name}.png`);
    await game.screenshot(path);
    console.log(path);
    for (const text of await game.clippedText()) game.errors.push(`${name} clips "${text}"`);
    if (name === wanted.at(-1)) throw FINISHED;
    await travel(true);
  };
  try {
    await travel(true);
    await outing.play(game, shoot);
  } catch (error) {
    if (error !== FINISHED) game.errors.push(messageOf(error));
  }
  await game.close();
  if (game.errors.length > 0) throw new Error(`${wanted.join(', ')}: ${game.errors.join('\n')}`);
}

function fail(error: unknown): void {
  console.error(messageOf(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
}

function readArguments() {
  const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;
  const flag = { type: 'boolean' } as const;
  const options = { out: text('out/gallery'), quality: text('high'), seed: text('1'), hardware: flag, help: flag };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}

async function main(): Promise<void> {
  const { values, positionals: words } = readArguments();
  if (values.help) return console.log(HELP);
  const unknown = words.find((word) => !NAMES.some((name) => name.includes(word)));
  if (unknown) throw new InputError(`No picture's name contains "${unknown}". --help lists them.`);
  mkdirSync(values.out, { recursive: true });
  const query = `quality=${values.quality}&seed=${values.seed}`;
  const isWanted = (name: string) => words.length === 0 || words.some((word) => name.includes(word));
  const browser = await launchBrowser(values.hardware);
  try {
    for (const outing of OUTINGS) {
      const wanted = outing.pictures.filter(isWanted);
      // An outing that fails does not cost the pictures of the others.
      if (wanted.length > 0) await goOn(browser, outing, wanted, query, values.out).catch(fail);
    }
    if (isWanted(EDITOR_PICTURE)) await shootEditor(browser, query, PICTURE, values.out).catch(fail);
  } finally {
    await browser.close();
  }
}

await main().catch(fail);
