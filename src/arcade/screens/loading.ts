import { LinkedRace } from '../../link/race/linked-race.ts';
import type { Race } from '../../race/race.ts';
import type { RaceOptions } from '../../race/setup.ts';
import type { Game } from '../game.ts';
import type { ScreenContext } from '../screen-context.ts';

/** Names the track while its world is built and its pipelines are compiled, here and on any linked cabinet. */
export class LoadingScreen {
  readonly name = 'loading';
  linked: LinkedRace | null = null;
  readonly #context: ScreenContext;

  constructor(
    context: ScreenContext,
    readonly game: Game,
    readonly options: RaceOptions & { laps: number },
  ) {
    this.#context = context;
    context.backdrop.show(async () => {
      const { mode, track, laps } = options;
      const ghost = mode === 'trial' ? await context.cabinet.ghost(track.name, laps) : undefined;
      return { kind: 'race', race: await context.createRace({ ...options, ghost }) };
    });
  }

  tick(): Race | undefined {
    const scene = this.#context.backdrop.current;
    if (scene?.kind !== 'race') return;
    const { membership, party, lineup } = this.game;
    // Even with the party lost since its plan, the race has that plan's remote players, whom rivals must take over.
    const planned = lineup && this.options.participants?.some(({ driver }) => driver === 'remote');
    if ((party || planned) && membership?.plan) this.linked ??= new LinkedRace(scene.race, membership, membership.plan);
    if (!party || party.started) return scene.race;
  }
}
