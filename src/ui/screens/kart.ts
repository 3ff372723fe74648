import { html } from 'lit-html';
import type { KartScreen } from '../../arcade/screens/kart.ts';
import { type KartModel, ROSTER } from '../../race/roster.ts';
import { portrait, type Surroundings } from '../parts.ts';
import { blurb, card, choiceScreen } from './choices.ts';

const STATS = { topSpeed: 'Speed', acceleration: 'Punch', turning: 'Grip', mass: 'Weight' } as const;
const TONES = { light: 'var(--mint)', medium: 'var(--sky)', heavy: '#ff9d5c' };
/** The bar of the kart that is worst at something. */
const LEAST_FILL = 0.3;

function fill(model: KartModel, stat: keyof typeof STATS): number {
  const values = ROSTER.map((other) => other[stat]);
  const least = Math.min(...values);
  return LEAST_FILL + ((1 - LEAST_FILL) * (model[stat] - least)) / (Math.max(...values) - least || 1);
}

function stats(model: KartModel) {
  const bars = Object.entries(STATS).map(
    ([stat, label]) => html`${label}<i class="bar" style="--fill: ${fill(model, stat as keyof typeof STATS)}"></i>`,
  );
  return html`${blurb(model.blurb)}<div class="stats">${bars}</div>`;
}

export function kartView(screen: KartScreen, around: Surroundings) {
  const cards = ROSTER.map((model) =>
    card(`--tone: ${TONES[model.weight]}; --art: 11rem`, portrait(around, model.index), model.name, stats(model)),
  );
  return choiceScreen('Pick your kart', screen, around, cards);
}
