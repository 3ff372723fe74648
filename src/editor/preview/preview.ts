import { html, nothing } from 'lit-html';
import { addScaled, clamp, lerp, type Vec3 } from '../../base/vector.ts';
import type { Quality } from '../../render/tiers.ts';
import { planDistance } from '../../track/road.ts';
import { followDrag, zoomOf } from '../drag.ts';
import type { Editor } from '../editor.ts';
import type { PreviewNews, PreviewOrder, PreviewScene } from './messages.ts';

/** Metres from the eye to a selection, and radians that a pixel of a drag turns it. */
const NEAR = 55;
const TURN = 0.008;
const RESTING = { yaw: 0, pitch: 0.55, zoom: 1 };

/** The game's own picture of the track: of the selection from behind, or else of the whole as the map has it. */
export class Preview {
  readonly #canvas = document.createElement('canvas');
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  /** The user's own turn of the camera, near a selection and over the whole. */
  readonly #orbits = { near: { ...RESTING }, whole: { ...RESTING, pitch: 0.75 } };
  #size = { width: 0, height: 0 };
  #ordered = '';
  #shown: PreviewScene | undefined;
  #failure: string | undefined;

  constructor(
    private readonly editor: Editor,
    quality: Quality | 'auto',
    private readonly changed: () => void,
  ) {
    const canvas = this.#canvas.transferControlToOffscreen();
    this.#worker.postMessage({ canvas, quality } satisfies PreviewOrder, [canvas]);
    this.#worker.addEventListener('message', ({ data }: MessageEvent<PreviewNews>) => {
      if ('shown' in data) this.#shown = data.shown;
      this.#failure = 'failure' in data ? data.failure : undefined;
      changed();
    });
    new ResizeObserver(([{ contentRect }]) => {
      const [width, height] = [contentRect.width, contentRect.height].map((size) =>
        Math.round(size * devicePixelRatio),
      );
      this.#size = { width, height };
      changed();
    }).observe(this.#canvas);
  }

  view() {
    const { text, model } = this.editor.blueprint;
    this.#order();
    const busy =
      Boolean(model) && !this.#failure && (this.#shown?.text !== text || (this.#shown.rough && !this.editor.changing));
    const note = this.#failure ? `There is no 3D view. ${this.#failure}` : !model && 'There is no track to show yet';
    return html`<section
      class="preview"
      aria-label="3D view"
      aria-busy=${busy}
      title="Drag to turn, and scroll to zoom"
      @pointerdown=${(event: PointerEvent) => this.#turn(event)}
      @wheel=${(event: WheelEvent) => this.#zoom(event)}
    >${this.#canvas}${note ? html`<p>${note}</p>` : nothing}</section>`;
  }

  get #orbit() {
    return this.#orbits[this.editor.grip ? 'near' : 'whole'];
  }

  #order(): void {
    const { blueprint, grip, changing } = this.editor;
    const { text, model } = blueprint;
    if (!model || this.#size.width * this.#size.height === 0) return;
    const { min, max } = model.bounds;
    const mark = grip?.mark;
    const target: Vec3 = grip
      ? [grip.position[0], (mark?.position[1] ?? 0) + 2, grip.position[2]]
      : lerp(min, max, 0.5);
    const { yaw, pitch, zoom } = this.#orbit;
    const turn = yaw + (mark ? Math.atan2(-mark.right[2], mark.right[0]) : 0);
    const back = [Math.sin(turn) * Math.cos(pitch), Math.sin(pitch), Math.cos(turn) * Math.cos(pitch)];
    const eye = addScaled(target, back, (grip ? NEAR : 0.95 * planDistance(min, max)) / zoom);
    const order: PreviewOrder = { scene: { text, rough: changing }, shot: { eye, target, ...this.#size } };
    if (JSON.stringify(order) !== this.#ordered) this.#worker.postMessage(order);
    this.#ordered = JSON.stringify(order);
  }

  #turn(press: PointerEvent): void {
    const orbit = this.#orbit;
    const { yaw, pitch } = orbit;
    const move = (_: unknown, dx: number, dy: number) => {
      Object.assign(orbit, { yaw: yaw - dx * TURN, pitch: clamp(pitch + dy * TURN, 0.03, 1.5) });
      this.changed();
    };
    followDrag(this.#canvas, press, { move });
  }

  #zoom(event: WheelEvent): void {
    this.#orbit.zoom = clamp(this.#orbit.zoom * zoomOf(event), 0.3, 6);
    this.changed();
  }
}
