import type { Bindings } from './bindings.ts';
import { Input } from './input.ts';
import { INPUT } from './settings.ts';

/** Connects an `Input` to a window's pads and keyboard, for the life of the page. */
export function startInput(window: Window, bindings?: Bindings): Input {
  const pads = () => {
    try {
      return window.navigator.getGamepads();
    } catch {
      // An insecure origin or a frame's permissions policy withholds pads. The keyboard still plays.
      return [];
    }
  };
  const input = new Input({ pads, now: () => window.performance.now() }, bindings);
  window.addEventListener('keydown', (event) => input.keyDown(event), { capture: true });
  window.addEventListener('keyup', (event) => input.keyUp(event), { capture: true });
  window.addEventListener('blur', () => input.blur());
  window.setInterval(() => input.poll(), INPUT.pollMs);
  return input;
}
