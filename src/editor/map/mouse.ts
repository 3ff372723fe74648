import { add, sub, type Vec3 } from '../../base/vector.ts';
import { cyclic } from '../../track/loop.ts';
import { planDistance } from '../../track/road.ts';
import { followDrag, zoomOf } from '../drag.ts';
import type { Editor } from '../editor.ts';
import type { TrackBlueprint } from '../model/blueprint.ts';
import { markOnEither } from '../model/course.ts';
import { type Grip, isPoint, samePath } from '../model/grips.ts';
import { assign, moveGrip, pullPoint, valueOrDefault } from '../model/moves.ts';
import type { Revision } from '../model/points.ts';
import { addEntry, type Tool } from '../model/tools.ts';
import type { MapCamera, Pixel } from './camera.ts';
import type { OverlayPresses } from './overlay.ts';

type DragChange = (blueprint: TrackBlueprint, point: Vec3, event: PointerEvent) => string | Revision;

/** Grips this near each other on the screen are one heap. */
const HEAP_PIXELS = 12;

/** All that the mouse does on the map. */
export class MapMouse {
  constructor(
    private readonly editor: Editor,
    private readonly camera: MapCamera,
    private readonly canvas: HTMLCanvasElement,
    private readonly changed: () => void,
  ) {}

  readonly presses: OverlayPresses = {
    grip: (event, grip) => {
      if (!this.#takes(event)) return;
      const again = samePath(grip.entry, this.editor.selection);
      this.editor.select(grip.entry, grip.place);
      this.#dragGrip(event, grip, () => again && this.#selectBeneath(grip));
    },
    edge: (event, grip) => this.#takes(event) && this.#dragEdge(event, grip),
    refusal: (event, index) => this.#takes(event) && this.showRefusal(index),
  };

  /** On the background, or on anything while a tool is in hand. */
  press(event: PointerEvent): void {
    const { tool } = this.editor;
    if (event.button === 0 && tool) this.#add(event, tool);
    else this.#pan(event);
  }

  doubleClick(event: MouseEvent): void {
    const { editor } = this;
    const point = this.#pointOf(event);
    const mark = markOnEither(editor.blueprint, point);
    const onRoad = mark && planDistance(mark.position, point) < mark.halfWidth + 8 / this.camera.scale;
    if (onRoad && !editor.selection) editor.edit((blueprint) => addEntry(blueprint, { list: 'road' }, mark.position));
  }

  wheel(event: WheelEvent): void {
    this.camera.zoom(zoomOf(event), this.#pixelOf(event));
    this.changed();
  }

  /** Selects what a refusal blames, and brings it into view. */
  showRefusal(index: number): void {
    const { path, place } = this.editor.blueprint.refusals[index];
    this.editor.select(path.slice(0, path.findLastIndex((key) => typeof key === 'number') + 1));
    if (place) this.camera.reveal([place.x, 0, place.z]);
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = this.canvas.getBoundingClientRect();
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

  /** A click that goes nowhere drops the selection. */
  #pan(event: PointerEvent): void {
    const { editor, camera } = this;
    const point = this.#pointOf(event);
    followDrag(this.#surface(event), event, {
      move: (moved) => {
        camera.pin(point, this.#pixelOf(moved));
        this.changed();
      },
      end: (moved) => !moved && event.button === 0 && editor.select(),
    });
  }

  /** The press may go on as a drag, which adds it anew at each move: elsewhere, or as a longer stretch. */
  #add(press: PointerEvent, tool: Tool): void {
    const { editor } = this;
    const [before, start] = [editor.blueprint, this.#pointOf(press)];
    if (editor.edit(() => addEntry(before, tool, start), 'drag'))
      this.#drag(press, (_, end) => addEntry(before, tool, start, end));
    if (!press.shiftKey) editor.set({ tool: null });
  }

  /** Grips may hide each other, so a click on the selected one goes on to the next in its heap. */
  #selectBeneath(top: Grip): void {
    const { grips } = this.editor.blueprint;
    const heap = grips.filter(({ position }) => planDistance(position, top.position) * this.camera.scale < HEAP_PIXELS);
    const next = cyclic(heap, heap.indexOf(top) + 1);
    this.editor.select(next.entry, next.place);
  }

  #dragGrip(press: PointerEvent, grip: Grip, click: () => void): void {
    const [before, start] = [this.editor.blueprint, this.#pointOf(press)];
    const move: DragChange = (blueprint, point, { shiftKey }) => {
      const by = sub(point, start);
      return isPoint(grip) ? pullPoint(before, grip, by, shiftKey) : moveGrip(blueprint, grip, add(grip.position, by));
    };
    this.#drag(press, move, click);
  }

  #dragEdge(press: PointerEvent, { entry, position }: Grip): void {
    const width = [...entry, 'width'];
    const widthTo = (point: Vec3) => 2 * planDistance(position, point);
    const slack = (Number(valueOrDefault(this.editor.blueprint.document, width)) || 0) - widthTo(this.#pointOf(press));
    this.#drag(press, (blueprint, point) => assign(blueprint, [width, Math.round(widthTo(point) + slack)]));
  }

  #drag(press: PointerEvent, change: DragChange, click?: () => void): void {
    followDrag(this.#surface(press), press, {
      move: (event) => this.editor.edit((blueprint) => change(blueprint, this.#pointOf(event), event), 'drag'),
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
