import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lab } from '../../lab/lab.ts';
import { median } from '../../lab/statistics.ts';
import { graph } from './graph.ts';
import './lab.css';

/** Frames over which a figure is steadied, and stages that are listed. */
const RECENT = 15;
const STAGES_SHOWN = 7;
const LEGENDS = {
  contacts: 'Blue touches nothing, and warmer colours touch more',
  grid: 'Blue is alone in its grid cell, and warmer colours are more crowded',
};

const whole = (n: number): string => n.toLocaleString('en-US');
const time = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0)} ms`;

function menu(lab: Lab): TemplateResult {
  const legend = lab.overlay && LEGENDS[lab.overlay];
  const hint = lab.building && !lab.searching ? 'Building the scene' : lab.notice || legend;
  return html`<section class="panel lab-menu">
    <h1>Stress lab</h1>
    ${lab.menu.map(
      ({ label, value }, row) => html`<div class="lab-row ${row === lab.cursor ? 'chosen' : ''}">
        <span>${label}</span>${value === undefined ? nothing : html`<b>${value}</b>`}
      </div>`,
    )}
    <p>${hint || 'Up and down choose, left and right change, A confirms'}</p>
  </section>`;
}

function stages({ telemetry, run, searching }: Lab): TemplateResult {
  const all = [...telemetry.stages];
  if (all.length === 0) {
    const untimed = run.world.backend === 'gpu' && !searching;
    return html`${untimed ? html`<p>No GPU timer here: a step is timed until its report arrives</p>` : nothing}`;
  }
  const slowest = all.toSorted(([, a], [, b]) => b - a).slice(0, STAGES_SHOWN);
  const rest = all.filter((stage) => !slowest.includes(stage));
  const shown = all.filter((stage) => slowest.includes(stage));
  if (rest.length > 0) shown.push([`${rest.length} more`, rest.reduce((sum, [, ms]) => sum + ms, 0)]);
  const longest = Math.max(...shown.map(([, ms]) => ms), 1e-6);
  return html`${shown.map(
    ([stage, ms]) => html`<div class="lab-stage">
      <span>${stage}</span><i style="scale: ${ms / longest} 1"></i><b>${time(ms)}</b>
    </div>`,
  )}`;
}

function figures(lab: Lab): TemplateResult {
  const { telemetry, run } = lab;
  const recent = telemetry.history.slice(-RECENT);
  const counts = { Bodies: run.world.liveBodies, Contacts: telemetry.contacts, Overflows: telemetry.overflows };
  return html`<section class="panel lab-figures">
    <div class="lab-times">
      <span class="step">Step <b>${time(median(recent.map(({ stepMs }) => stepMs)))}</b></span>
      <span class="frame">Frame <b>${time(median(recent.map(({ frameMs }) => frameMs)))}</b></span>
    </div>
    ${graph(telemetry, 1000 / lab.budget)}
    <div class="lab-counts">
      ${Object.entries(counts).map(([label, count]) => html`<span class="lab-count"><b>${whole(count)}</b>${label}</span>`)}
    </div>
    ${lab.driving ? nothing : stages(lab)}
    <p>${run.world.adapter}</p>
  </section>`;
}

function cockpit({ run }: Lab): TemplateResult {
  const { inventory } = run.items.karts[0];
  return html`<section class="panel lab-menu">
    <h1>Driving</h1>
    <div class="lab-row"><span>A uses</span><b>${inventory?.title ?? 'nothing yet'}</b></div>
    <p>Start returns to the menu</p>
  </section>`;
}

export const labPanel = (lab: Lab): TemplateResult =>
  html`<div class="lab">${lab.driving ? cockpit(lab) : menu(lab)}${figures(lab)}</div>`;
