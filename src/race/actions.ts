/** What a driver, human or rival, does in one tick. A controller's `Actions` fit it as they are. */
export interface DriverActions {
  /** While false, a rival drives the kart. */
  connected: boolean;
  /** -1 is full left, 1 full right. */
  steer: number;
  /** 1 with the stick forward, -1 with it back, else 0. */
  aim: number;
  /** 0 to 1. */
  throttle: number;
  brake: number;
  drift: boolean;
  lookBehind: boolean;
  /** The A button. When both edges are set, the press came first. */
  item: { down: boolean; pressed: boolean; released: boolean };
  /** Drops a trailed item. */
  cancelled: boolean;
}

export const idleDriver = (): DriverActions => ({
  connected: true,
  steer: 0,
  aim: 0,
  throttle: 0,
  brake: 0,
  drift: false,
  lookBehind: false,
  item: { down: false, pressed: false, released: false },
  cancelled: false,
});
