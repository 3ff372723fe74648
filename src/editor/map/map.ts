import { html } from 'lit-html';
import type { Track } from '../../track/track.ts';
import type { Editor } from '../editor.ts';
import type { TrackBlueprint } from '../model/blueprint.ts';
import { MapCamera } from './camera.ts';
import { drawGround } from './ground.ts';
import { layersOf, type MapLayer } from './layers.ts';
import { MapMouse } from './mouse.ts';
import { overlayView } from './overlay.ts';

/** What one press of a key or a button magnifies by. */
const ZOOM_STEP = 1.4;

/** The track from above: its ground on a canvas, and its grips over that. */
export class TrackMap {
  readonly camera = new MapCamera();
  readonly mouse: MapMouse;
  readonly #canvas = document.createElement('canvas');
  /** Text that is not JSON leaves the last track that was in view. */
  #shown: TrackBlueprint;
  #ground: { model?: Track; layers: MapLayer[]; framing?: string } = { layers: [] };
  /** The kind of track that was last fitted. */
  #fitted: unknown;

  constructor(
    private readonly editor: Editor,
    private readonly changed: () => void,
  ) {
    this.mouse = new MapMouse(editor, this.camera, this.#canvas, changed);
    this.#shown = editor.blueprint;
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.camera, { width: contentRect.width, height: contentRect.height });
      if (!this.camera.roamed && !editor.changing) this.fit();
      changed();
    }).observe(this.#canvas);
  }

  fit(): void {
    const { grips, model } = this.#shown;
    this.camera.fit([...grips.map(({ position }) => position), ...(model ? [model.bounds.min, model.bounds.max] : [])]);
    this.changed();
  }

  zoom(steps: number): void {
    this.camera.zoom(ZOOM_STEP ** steps);
    this.changed();
  }

  view() {
    const { editor, camera, mouse } = this;
    const { blueprint } = editor;
    if (blueprint.document) this.#shown = blueprint;
    this.#paint();
    const button = (label: string, title: string, click: () => void) =>
      html`<button type="button" title=${title} @click=${click}>${label}</button>`;
    return html`<section class="map ${editor.tool ? 'adding' : ''}" aria-label="Map" ?inert=${!blueprint.document}>
      ${this.#canvas}
      <svg
        @pointerdown=${(event: PointerEvent) => mouse.press(event)}
        @dblclick=${(event: MouseEvent) => mouse.doubleClick(event)}
        @wheel=${(event: WheelEvent) => mouse.wheel(event)}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >${overlayView(editor, this.#shown, camera, mouse.presses)}</svg>
      <div class="zoom">
        ${button('+', 'Zoom in (+)', () => this.zoom(1))}${button('−', 'Zoom out (−)', () => this.zoom(-1))}
        ${button('Fit', 'Show the whole track (F)', () => this.fit())}
      </div>
    </section>`;
  }

  #paint(): void {
    const { model, document } = this.#shown;
    if (this.camera.width === 0) return;
    if (this.#fitted !== document?.kind) this.fit();
    this.#fitted = document?.kind;
    if (model !== this.#ground.model) this.#ground = { model, layers: model ? layersOf(model) : [] };
    const framing = JSON.stringify([this.camera, devicePixelRatio]);
    if (framing !== this.#ground.framing) drawGround(this.#canvas, this.camera, this.#ground.layers);
    this.#ground.framing = framing;
  }
}
