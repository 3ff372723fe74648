// The one way in which a kart is hurt, so that nothing gets past protection or a shield.
import { dropTrailed } from './button.ts';
import type { ItemCore } from './core.ts';
import type { Item, Penalty } from './kind.ts';

/** Seconds of protection from a broken shield. It outlasts any one hit, such as a bomb and then its blast. */
const SHIELD_GRACE = 1.5;

/**
 * Seconds of boost that an attacker gets for each second that their victim loses. Without it a hit would gain on one
 * rival alone, and cost that rival's slipstream. A victim who was ahead pays more, so that attacks bring a kart back.
 */
const BOUNTY = { ahead: 2.5, behind: 1.25 };

export function payBounty({ host, world }: ItemCore, owner: number, victim: number, lost: number): void {
  if (owner < 0 || owner === victim) return;
  const rate = host.place(victim) < host.place(owner) ? BOUNTY.ahead : BOUNTY.behind;
  world.command({ type: 'boost', kart: owner, seconds: rate * lost });
}

export function hurt(items: ItemCore, kart: number, { kind, owner }: Item, penalty: Penalty): boolean {
  if (items.host.isRemote?.(kart)) return false;
  const victim = items.karts[kart];
  const cue = { kart, kind, by: owner, point: items.host.kartState(kart).position };
  if (victim.protection > 0 || victim.effects.immune) {
    // A kind with no body touches for many ticks together.
    if (kind.body) items.cues.push({ type: 'shrug', ...cue });
    return false;
  }
  if (victim.effects.shield) {
    items.end(victim.effects.shield, 'hit');
    victim.effects.shield = null;
    victim.protection = SHIELD_GRACE;
    items.cues.push({ type: 'absorb', ...cue });
    return false;
  }
  victim.penalties++;
  victim.protection = penalty.stun + penalty.protection;
  victim.flattened = Math.max(victim.flattened, penalty.flatten ?? 0);
  dropTrailed(items, kart);
  items.spill(kart, penalty.spill);
  items.world.command({ type: 'stun', kart, seconds: penalty.stun });
  if (penalty.kick) items.world.command({ type: 'kick', kart, velocity: penalty.kick });
  if (kind.body) payBounty(items, owner, kart, penalty.stun);
  items.cues.push({ type: 'hit', ...cue, stun: penalty.stun });
  return true;
}
