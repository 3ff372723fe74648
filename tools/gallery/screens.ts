import { SECONDS } from '../../src/arcade/timing.ts';
import { CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import type { GamePage } from '../driver/game-page.ts';
import type { ControlName } from '../driver/pad.ts';
import type { Outing } from './outing.ts';

const settings = (more = {}) => ({ 'settings.json': { version: 1, laps: 1, karts: 8, objects: 0, ...more } });

async function tap(game: GamePage, slot: number, ...names: ControlName[]): Promise<void> {
  for (const name of names) await game.pad(slot).tap(name);
}

const [TRACK] = CIRCUIT_NAMES;

export const SCREENS: readonly Outing[] = [
  {
    pictures: ['screen-attract', 'screen-controls', 'screen-operator'],
    query: '',
    turbo: 10,
    files: settings({ karts: 48, objects: 10_000 }),
    async play(game, shoot) {
      await game.ticks((SECONDS.card - 1) * 60);
      await shoot('screen-attract');
      await game.ticks(2 * 60);
      await shoot('screen-controls');
      await game.key('F2');
      await shoot('screen-operator');
    },
  },
  {
    pictures: ['join', 'kart', 'mode', 'track', 'fly-in', 'pause', 'results', 'initials', 'continue', 'scores'].map(
      (name) => `screen-${name}`,
    ),
    query: '',
    turbo: 20,
    pads: 2,
    files: settings({ difficulty: 'easy' }),
    async play(game, shoot) {
      await tap(game, 0, 'A');
      await tap(game, 1, 'A', 'A');
      await shoot('screen-join');
      await tap(game, 0, 'A');
      await tap(game, 1, 'left', 'left', 'A');
      await shoot('screen-kart');
      await tap(game, 0, 'A');
      await tap(game, 1, 'A');
      await shoot('screen-mode');
      await tap(game, 0, 'A', 'A');
      await tap(game, 1, 'right');
      await shoot('screen-track');
      await tap(game, 1, 'left', 'A');
      await game.screen('race');
      await shoot('screen-fly-in');
      for (const slot of [0, 1]) await game.pad(slot).drive(TRACK);
      await game.until(({ players }) => players[0].speed > 20);
      await tap(game, 0, 'start');
      await shoot('screen-pause');
      await tap(game, 0, 'start');
      await game.screen('results');
      await game.ticks(120);
      await shoot('screen-results');
      await game.screen('initials');
      await game.ticks(60);
      await tap(game, 1, 'right', 'A');
      await shoot('screen-initials');
      await game.screen('continue');
      await shoot('screen-continue');
      await game.screen('attract');
      await game.ticks(5 * 60);
      await shoot('screen-scores');
    },
  },
  {
    pictures: ['screen-standings'],
    query: '',
    turbo: 30,
    files: settings({ difficulty: 'easy' }),
    async play(game, shoot) {
      await tap(game, 0, 'A', 'A', 'A', 'right', 'A');
      await game.pad().drive(TRACK);
      await game.screen('standings');
      await game.ticks(60);
      await shoot('screen-standings');
    },
  },
];
