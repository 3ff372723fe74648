import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { burnsFuel, FUEL } from '../../race/burner.ts';
import type { RacerView, RaceView } from '../../race/view.ts';
import { digits, humanClass, seatStyle } from '../parts.ts';
import { ordinalSuffix, shortList, timeText } from '../text.ts';
import { target } from './targets.ts';

/** Seconds left at which a round's clock turns red. */
const URGENT = 10;
const KMH = 3.6;
/** By drift tier, like the sparks. */
const CHARGE_TONES = ['var(--sky)', '#ff9d3c', '#d65cff'];

/** The lap and the time, or the time left in a round, and under them what to beat. */
export function progress(race: RaceView, racer: RacerView) {
  const { setup, clock, timeLeft } = race;
  const left = Math.ceil(timeLeft ?? setup.seconds);
  const countdown = (classes: string) => html`<p class="plate ${classes}">${digits(timeText(left, 0))}</p>`;
  if (setup.mode === 'pileup')
    return html`<div class="progress">${countdown(left <= URGENT ? 'large urgent' : 'large')}${target(race, racer)}</div>`;
  return html`<div class="progress">
    <p class="plate large lap"><small>LAP&nbsp;</small>${digits(racer.lap)}<small>/${setup.laps}</small></p>
    <p class="plate"><span>${digits(timeText(clock))}</span></p>
    ${target(race, racer)}
    ${timeLeft === null ? nothing : countdown('urgent')}
  </div>`;
}

/** The place, and in Pileup mode the weight of the pile. */
export function standing({ setup, racers }: RaceView, { place, pileMass }: RacerView) {
  const pile = html`<p class="plate large"><span>${digits(Math.round(pileMass))}</span><small>KG</small></p>`;
  const rank = html`<p class="place outlined" data-place=${place}>
    ${place}<small>${ordinalSuffix(place)}</small><small class="of">/${racers.filter(({ knockedOut }) => !knockedOut).length}</small>
  </p>`;
  return html`<div class="standing">${setup.mode === 'pileup' ? pile : nothing}${keyed(place, rank)}</div>`;
}

/** The pile, as a tank. */
function fuel({ state, burning }: RacerView) {
  const level = Math.min(state.pileCount / FUEL.full, 1);
  const label = burning > 0 ? 'BURN!' : level === 1 ? 'FULL' : 'FUEL';
  return html`<div class="fuel ${burning > 0 ? 'burning' : ''}" style="--level: ${level}">
    <span class="level"></span><b class="outlined">${label}</b>
  </div>`;
}

/** Speed, fuel, and the boost that a drift has charged. */
export function gauge({ setup }: RaceView, racer: RacerView) {
  const { state } = racer;
  const speed = String(Math.round(Math.abs(state.speed) * KMH));
  const cells = CHARGE_TONES.map(
    (tone, tier) => html`<i class=${state.driftTier > tier ? 'lit' : ''} style="--tone: ${tone}"></i>`,
  );
  return html`<div class="gauge">
    ${burnsFuel(setup.mode) ? fuel(racer) : nothing}
    <div class="charge">${cells}</div>
    <p class="plate speed ${state.boost > 0 ? 'boosting' : ''}"><span>${digits(speed)}</span><small>km/h</small></p>
  </div>`;
}

/** In Pileup mode, with the weights to beat. */
export function leaders({ standings, setup }: RaceView, lines: number) {
  const rows = shortList(standings, lines).map(
    ({
      place,
      name,
      seat,
      post,
      pileMass,
    }) => html`<p class="plate ${humanClass({ seat, post })}" style=${seatStyle(seat)}>
      <b data-place=${place}>${place}</b>${name}
      ${setup.mode === 'pileup' ? html`<span class="weight">${digits(Math.round(pileMass))}</span>` : nothing}
    </p>`,
  );
  return html`<div class="leaders">${rows}</div>`;
}
