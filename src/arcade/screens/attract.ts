import type { InputFrame } from '../../input/actions.ts';
import type { Race } from '../../race/race.ts';
import { admit } from '../admission.ts';
import { Game } from '../game.ts';
import { fullField } from '../race-options.ts';
import type { ScoreTable } from '../scores.ts';
import type { ScreenContext } from '../screen-context.ts';
import { SECONDS, Timer } from '../timing.ts';

const CARDS = ['title', 'controls', 'pile', 'title', 'scores'] as const;
export type AttractCard = (typeof CARDS)[number];

const TABLES_A_CARD = 3;

/** Rivals race on each track in turn, behind the logo, two lessons and the scores. It ends when someone joins. */
export class AttractScreen {
  readonly name = 'attract';
  readonly #context: ScreenContext;
  readonly #cardTimer = new Timer(SECONDS.card);
  readonly #demoTimer = new Timer(SECONDS.demo);
  #card: number;
  #track: number;

  constructor(context: ScreenContext, card: AttractCard = 'title') {
    this.#context = context;
    this.#card = CARDS.indexOf(card);
    this.#track = context.random.below(context.cabinet.tracks.length);
    this.#nextDemo();
  }

  get card(): AttractCard {
    const card = CARDS[this.#card % CARDS.length];
    return card === 'scores' && this.#context.cabinet.tables.length === 0 ? 'controls' : card;
  }

  /** A game on another cabinet that can still be joined. */
  get challenge() {
    return this.#context.link?.invitation ?? null;
  }

  /** The tables whose turn it is, the latest to change first. */
  get tables(): readonly ScoreTable[] {
    const { tables } = this.#context.cabinet;
    const page = Math.floor(this.#card / CARDS.length) % Math.ceil(tables.length / TABLES_A_CARD);
    return tables.slice(page * TABLES_A_CARD, (page + 1) * TABLES_A_CARD);
  }

  /** Null while the next one loads. */
  get race(): Race | null {
    const scene = this.#context.backdrop.current;
    return scene?.kind === 'race' ? scene.race : null;
  }

  tick(frame: InputFrame): Game | undefined {
    const game = new Game();
    admit(this.#context, game, frame);
    if (game.players.length > 0) return game;
    if (this.#cardTimer.tick()) {
      this.#cardTimer.restart();
      this.#card++;
    }
    const { race } = this;
    if (!race) return;
    this.#context.stepRace(race);
    if (this.#demoTimer.tick() || race.phase === 'over') this.#nextDemo();
  }

  #nextDemo(): void {
    const { cabinet, backdrop, field, random, createRace } = this.#context;
    const track = cabinet.tracks[this.#track++ % cabinet.tracks.length];
    const size = field.fit(fullField(cabinet.settings, track));
    const options = { track, ...size, seed: random.below(2 ** 31), difficulty: 'hard' } as const;
    this.#demoTimer.restart();
    // The first race waits for the physics to compile, and so does any menu that someone opens before then.
    backdrop.show(async () => ({ kind: 'race', race: await createRace(options) }), { kind: 'showroom' });
  }
}
