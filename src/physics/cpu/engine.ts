// The CPU reference: the readable statement of the physics, stage for stage like the shaders.
import { distance } from '../../base/vector.ts';
import { FLAG, NONE } from '../flags.ts';
import type { Engine, StepInput, StepOutput } from '../host/engine.ts';
import { KART } from '../karts.ts';
import { bakeTrack } from '../mesh/bake.ts';
import type { Blast, BlastHit, Body, Pile } from '../records.ts';
import { contactPool, type WorldSettings } from '../settings.ts';
import { bin, rouse } from './bin.ts';
import { cast } from './casts.ts';
import { collide } from './collide.ts';
import { Grid } from './grid.ts';
import { ground } from './ground.ts';
import { guard } from './guard.ts';
import { finishKart, startKart } from './karts.ts';
import { velocityAt } from './mass.ts';
import { move } from './move.ts';
import { gatherNews } from './news.ts';
import { carryOut } from './orders.ts';
import { fireThrusters, merge, poseMembers, refit } from './piles.ts';
import { ration, search } from './search.ts';
import { settle } from './settle.ts';
import { solve } from './solve.ts';
import { has, isLive, newLedger, type State } from './state.ts';
import { strikes } from './strikes.ts';

function kartsWithin(state: State, { center, radius }: Blast): BlastHit {
  const karts = [0, 0];
  state.karts.forEach((kart, k) => {
    if (!kart.held && distance(kart.position, center) < radius + KART.radius * kart.scale)
      karts[k >> 5] |= 1 << (k & 31);
  });
  return { center, karts };
}

export class CpuEngine implements Engine {
  readonly gpuBytes = 0;
  readonly state: State;

  constructor(settings: WorldSettings) {
    const track = bakeTrack(settings.track);
    this.state = {
      settings,
      track,
      bodies: [],
      ledgers: [],
      karts: [],
      piles: [],
      grid: new Grid(),
      hulls: [],
      tick: 0,
      departed: [],
    };
  }

  step(input: StepInput): StepOutput {
    const { state } = this;
    this.#admit(input);
    for (const orders of input.orders.flatMap((round) => [...round.values()]))
      for (const order of orders) carryOut(state, order);

    for (const kart of state.karts) settle(state, kart);
    // A pile that has fallen off the world is refitted too, or it would hold on to the slot of a removed member.
    for (const pile of state.piles.filter(({ root, dirty }) => root !== NONE && dirty)) refit(state, pile);
    const piles = state.piles.filter((pile) => pile.root !== NONE && isLive(state.bodies[pile.root]));
    for (const pile of piles) {
      const root = state.bodies[pile.root];
      if (has(root, FLAG.FLAG_KART)) startKart(state, state.karts[root.pile], input.controls[root.pile]);
      fireThrusters(state, pile, has(root, FLAG.FLAG_KART) ? state.karts[root.pile].throttle : 1);
      poseMembers(state, pile);
    }
    const blasts = input.blasts.map((blast) =>
      blast.slot === NONE ? blast : { ...blast, center: state.bodies[blast.slot].position },
    );
    const blastHits = blasts.map((blast) => kartsWithin(state, blast));
    rouse(state);
    bin(state, blasts);

    const pairs = search(state);
    strikes(state);
    const onTrack = ground(state);
    const lostContacts = ration(pairs, Math.min(state.settings.maxContacts, contactPool(state.settings) - onTrack));
    const contacts = pairs.flatMap(({ owner, partners }) =>
      partners.flatMap((other) => collide(state, owner, other) ?? []),
    );
    solve(state, contacts);

    const detours = move(state);
    for (const pile of piles) merge(state, pile);
    for (const kart of state.karts) finishKart(state, kart);
    for (const pile of piles) poseMembers(state, pile);
    guard(state, detours);

    return {
      ...gatherNews(state),
      karts: state.karts.map((kart) => ({ ...kart })),
      probeHits: input.probes.map((probe) => cast(state, probe)),
      blastHits,
      sights: input.sightings
        .map((slot) => state.bodies[slot])
        .map((body) => ({ position: body.position, velocity: velocityAt(state, body, body.position) })),
      contacts: contacts.length + onTrack,
      lostContacts,
    };
  }

  /** Vectors are replaced and never changed in place, so a shallow copy of a record is a snapshot. */
  async readBodies(): Promise<Body[]> {
    return this.state.bodies.map((body) => ({ ...body }));
  }

  async readPiles(): Promise<Pile[]> {
    return this.state.piles.map((pile) => ({ ...pile, members: [...pile.members] }));
  }

  destroy(): void {}

  #admit({ tick, hulls, bodies, piles, karts }: StepInput): void {
    const { state } = this;
    state.tick = tick;
    state.hulls = hulls;
    for (const [slot, body] of bodies) [state.bodies[slot], state.ledgers[slot]] = [body, newLedger()];
    for (const [index, pile] of piles) state.piles[index] = pile;
    for (const [index, kart] of karts) state.karts[index] = kart;
  }
}
