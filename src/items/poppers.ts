import { TICKS_PER_SECOND } from '../physics/settings.ts';
import type { Items } from './items.ts';
import { PELLET_SPEED, pellet } from './kinds/pellet.ts';

/** Ticks between one popper's shots. Any quicker, and pellets outnumber all aimed hits in an arena. */
export const POPPER_PERIOD = 4.5 * TICKS_PER_SECOND;

/** Each popper in a pile fires on a beat of its own. */
export function firePoppers(items: Items): void {
  for (const [member, kart] of items.litter.poppers) {
    if ((items.world.tick + member * 37) % POPPER_PERIOD !== 0) continue;
    const item = items.spawn(pellet, kart, {
      placement: { member, speed: PELLET_SPEED },
      spares: kart < 0 ? undefined : { kart, seconds: pellet.lifetime + 1 },
    });
    if (item) items.cue('use', item);
  }
}
