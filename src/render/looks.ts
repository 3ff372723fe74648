import type { KartItems } from '../items/kart-items.ts';
import { ROSTER } from '../race/roster.ts';
import type { RaceView } from '../race/view.ts';
import { type KartLook, SEAT_COLORS } from './api.ts';
import type { Color } from './mesh/paint.ts';
import { KART_DESIGNS } from './models/karts/index.ts';

/** Softer than the seats' colours, and unlike them. Their number shares no factor with that of the models. */
const RIVAL_COLORS: readonly Color[] = [
  0x9d7fe0, 0x4fbdb4, 0xf09a62, 0xe8e2d4, 0xe58ab8, 0x7a8fb8, 0xb4c96a, 0x8fcbe8, 0xb07a9a, 0xd9b98a, 0x66708c,
];

export const modelOf = ({ model }: KartLook): number => (ROSTER[model] ? model : 0);

export const kartColor = (look: KartLook): Color =>
  SEAT_COLORS[look.seat ?? -1] ?? look.color ?? KART_DESIGNS[ROSTER[modelOf(look)].id].color;

/** How a kart is dressed for a whole race. A `Result` fits as it is. */
export function lookOf({ kart, model, seat }: { kart: number; model: number; seat: number | null }): KartLook {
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
  racers.map(({ kart, model, seat, items, rescue }) => ({
    ...lookOf({ kart, model: model.index, seat }),
    ...itemLook(items),
    ...(rescue !== null && { protected: true }),
  }));

/** One look for each of a world's karts. */
export const dressAll = (count: number, given: readonly KartLook[] = []): KartLook[] =>
  Array.from({ length: count }, (_, kart) => given[kart] ?? lookOf({ kart, model: kart % ROSTER.length, seat: null }));
