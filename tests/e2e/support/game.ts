import { afterEach, expect } from 'vitest';
import { launchBrowser } from '../../../tools/driver/browser.ts';
import { GamePage } from '../../../tools/driver/game-page.ts';

let launched = null;

/** The one Chromium that all browser tests share. It ends with the worker. */
export function testBrowser() {
  launched ??= launchBrowser();
  return launched;
}

/**
 * Call at the top of a test file. Returns `GamePage.open` on the shared browser. Each page is closed after its
 * test, which fails on anything left in its `errors`.
 */
export function useGame() {
  const games = [];
  afterEach(async () => {
    const errors = games.flatMap((game) => game.errors);
    for (const game of games.splice(0)) await game.close();
    expect(errors).toEqual([]);
  });
  return async (query, options) => {
    const game = await GamePage.open(await testBrowser(), query, options);
    games.push(game);
    return game;
  };
}
