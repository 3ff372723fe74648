import { afterAll, afterEach, expect } from 'vitest';
import { launchBrowser } from '../../../tools/driver/browser.ts';
import { GamePage } from '../../../tools/driver/game-page.ts';

/** From attract mode: join, start, and the first kart, mode and track. */
export const TO_THE_GRID = Array(5).fill('A');

let launched = null;

/** The one Chromium that all browser tests share. It ends with the worker. */
export function testBrowser() {
  launched ??= launchBrowser();
  return launched;
}

/**
 * Call at the top of a test file or of a `describe`. Returns `GamePage.open` on the shared browser. A test fails on
 * anything left in a page's `errors`. Pages are closed after each test, unless they are `shared`: each page compiles
 * every shader afresh, which takes a software adapter longer than most tests do.
 */
export function useGame({ shared = false } = {}) {
  const games = [];
  (shared ? afterAll : afterEach)(async () => {
    for (const game of games.splice(0)) await game.close();
  });
  afterEach(() => expect(games.flatMap((game) => game.errors.splice(0))).toEqual([]));
  return async (query, options) => {
    const game = await GamePage.open(await testBrowser(), query, options);
    games.push(game);
    return game;
  };
}
