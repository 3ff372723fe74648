import { CIRCUIT_NAMES } from '../../src/track/catalog.ts';
import type { GamePage } from '../driver/game-page.ts';
import type { Outing } from './outing.ts';

/** Every pad steers round the track for so many seconds after the start. */
async function drive(game: GamePage, seconds: number): Promise<void> {
  const { players, track } = await game.snapshot();
  for (const seat of players.keys()) await game.pad(seat).drive(track);
  await game.until(({ racing }) => racing);
  await game.ticks(seconds * 60);
}

/** One picture of a race that has run for a while, and of whatever `then` brings about. */
function moment(name: string, query: string, seconds: number, then?: (game: GamePage) => Promise<unknown>): Outing {
  return {
    pictures: [name],
    query,
    turbo: 10,
    pads: Number(new URLSearchParams(query).get('players') ?? 1),
    async play(game, shoot) {
      await drive(game, seconds);
      await then?.(game);
      await shoot(name);
    },
  };
}

const use = (seconds: number) => async (game: GamePage) => {
  await game.pad().tap('A');
  await game.ticks(seconds * 60);
};

const FULL = 'karts=24&items=2000';
const LIGHT = 'karts=16&items=600';
/** Seconds into the race at which a circuit shows its own character, where the run from the grid does not. */
const PORTRAIT_SECONDS: Record<string, number> = { 'domino-table': 7, 'crusher-works': 7 };

export const RACES: readonly Outing[] = [
  ...CIRCUIT_NAMES.map((track) =>
    moment(`track-${track}`, `track=${track}&${FULL}&give=shell`, PORTRAIT_SECONDS[track] ?? 3.5),
  ),
  moment('track-marble-moon', 'mode=pileup&track=marble-moon&karts=8&items=2000', 1),
  {
    pictures: ['grid', 'grid-64-karts', 'start-64-karts'],
    query: 'track=clover-bowl&karts=64&items=2000',
    turbo: 10,
    async play(game, shoot) {
      await game.ticks(20);
      await shoot('grid');
      // Players start near the front, so most of the field is seen by looking behind.
      await game.pad().hold('Y');
      await game.ticks(70);
      await shoot('grid-64-karts');
      await drive(game, 1.5);
      await shoot('start-64-karts');
    },
  },
  {
    pictures: ['race-pack', 'race-drift'],
    query: `track=clover-bowl&${FULL}&give=shell`,
    turbo: 10,
    async play(game, shoot) {
      await drive(game, 5.4);
      await shoot('race-pack');
      await game.ticks(60);
      await game.pad().drive(null);
      await game.pad().hold('left');
      await game.pad().hold('drift');
      await game.ticks(50);
      await shoot('race-drift');
    },
  },
  moment('trailed-item', `track=overpass-bay&${LIGHT}&give=banana`, 3, async (game) => {
    await game.pad().hold('A');
    await game.ticks(30);
  }),
  moment('giant-kart', `track=clover-bowl&${LIGHT}&give=giant-mushroom`, 2, use(1.5)),
  moment('avalanche', `track=tumble-peak&${LIGHT}&give=avalanche`, 3, use(1.5)),
  {
    pictures: ['fuel-full', 'fuel-burning'],
    query: 'track=dune-cut&karts=4&items=700&give=magnet',
    turbo: 5,
    async play(game, shoot) {
      await drive(game, 2);
      await game.pad().tap('A');
      await game.until(({ players }) => players[0].pile >= 30, null, 8 * 60);
      await shoot('fuel-full');
      await game.until(({ players }) => players[0].speed > 33, null, 8 * 60);
      await game.ticks(10);
      await shoot('fuel-burning');
    },
  },
  moment('oil-slick', 'track=overpass-bay&karts=4&items=0&give=oil-slick', 1.5, async (game) => {
    await use(0.3)(game);
    await game.pad().hold('Y');
    await game.ticks(10);
  }),
  {
    pictures: ['knockout-gate', 'knockout-danger', 'knockout-out', 'knockout-watching', 'knockout-results'],
    query: 'mode=knockout&karts=8&items=0&laps=3',
    turbo: 10,
    async play(game, shoot) {
      await drive(game, 10);
      await shoot('knockout-gate');
      await game.pad().drive(null);
      await game.pad().hold('left');
      await game.ticks(50 * 60);
      while (!(await game.text()).includes('Danger!')) await game.ticks(20);
      await shoot('knockout-danger');
      await game.until(({ players }) => players[0].out);
      await game.ticks(10);
      await shoot('knockout-out');
      await game.ticks(180);
      await shoot('knockout-watching');
      await game.screen('results');
      await shoot('knockout-results');
    },
  },
  moment('players-2', `track=dune-cut&${LIGHT}&players=2&give=shell`, 4),
  moment('players-3', `track=tumble-peak&${LIGHT}&players=3&give=bomb`, 4),
  moment('players-4', `track=overpass-bay&${LIGHT}&players=4&give=mushroom`, 2),
  {
    pictures: ['track-big-top', 'large-pile'],
    query: 'mode=pileup&karts=8&items=2000',
    turbo: 10,
    async play(game, shoot) {
      await drive(game, 3);
      await shoot('track-big-top');
      await game.until(({ players }) => players[0].pile >= 170);
      await shoot('large-pile');
    },
  },
  {
    pictures: ['stress-lab'],
    query: 'mode=stress&items=5000',
    turbo: 1,
    timed: true,
    async play(game, shoot) {
      await game.pad().taps('down', 'right', 'right', 'right');
      await game.until(({ lab }) => lab?.scene === 'heap' && lab.steps >= 60);
      await shoot('stress-lab');
    },
  },
];
