import { addScaled, clamp, distance, length, limited, type Vec3 } from '../../base/vector.ts';
import type { Handle } from '../../physics/bodies.ts';
import { DT } from '../../physics/settings.ts';
import type { Race } from '../../race/race.ts';
import type { Structure } from '../../track/set-pieces/set-piece.ts';
import type { EventOf, LinkEvent } from '../messages.ts';

/** Ticks between words of a heavy thing, m/s below which it lies, and metres within which two worlds agree on it. */
const HEAVY = { every: 6, lying: 0.1, tolerance: 0.4 };
/** Metres beyond a heavy thing and a pile within which the nearest kart is taken to have touched it. */
const TOUCH = 2.5;
/** A structure that fell elsewhere gets so many ticks to fall here, and is then pushed over at this many m/s. */
const FALL = { ticks: 45, speed: 7 };
/** No item has a blast of this number, so it hurts no kart. */
const NOBODYS_BLAST = -1;

interface HeavyThing {
  body: Handle;
  /** The kart that touched it last, by the claim with the highest `turn`. */
  kart: number | null;
  turn: number;
  moving: boolean;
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
    this.#heavies = [...heavies.obstacles.keys()].map((body) => ({ body, kart: null, turn: 0, moving: false }));
    this.#structures = [...structures.standing.keys()];
  }

  /** Call after each step. `kart` is any of this machine's. */
  tick(kart: number): LinkEvent[] {
    const { world, setPieces, tick } = this.race;
    const events: LinkEvent[] = this.#heavies.flatMap((heavy, index) => this.#follow(heavy, index) ?? []);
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

  #follow(heavy: HeavyThing, index: number): EventOf<'heavy'> | null {
    const { report, racers, tick, setPieces } = this.race;
    heavy.seen = report?.sightings.find(({ body }) => body === heavy.body) ?? heavy.seen;
    const obstacle = setPieces.heavies.obstacles.get(heavy.body);
    if (!report || !heavy.seen || !obstacle || tick % HEAVY.every !== 0) return null;
    const { position, velocity } = heavy.seen;
    const moved = heavy.moving;
    heavy.moving = length(velocity) > HEAVY.lying;
    if (!moved && !heavy.moving) return null;
    const gaps = racers.map(({ state }) => distance(state.position, position) - state.pileRadius - obstacle.halfWidth);
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (gaps[nearest] < TOUCH && !racers[nearest].remote && heavy.kart !== nearest) {
      Object.assign(heavy, { kart: nearest, turn: Math.min(heavy.turn + 1, 2 ** 32 - 1) });
    }
    const { kart, turn } = heavy;
    if (kart === null || racers[kart].remote) return null;
    return { type: 'heavy', kart, index, turn, tick: report.tick, position, velocity: limited(velocity, 200) };
  }
}
