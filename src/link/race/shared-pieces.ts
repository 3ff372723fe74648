import { addScaled, clamp, distance, length, limited, type Vec3 } from '../../base/vector.ts';
import type { Handle } from '../../physics/bodies.ts';
import { DT } from '../../physics/settings.ts';
import type { Race } from '../../race/race.ts';
import type { Structure } from '../../track/set-pieces/set-piece.ts';
import { MAX_METRES } from '../limits.ts';
import type { EventOf, LinkEvent } from '../messages.ts';

/**
 * `every` so many ticks, at `most` so many heavy things are told of. One is `lying` below these m/s, and two worlds
 * agree on it within these metres.
 */
const HEAVY = { every: 6, most: 3, lying: 0.1, tolerance: 0.4 };
/** Metres beyond a heavy thing and a pile within which the nearest kart is taken to have touched it. */
const TOUCH = 2.5;
/** A structure that fell elsewhere gets so many ticks to fall here, and is then pushed over at this many m/s. */
const FALL = { ticks: 45, speed: 7 };
/** No item has a blast of this number, so it hurts no kart. */
const NOBODYS_BLAST = -1;

const rounded = (vector: Vec3): Vec3 => vector.map((part) => Math.round(part * 100) / 100);

interface HeavyThing {
  body: Handle;
  /** The kart that touched it last, by the claim with the highest `turn`. */
  kart: number | null;
  turn: number;
  /** The step since which the others have been due a word of it. */
  owedSince: number | null;
  seen?: { position: Vec3; velocity: Vec3 };
}

/** Keeps the set pieces that can decide a race alike on all machines. Mechanisms need nothing: they follow the tick. */
export class SharedPieces {
  readonly #heavies: HeavyThing[];
  readonly #structures: Structure[];
  /** Those that all know to have fallen, each with the step in which it is pushed over if it still stands. */
  readonly #fallen = new Map<Structure, number>();

  constructor(private readonly race: Race) {
    const { heavies, structures } = race.setPieces;
    this.#heavies = [...heavies.obstacles.keys()].map((body) => ({ body, kart: null, turn: 0, owedSince: null }));
    this.#structures = [...structures.standing.keys()];
  }

  /** Call after each step. `kart` is any of this machine's. */
  tick(kart: number): LinkEvent[] {
    const { world, setPieces, report, tick } = this.race;
    const sightings = new Map(report?.sightings.map((seen) => [seen.body, seen]));
    for (const heavy of this.#heavies) {
      heavy.seen = sightings.get(heavy.body) ?? heavy.seen;
      this.#follow(heavy);
    }
    const events: LinkEvent[] = tick % HEAVY.every === 0 ? this.#heavyNews() : [];
    this.#structures.forEach((structure, index) => {
      const { position: at, radius, height } = structure;
      if (setPieces.structures.standing.has(structure)) {
        if (this.#fallen.get(structure) !== tick) return;
        world.command({ type: 'blast', at, radius: Math.hypot(radius, height), speed: FALL.speed, id: NOBODYS_BLAST });
      } else if (!this.#fallen.has(structure)) {
        this.#fallen.set(structure, tick);
        events.push({ type: 'fallen', kart, index });
      }
    });
    return events;
  }

  fallen({ index }: EventOf<'fallen'>): void {
    const structure = this.#structures.at(index);
    if (structure && !this.#fallen.has(structure)) this.#fallen.set(structure, this.race.tick + FALL.ticks);
  }

  moved({ kart, index, turn, tick, position, velocity }: EventOf<'heavy'>): void {
    const { world, report } = this.race;
    const heavy = this.#heavies.at(index);
    if (!heavy || turn < heavy.turn || (turn === heavy.turn && kart > (heavy.kart ?? kart))) return;
    Object.assign(heavy, { kart, turn });
    const at = (step: number) =>
      addScaled(position, [velocity[0], 0, velocity[2]], clamp((step - tick) * DT, -0.5, 0.5));
    if (heavy.seen && distance(heavy.seen.position, at(report?.tick ?? 0)) < HEAVY.tolerance) return;
    world.command({ type: 'teleport', body: heavy.body, position: at(world.tick), velocity });
  }

  /** Claims it if a kart from here has touched it. */
  #follow(heavy: HeavyThing): void {
    const { racers, setPieces } = this.race;
    const obstacle = setPieces.heavies.obstacles.get(heavy.body);
    if (!heavy.seen || !obstacle || length(heavy.seen.velocity) < HEAVY.lying) return;
    const { position } = heavy.seen;
    const gaps = racers.map(({ state }) => distance(state.position, position) - state.pileRadius - obstacle.halfWidth);
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (gaps[nearest] < TOUCH && !racers[nearest].remote && heavy.kart !== nearest) {
      Object.assign(heavy, { kart: nearest, turn: Math.min(heavy.turn + 1, 2 ** 32 - 1) });
    }
    if (heavy.kart !== null && !racers[heavy.kart].remote) heavy.owedSince ??= this.race.tick;
  }

  /** Of those that have waited longest. One that still moves is owed again, so that its last word is at rest. */
  #heavyNews(): EventOf<'heavy'>[] {
    const { racers, report, tick } = this.race;
    const owed = this.#heavies.filter(({ owedSince }) => owedSince !== null);
    owed.sort((a, b) => (a.owedSince ?? 0) - (b.owedSince ?? 0));
    return owed.slice(0, HEAVY.most).flatMap((heavy) => {
      const { kart, turn, seen } = heavy;
      heavy.owedSince = null;
      if (kart === null || racers[kart].remote || !seen || !report) return [];
      if (length(seen.velocity) >= HEAVY.lying) heavy.owedSince = tick + 1;
      const motion = {
        position: rounded(limited(seen.position, MAX_METRES - 1)),
        velocity: rounded(limited(seen.velocity, 200)),
      };
      return { type: 'heavy', kart, index: this.#heavies.indexOf(heavy), turn, tick: report.tick, ...motion };
    });
  }
}
