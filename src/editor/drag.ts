/** Pixels that a press may wander, and still be a click. */
const SLOP = 3;

export interface DragHandlers {
  /** `dx` and `dy` are pixels from the press. */
  move(event: PointerEvent, dx: number, dy: number): void;
  /** `moved` is false for a click. */
  end?(moved: boolean): void;
}

/** Follows a press until it is let go, also outside the window. `surface` must outlast the drag. */
export function followDrag(surface: Element, press: PointerEvent, { move, end }: DragHandlers): void {
  const done = new AbortController();
  let moved = false;
  const follow = (event: PointerEvent) => {
    const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
    moved ||= Math.hypot(dx, dy) > SLOP;
    if (moved) move(event, dx, dy);
  };
  const finish = () => {
    done.abort();
    end?.(moved);
  };
  surface.setPointerCapture(press.pointerId);
  addEventListener('pointermove', follow, done);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, finish, done);
}

/** The factor by which a turn of the wheel magnifies. */
export function zoomOf(event: WheelEvent): number {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
  return Math.exp(-Math.max(-0.4, Math.min(0.4, pixels * (event.ctrlKey ? 0.01 : 0.0015))));
}
