import { html } from 'lit-html';
import { add, sub, type Vec3 } from '../../base/vector.ts';
import { cyclic } from '../../track/loop.ts';
import { planDistance } from '../../track/road.ts';
import type { Track } from '../../track/track.ts';
import { followDrag, zoomOf } from '../drag.ts';
import type { Editor } from '../editor.ts';
import type { Blueprint } from '../model/blueprint.ts';
import { markOnEither } from '../model/course.ts';
import { type Grip, samePath } from '../model/grips.ts';
import { assign, moveGrip, valueOrDefault } from '../model/moves.ts';
import type { Revision } from '../model/points.ts';
import { addEntry, type Tool } from '../model/tools.ts';
import { MapCamera, type Pixel } from './camera.ts';
import { drawGround } from './ground.ts';
import { layersOf, type MapLayer } from './layers.ts';
import { type OverlayPresses, overlayView } from './overlay.ts';

/** Grips this near each other on the screen are one heap. */
const HEAP_PIXELS = 12;

/** The track from above, and all that the mouse does to it. */
export class TrackMap {
  readonly camera = new MapCamera();
  readonly #canvas = document.createElement('canvas');
  /** Text that is not JSON leaves the last track that was in view. */
  #shown: Blueprint;
  #ground: { model?: Track; layers: MapLayer[]; framing?: string } = { layers: [] };
  /** The kind of track that was last fitted, and whether the user has moved the map since. */
  #fitted: unknown;
  #roamed = false;

  constructor(
    private readonly editor: Editor,
    private readonly changed: () => void,
  ) {
    this.#shown = editor.blueprint;
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.camera, { width: contentRect.width, height: contentRect.height });
      if (!this.#roamed && !editor.changing) this.fit();
      changed();
    }).observe(this.#canvas);
  }

  fit(): void {
    const { grips, model } = this.#shown;
    this.camera.fit([...grips.map(({ position }) => position), ...(model ? [model.bounds.min, model.bounds.max] : [])]);
    this.#roamed = false;
    this.changed();
  }

  zoom(factor: number, about?: Pixel): void {
    this.camera.zoom(factor, about);
    this.#roamed = true;
    this.changed();
  }

  /** Selects what a refusal blames, and brings it into view. */
  showRefusal(index: number): void {
    const { path, place } = this.editor.blueprint.refusals[index];
    this.editor.select(path.slice(0, path.findLastIndex((key) => typeof key === 'number') + 1));
    if (place) this.camera.reveal([place.x, 0, place.z]);
  }

  view() {
    const { editor, camera } = this;
    const { blueprint } = editor;
    if (blueprint.document) this.#shown = blueprint;
    this.#paint();
    const button = (label: string, title: string, click: () => void) =>
      html`<button type="button" title=${title} @click=${click}>${label}</button>`;
    return html`<section class="map ${editor.tool ? 'adding' : ''}" aria-label="Map" ?inert=${!blueprint.document}>
      ${this.#canvas}
      <svg
        @pointerdown=${(event: PointerEvent) => this.#press(event)}
        @dblclick=${(event: MouseEvent) => this.#doubleClick(event)}
        @wheel=${(event: WheelEvent) => this.zoom(zoomOf(event), this.#pixelOf(event))}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >${overlayView(editor, this.#shown, camera, this.#presses)}</svg>
      <div class="zoom">
        ${button('+', 'Zoom in (+)', () => this.zoom(1.4))}${button('−', 'Zoom out (−)', () => this.zoom(1 / 1.4))}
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

  #pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #pointOf(event: MouseEvent): Vec3 {
    return this.camera.toWorld(this.#pixelOf(event));
  }

  /** A tool, or another button than the first, passes through whatever is under the pointer. */
  #takes(event: PointerEvent): boolean {
    const takes = event.button === 0 && !this.editor.tool;
    if (takes) event.stopPropagation();
    return takes;
  }

  readonly #presses: OverlayPresses = {
    grip: (event, grip) => {
      if (!this.#takes(event)) return;
      const again = samePath(grip.entry, this.editor.selection);
      this.editor.select(grip.entry, grip.place);
      this.#dragGrip(event, sub(grip.position, this.#pointOf(event)), () => again && this.#selectBeneath(grip));
    },
    edge: (event, grip) => this.#takes(event) && this.#dragEdge(event, grip),
    refusal: (event, index) => this.#takes(event) && this.showRefusal(index),
  };

  #press(event: PointerEvent): void {
    const { tool } = this.editor;
    if (event.button === 0 && tool) this.#add(event, tool);
    else this.#pan(event);
  }

  /** A click that goes nowhere drops the selection. */
  #pan(event: PointerEvent): void {
    const { editor, camera } = this;
    const point = this.#pointOf(event);
    followDrag(this.#surface(event), event, {
      move: (moved) => {
        camera.pin(point, this.#pixelOf(moved));
        this.#roamed = true;
        this.changed();
      },
      end: (moved) => !moved && event.button === 0 && editor.select(),
    });
  }

  /** The press may go on as a drag, which adds it anew at each move: elsewhere, or as a longer stretch. */
  #add(press: PointerEvent, tool: Tool): void {
    const { editor } = this;
    // What is being typed in the inspector goes in first.
    (document.activeElement as HTMLElement | null)?.blur();
    const [before, start] = [editor.blueprint, this.#pointOf(press)];
    if (editor.edit(() => addEntry(before, tool, start), 'drag'))
      this.#drag(press, (_, end) => addEntry(before, tool, start, end));
    if (!press.shiftKey) editor.set({ tool: null });
  }

  #doubleClick(event: MouseEvent): void {
    const { editor } = this;
    const point = this.#pointOf(event);
    const mark = markOnEither(editor.blueprint, point);
    const onRoad = mark && planDistance(mark.position, point) < mark.halfWidth + 8 / this.camera.scale;
    if (onRoad && !editor.selection) editor.edit((blueprint) => addEntry(blueprint, { list: 'road' }, mark.position));
  }

  /** Grips may hide each other, so a click on the selected one goes on to the next in its heap. */
  #selectBeneath(top: Grip): void {
    const { grips } = this.editor.blueprint;
    const heap = grips.filter(({ position }) => planDistance(position, top.position) * this.camera.scale < HEAP_PIXELS);
    const next = cyclic(heap, heap.indexOf(top) + 1);
    this.editor.select(next.entry, next.place);
  }

  #dragGrip(press: PointerEvent, hold: Vec3, click: () => void): void {
    const { editor } = this;
    const move = (blueprint: Blueprint, point: Vec3) =>
      editor.grip ? moveGrip(blueprint, editor.grip, add(point, hold)) : blueprint.text;
    this.#drag(press, move, click);
  }

  #dragEdge(press: PointerEvent, { entry, position }: Grip): void {
    const width = [...entry, 'width'];
    const widthTo = (point: Vec3) => 2 * planDistance(position, point);
    const slack = (Number(valueOrDefault(this.editor.blueprint.document, width)) || 0) - widthTo(this.#pointOf(press));
    this.#drag(press, (blueprint, point) => assign(blueprint, [width, Math.round(widthTo(point) + slack)]));
  }

  #drag(
    press: PointerEvent,
    change: (blueprint: Blueprint, point: Vec3) => string | Revision,
    click?: () => void,
  ): void {
    followDrag(this.#surface(press), press, {
      move: (event) => this.editor.edit((blueprint) => change(blueprint, this.#pointOf(event)), 'drag'),
      end: (moved) => {
        this.editor.endGesture();
        if (!moved) click?.();
      },
    });
  }

  #surface({ currentTarget }: Event): Element {
    const element = currentTarget as SVGElement;
    return element.ownerSVGElement ?? element;
  }
}
