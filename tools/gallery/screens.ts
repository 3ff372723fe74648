import { SECONDS } from '../../src/arcade/timing.ts';
import { CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import type { Outing } from './outing.ts';

const settings = (more = {}) => ({ 'settings.json': { version: 1, laps: 1, karts: 8, objects: 0, ...more } });

const [TRACK] = CIRCUIT_NAMES;

export const SCREENS: readonly Outing[] = [
  {
    pictures: ['screen-attract', 'screen-controls', 'screen-fuel', 'screen-operator'],
    query: '',
    turbo: 10,
    files: settings({ karts: 48, objects: 4000 }),
    async play(game, shoot) {
      await game.ticks((SECONDS.card - 1) * 60);
      await shoot('screen-attract');
      await game.ticks(2 * 60);
      await shoot('screen-controls');
      await game.ticks(SECONDS.card * 60);
      await shoot('screen-fuel');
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
      await game.pad(0).taps('A');
      await game.pad(1).taps('A', 'A');
      await shoot('screen-join');
      await game.pad(0).taps('A');
      await game.pad(1).taps('left', 'left', 'A');
      await shoot('screen-kart');
      await game.pad(0).taps('A');
      await game.pad(1).taps('A');
      await shoot('screen-mode');
      await game.pad(0).taps('A', 'A');
      await game.pad(1).taps('right');
      await shoot('screen-track');
      await game.pad(1).taps('left', 'A');
      await game.screen('race');
      await shoot('screen-fly-in');
      for (const slot of [0, 1]) await game.pad(slot).drive(TRACK);
      await game.until(({ players }) => players[0].speed > 20);
      await game.pad(0).taps('start');
      await shoot('screen-pause');
      await game.pad(0).taps('start');
      await game.screen('results');
      for (const slot of [0, 1]) await game.pad(slot).drive(null);
      await game.ticks(120);
      await shoot('screen-results');
      await game.screen('initials');
      await game.ticks(60);
      await game.pad(1).taps('right', 'A');
      await shoot('screen-initials');
      await game.screen('continue');
      await shoot('screen-continue');
      await game.screen('attract');
      await game.ticks(5 * 60);
      await shoot('screen-scores');
    },
  },
  {
    pictures: ['screen-cup', 'screen-standings'],
    query: '',
    turbo: 30,
    files: settings({ difficulty: 'easy' }),
    async play(game, shoot) {
      await game.pad(0).taps('A', 'A', 'A', 'right', 'A');
      await shoot('screen-cup');
      await game.pad(0).taps('A');
      await game.pad().drive(TRACK);
      await game.screen('standings');
      await game.ticks(60);
      await shoot('screen-standings');
    },
  },
];
