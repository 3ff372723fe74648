import { html, nothing } from 'lit-html';
import type { WaitingScreen } from '../../arcade/screens/waiting.ts';
import { machineLetter } from '../../link/limits.ts';
import { INVITE_SECONDS } from '../../link/room/invitation.ts';
import { dial, footer, hint, key, type Surroundings, sign } from '../parts.ts';

export function waitingView({ membership, gathering }: WaitingScreen, around: Surroundings) {
  const { machines = [membership.machine], secondsLeft = null } = membership.party ?? {};
  const cards = machines.toSorted().map(
    (
      machine,
      i,
    ) => html`<div class="choice" style="--i: ${i}; --seat: var(--${machine === membership.machine ? 'sun' : 'sky'})">
      <div class="card seat-card panel taken">
        <div class="art"><b class="outlined" style="color: var(--paper)">${machineLetter(machine)}</b></div>
        <h2 class="display">${machine === membership.machine ? 'You' : 'In!'}</h2>
      </div>
    </div>`,
  );
  const timer = secondsLeft ? dial({ left: secondsLeft, seconds: Math.max(secondsLeft, INVITE_SECONDS) }) : nothing;
  return html`<div class="shade"></div>
    <section class="screen">
      <header class="top">${sign(secondsLeft === 0 ? 'Waiting for the others' : 'Any challengers?')}${timer}</header>
      <div class="row cards" style="--width: ${Math.min(70 / machines.length, 19)}rem">${cards}</div>
      ${footer(around, gathering ? hint(key('B'), 'Play without them') : nothing)}
    </section>`;
}
