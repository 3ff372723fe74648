import type { Race } from '../../race/race.ts';
import type { RaceOptions } from '../../race/setup.ts';
import type { Game } from '../game.ts';
import type { Venue } from '../venue.ts';

/** Names the track while its world is built and its pipelines are compiled. */
export class LoadingScreen {
  readonly name = 'loading';
  readonly #venue: Venue;

  constructor(
    venue: Venue,
    readonly game: Game,
    readonly options: RaceOptions & { laps: number },
  ) {
    this.#venue = venue;
    venue.backdrop.show(async () => {
      const { mode, track, laps } = options;
      const ghost = mode === 'trial' ? await venue.cabinet.ghost(track.name, laps) : undefined;
      return { kind: 'race', race: await venue.createRace({ ...options, ghost }) };
    });
  }

  tick(): Race | undefined {
    const scene = this.#venue.backdrop.current;
    if (scene?.kind === 'race') return scene.race;
  }
}
