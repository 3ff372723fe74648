import { clamp, dot, flatten, lerp, scale, sub, unit } from '../base/vector.ts';
import type { RaceContext } from './context.ts';
import type { Racer } from './racer.ts';

export interface RamRule {
  /** A ram is hard from `speed` m/s of closing, and sheds `least` of the pile, rising to `most` at `fullSpeed`. */
  speed: number;
  fullSpeed: number;
  least: number;
  most: number;
  /** Metres a second at which the victim is knocked away, on top of what the collision does. */
  shove: number;
  /** Whether one kart can ram the other at all. */
  bites(rammer: Racer, victim: Racer): boolean;
}

/** In an arena, whoever has a pile can be robbed. */
export const ARENA_RAM: RamRule = {
  speed: 10,
  fullSpeed: 30,
  least: 0.1,
  most: 0.25,
  shove: 0,
  bites: (_, victim) => victim.state.pileCount > 0,
};

/** Kilograms by which a pile must be the heavier, to win a shunt in a race. */
const OUTWEIGHS = 10;

/** Karts that go the same way close slowly, so on a circuit it is weight that counts. */
export const CIRCUIT_RAM: RamRule = {
  speed: 4,
  fullSpeed: 16,
  least: 0.25,
  most: 0.5,
  shove: 5,
  bites: (rammer, victim) => rammer.state.pileMass >= victim.state.pileMass + OUTWEIGHS,
};

/** Seconds for which a kart that was rammed is protected. */
const PROTECTION = 1.5;
/** A kart that closed at less than this share of the other's speed was rammed, and rammed nobody. */
const RAMMER_SHARE = 0.7;

/** Both karts report a shunt, and each pays if the other ran into it: head on, both may. */
export function settleRams({ racers, items, world, cues }: RaceContext, rule: RamRule): void {
  for (const victim of racers) {
    const { kart, state, previous } = victim;
    const rammer = racers[state.shuntKart];
    if (!rammer || victim.remote || state.shuntSpeed < rule.speed || !rule.bites(rammer, victim)) continue;
    const { protection, effects } = victim.items;
    if (protection > 0 || effects.immune || effects.shield) continue;
    const toward = unit(sub(previous.position, rammer.previous.position));
    if (dot(rammer.previous.velocity, toward) < -RAMMER_SHARE * dot(previous.velocity, toward)) continue;
    const force = clamp((state.shuntSpeed - rule.speed) / (rule.fullSpeed - rule.speed), 0, 1);
    items.spill(kart, rule.least + force * (rule.most - rule.least));
    items.protect(kart, PROTECTION);
    const aside = unit(flatten(flatten(toward, [0, 1, 0]), state.forward), [0, 0, 0]);
    if (rule.shove > 0) world.command({ type: 'kick', kart, velocity: scale(aside, rule.shove) });
    cues.push({ type: 'ram', kart, by: rammer.kart, point: lerp(state.position, rammer.state.position, 0.5) });
  }
}
