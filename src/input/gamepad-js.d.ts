// gamepad.js ships no types. These cover the part that Pileup uses.
declare module 'gamepad.js' {
  export interface PadSnapshot {
    axes: readonly number[];
    buttons: readonly { value: number; pressed: boolean }[];
  }

  interface HandlerEvents {
    axis: { index: number; axis: number; value: number };
    button: { index: number; button: number; value: number; pressed: boolean };
  }

  /** Compares each snapshot with the last and emits the differences. All must be as long as the first. */
  export class GamepadHandler {
    constructor(index: number, first: PadSnapshot, options?: { deadZone?: number; precision?: number });
    update(snapshot: PadSnapshot): void;
    on<Name extends keyof HandlerEvents>(name: Name, listener: (event: { detail: HandlerEvents[Name] }) => void): void;
  }
}
