import { html, nothing, svg } from 'lit-html';
import { clamp } from '../../base/vector.ts';
import { followDrag } from '../drag.ts';
import type { Editor } from '../editor.ts';
import { entryName } from '../looks.ts';
import { type MapCourse, markIndex } from '../model/course.ts';
import { type Grip, isPoint, samePath } from '../model/grips.ts';
import { pullPoint } from '../model/moves.ts';
import type { MapCamera, Pixel } from './camera.ts';
import { crowdedOf, pointFace } from './point-face.ts';

/** In pixels. */
const STRIP = { height: 104, top: 26, bottom: 14, side: 24 };
/** Metres: the strip's ends are multiples of `step`, with `room` beyond the points. */
const RANGE = { step: 10, room: 5 };

const rangeOf = (heights: readonly number[]) => ({
  low: RANGE.step * Math.max(Math.floor((Math.min(...heights) - RANGE.room) / RANGE.step), 0),
  high: RANGE.step * Math.ceil((Math.max(0, ...heights) + RANGE.room) / RANGE.step),
});

/** The lap from the side, beneath the map. Its points are dragged up and down. */
export class HeightStrip {
  /** The metres shown, which hold still during a drag. */
  #range = { low: 0, high: RANGE.step };

  constructor(
    private readonly editor: Editor,
    private readonly camera: MapCamera,
  ) {}

  get #scale(): number {
    return (STRIP.height - STRIP.top - STRIP.bottom) / (this.#range.high - this.#range.low);
  }

  view() {
    const { editor } = this;
    const { course, branch, grips, model, document } = editor.blueprint;
    if (document?.kind === 'arena') return nothing;
    const points = grips.filter(isPoint);
    if (!editor.changing && points.length > 0) this.#range = rangeOf(points.map(({ position }) => position[1]));
    const { low, high } = this.#range;
    const x = (index: number) => STRIP.side + (index * (this.camera.width - 2 * STRIP.side)) / course.length;
    const y = (metres: number) =>
      clamp(STRIP.height - STRIP.bottom - (metres - low) * this.#scale, 8, STRIP.height - 8);
    const line = (marks: MapCourse) => marks.map(({ position }, i) => `${x(i)},${y(position[1])}`).join(' ');
    const pixelOf = ({ mark, position }: Grip): Pixel => [x(markIndex(course, mark?.place ?? 0)), y(position[1])];
    const crowded = crowdedOf(points, pixelOf);
    const pointView = (grip: Grip) => {
      const { entry, position } = grip;
      const where = `translate(${pixelOf(grip).join(' ')})`;
      return svg`<g class="grip ${samePath(entry, editor.selection) ? 'selected' : ''}" transform=${where}
        aria-label="Height of ${entryName(entry).toLowerCase()}" @pointerdown=${(event: PointerEvent) => this.#drag(event, grip)}>
        <title>${entryName(entry)}: ${position[1]} m</title>${pointFace(grip, crowded.has(grip) && grip !== editor.grip)}</g>`;
    };
    const rank = (grip: Grip) => (grip === editor.grip ? 2 : Number(grip.entry[0] === 'road'));
    const lap = model?.kind === 'circuit' ? ` along a lap of ${Math.round(model.length)} m` : '';
    return html`<section class="profile" aria-label="Heights">
      <svg height=${STRIP.height}>
        <polygon class="land" points=${course.length ? `${x(0)},${STRIP.height} ${line(course)} ${x(course.length - 1)},${STRIP.height}` : ''} />
        <polyline class="branch" points=${branch === course ? '' : line(branch)} />
        <text class="note" x="8" y="12">Height, ${low} to ${high} m,${lap}</text>
        ${points.toSorted((a, b) => rank(a) - rank(b)).map(pointView)}
      </svg>
    </section>`;
  }

  #drag(press: PointerEvent, grip: Grip): void {
    const { editor } = this;
    const before = editor.blueprint;
    editor.select(grip.entry);
    followDrag((press.currentTarget as SVGElement).ownerSVGElement as Element, press, {
      move: ({ shiftKey }, _dx, dy) =>
        editor.edit(() => pullPoint(before, grip, [0, -dy / this.#scale, 0], shiftKey), 'drag'),
      end: () => editor.endGesture(),
    });
  }
}
