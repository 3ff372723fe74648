export const INPUT = {
  /** Milliseconds between polls. Chromium samples pads no faster, and the shortest coin pulse is 20 ms. */
  pollMs: 4,
  /** The share of a stick's travel that is ignored. Worn sticks rest up to 0.1 off centre. */
  deadZone: 0.14,
  /** The same for a wheel, a pedal or a trigger. */
  fineDeadZone: 0.03,
  /** An analogue control counts as pressed above the first level, until it falls below the second. */
  pressLevel: 0.5,
  releaseLevel: 0.3,
  /** Edges of the A button that may wait for later ticks. More would replay old presses after a stall. */
  queuedEdges: 4,
  /** Seconds before a held direction repeats, and between repeats. */
  repeatDelay: 0.4,
  repeatEvery: 0.11,
  /** Seconds of Start and A that open the operator menu. */
  operatorHold: 5,
} as const;

/** Milliseconds. Pulses and the gaps between them last 20 ms or more; contacts bounce for less than 10. */
export const COIN = {
  /** A switch that closes again sooner after opening has bounced. */
  gap: 12,
  /** No two pulses start closer together. */
  period: 32,
  /** A switch closed for longer is stuck. */
  stuck: 2000,
  /** How long a stuck switch must stay open to be trusted again. */
  recovery: 500,
} as const;

export const TICKS_A_SECOND = 60;
