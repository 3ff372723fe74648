import type { Vec3 } from '../../src/base/vector.ts';
import { builtInTrack } from '../../src/track/catalog.ts';
import type { Track } from '../../src/track/track.ts';
import type { GamePage } from '../driver/game-page.ts';
import type { Outing } from './outing.ts';

/** Runs until the player is within so many metres of a point, in plan. */
const approach = (game: GamePage, point: Vec3, metres: number) =>
  game.until(
    ({ players: [{ position }] }, { point, metres }) =>
      Math.hypot(position[0] - point[0], position[2] - point[2]) < metres,
    { point, metres },
  );

/** One lap alone, past these places in order. */
function tour(track: string, sights: [picture: string, point: Vec3, metres: number][]): Outing {
  return {
    pictures: sights.map(([picture]) => picture),
    query: `track=${track}&karts=1&items=400`,
    turbo: 4,
    async play(game, shoot) {
      await game.pad().drive(track);
      for (const [picture, point, metres] of sights) {
        await approach(game, point, metres);
        await shoot(picture);
      }
    },
  };
}

const [clover, dune, works, mills] = ['clover-bowl', 'dune-cut', 'crusher-works', 'cloud-mills'].map(builtInTrack);

/** The middle of a circuit's road, at the start of the first of these stretches. */
const startOf = (track: Track, list: 'forks' | 'gaps' | 'tunnels'): Vec3 =>
  track.kind === 'circuit' ? track.pointAt(track[list][0].from) : [0, 0, 0];

export const SET_PIECES: readonly Outing[] = [
  {
    pictures: ['wall-ahead', 'wall-burst'],
    query: 'track=dune-cut&karts=2&items=1000',
    turbo: 2,
    async play(game, shoot) {
      const wall = dune.structures[1].position;
      await game.pad().drive(dune.name, { through: wall });
      await approach(game, wall, 16);
      await shoot('wall-ahead');
      await approach(game, wall, 4);
      await game.ticks(3);
      await shoot('wall-burst');
    },
  },
  tour(clover.name, [
    ['boulder', clover.heavies[0].position, 18],
    ['log', clover.heavies[1].position, 16],
    ['wrecking-ball', clover.mechanisms[0].position, 28],
    ['hidden-shortcut', clover.structures[0].position, 32],
    ['turnstile', clover.mechanisms[1].position, 22],
  ]),
  tour(works.name, [
    ['presses', works.mechanisms[0].position, 22],
    ['tunnel', startOf(works, 'tunnels'), 16],
    ['fork', startOf(works, 'forks'), 12],
  ]),
  tour(mills.name, [
    ['windmill', mills.mechanisms[0].position, 24],
    ['gap', startOf(mills, 'gaps'), 12],
  ]),
];
