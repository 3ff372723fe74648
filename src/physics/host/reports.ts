// Turns what a step wrote into the report that callers read.
import { floatOfBits } from '../../base/float-bits.ts';
import { dot, rotate } from '../../base/vector.ts';
import type { Handle } from '../bodies.ts';
import { NEWS, NONE } from '../flags.ts';
import type { KartState } from '../karts.ts';
import type { Material } from '../materials.ts';
import type { Kart, News } from '../records.ts';
import type { Report, WorldEvent } from '../report.ts';
import type { StepOutput } from './engine.ts';
import { handleOf } from './slots.ts';

/** What the host knew when it asked for a step. */
export interface Asked {
  tick: number;
  sighted: Handle[];
  blastIds: number[];
  refusedBodies: number;
  refusedQueries: number;
}

function kartsIn(mask: number[]): number[] {
  const karts: number[] = [];
  mask.forEach((word, half) => {
    for (let bits = word; bits !== 0; bits &= bits - 1) karts.push(32 * half + 31 - Math.clz32(bits & -bits));
  });
  return karts;
}

function kartState(kart: Kart): KartState {
  const forward = rotate(kart.orientation, [0, 0, 1]);
  return {
    position: kart.position,
    orientation: kart.orientation,
    forward,
    velocity: kart.velocity,
    speed: dot(kart.velocity, forward),
    yawRate: kart.yawRate,
    grounded: kart.airTime === 0,
    airTime: kart.airTime,
    steer: kart.steer,
    material: kart.material,
    drift: kart.drift,
    driftTier: kart.driftTier,
    boost: kart.boost,
    stun: kart.stun,
    scale: kart.scale,
    pileCount: kart.pileCount,
    pileMass: kart.pileMass,
    pileRadius: kart.pileRadius,
    touching: kartsIn(kart.touching),
    shuntKart: kart.shuntKart === NONE ? -1 : kart.shuntKart,
    shuntSpeed: kart.shuntSpeed,
  };
}

type Visit = { phantom: Handle; body: Handle; kart: number };

/** Must be given every step's output, in order: it remembers what was inside each phantom. */
export class ReportWriter {
  readonly #materials: readonly Material[];
  readonly #kartOf: (body: Handle) => number;
  #inside = new Map<string, Visit>();

  constructor(materials: readonly Material[], kartOf: (body: Handle) => number) {
    this.#materials = materials;
    this.#kartOf = kartOf;
  }

  write(asked: Asked, output: StepOutput): Report {
    const blasts = output.blastHits.flatMap(({ center, karts }, i) =>
      kartsIn(karts).map((kart): WorldEvent => ({ type: 'blast', kart, id: asked.blastIds[i], point: center })),
    );
    const own = output.news.filter(({ kind }) => kind !== NEWS.NEWS_INSIDE).map((news) => this.#event(news));
    return {
      tick: asked.tick,
      karts: output.karts.map(kartState),
      events: [...own, ...blasts, ...this.#visits(output)],
      casts: output.probeHits.map(({ found, distance, point, normal, slot, detail }) => {
        if (!found) return null;
        const onTrack = slot === NONE;
        return {
          distance,
          point,
          normal,
          body: onTrack ? null : handleOf(slot, detail),
          material: onTrack ? detail : -1,
        };
      }),
      sightings: output.sights.map(({ position, velocity }, i) => ({ body: asked.sighted[i], position, velocity })),
      contacts: output.contacts,
      overflows: {
        contacts: output.lostContacts,
        events: output.lostEvents,
        bodies: asked.refusedBodies,
        queries: asked.refusedQueries,
      },
      ...(output.timings && { timings: output.timings }),
    };
  }

  #event({ kind, slot, generation, other, detail, point }: News): WorldEvent {
    const body = handleOf(slot, generation);
    switch (kind) {
      case NEWS.NEWS_HIT:
        return { type: 'hit', body, kart: other, point };
      case NEWS.NEWS_CLASH:
        return { type: 'clash', body, point };
      case NEWS.NEWS_LOST:
        return { type: 'lost', body, point };
      case NEWS.NEWS_SHED:
        return { type: 'shed', body, point };
      case NEWS.NEWS_STUCK: {
        const pile = handleOf(other, detail);
        return { type: 'stuck', body, pile, kart: this.#kartOf(pile), point };
      }
      default: {
        const tag = other === NONE ? 'body' : this.#materials[other].tag;
        return { type: 'impact', body, kart: this.#kartOf(body), tag, speed: floatOfBits(detail), point };
      }
    }
  }

  /** A step lists who is inside a phantom; entering and leaving are the changes in that list. */
  #visits({ news, phantomsComplete }: StepOutput): WorldEvent[] {
    const before = this.#inside;
    const now = new Map<string, Visit>(phantomsComplete ? [] : before);
    const visits = news
      .filter(({ kind }) => kind === NEWS.NEWS_INSIDE)
      .map(({ slot, generation, other, detail }) => ({
        body: handleOf(slot, generation),
        phantom: handleOf(other, detail),
      }))
      .sort((a, b) => a.body - b.body || a.phantom - b.phantom);
    for (const visit of visits) now.set(`${visit.body} ${visit.phantom}`, { ...visit, kart: this.#kartOf(visit.body) });
    this.#inside = now;
    const events: WorldEvent[] = [];
    for (const [key, visit] of before) if (!now.has(key)) events.push({ type: 'leave', ...visit });
    for (const [key, visit] of now) if (!before.has(key)) events.push({ type: 'enter', ...visit });
    return events;
  }
}
