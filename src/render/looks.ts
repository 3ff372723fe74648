import type { KartItems } from '../items/kart-items.ts';
import { ROSTER } from '../race/roster.ts';
import type { RaceView, Result } from '../race/view.ts';
import { SEAT_COLORS } from './api.ts';
import type { KartLook } from './figure.ts';
import type { Color } from './mesh/paint.ts';
import { KART_DESIGNS } from './models/karts/index.ts';

/** Unlike the seats' colours, and deeper than litter's. Their number shares no factor with that of the models. */
const RIVAL_COLORS: readonly Color[] = [
  0x7f55d4, 0x189c94, 0xe07a34, 0xe8e2d4, 0xd0529c, 0x4a5a9c, 0x8fa434, 0x3f9cc4, 0x8f3f62, 0xb08848, 0x565e74,
];

export const modelOf = ({ model }: KartLook): number => (ROSTER[model] ? model : 0);

export const kartColor = (look: KartLook): Color =>
  SEAT_COLORS[look.seat ?? -1] ?? look.color ?? KART_DESIGNS[ROSTER[modelOf(look)].id].color;

/** How a kart is dressed for a whole race. A `Result` fits as it is. */
export function lookOf({ kart, model, seat, post }: Pick<Result, 'kart' | 'model' | 'seat' | 'post'>): KartLook {
  if (seat === null && post) return { model, color: SEAT_COLORS[post.seat], machine: post.machine };
  return seat === null ? { model, color: RIVAL_COLORS[kart % RIVAL_COLORS.length] } : { model, seat };
}

/** What a kart's items add to its look. */
export const itemLook = ({ effects, protection, flattened, trailing }: KartItems): Omit<KartLook, 'model'> => ({
  shield: effects.shield !== null,
  protected: protection > 0,
  flattened: flattened > 0,
  trailing: trailing !== null,
});

/** `Frame.karts` for a race as it stands. */
export const kartLooks = ({ racers }: Pick<RaceView, 'racers'>): KartLook[] =>
  racers.map(({ kart, model, seat, post, items, rescue, knockedOut }) => ({
    ...lookOf({ kart, model: model.index, seat, post }),
    ...itemLook(items),
    ...(rescue !== null && { protected: true }),
    ...(knockedOut && { gone: true }),
  }));

/** One look for each of a world's karts. */
export const dressAll = (count: number, given: readonly KartLook[] = []): KartLook[] =>
  Array.from({ length: count }, (_, kart) => given[kart] ?? lookOf({ kart, model: kart % ROSTER.length, seat: null }));
