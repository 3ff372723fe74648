const CONTROLS = { steer: 0, throttle: 1, brake: 0, drift: false, pace: 1, power: 1, grip: 1 };

const POSE = {
  ...{ position: [0, 0.8, 50], velocity: [0, 0, 0], heading: 1.5, yawRate: 0, wheel: 0, drift: 0, grounded: true },
  ...{ boost: 0, stun: 0, protection: 0, flattened: 0, rescue: -1, pileCount: 0, pileMass: 0, progress: 0 },
  ...{ finishSeconds: -1, controls: CONTROLS },
};

export const frameOf = (poses, tick = 0, items = []) => ({
  ...{ type: 'frame', tick, lag: 2, items },
  poses: poses.map((pose) => ({ ...POSE, ...pose })),
});

export const ITEM = {
  ...{ kart: 1, id: 0, kind: 0, trailed: false, target: -1, secondsLeft: 5, placed: true, age: 0 },
  ...{ position: [10, 1, 50], velocity: [5, 0, 0] },
};

/** A level ring of about 310 m, as a file. */
export const RING_FILE = JSON.stringify({
  ...{ version: 1, kind: 'circuit', name: 'ring', boxes: [6] },
  road: Array.from({ length: 12 }, (_, i) => ({
    x: 50 * Math.sin((i * Math.PI) / 6),
    z: 50 * Math.cos((i * Math.PI) / 6),
  })),
});

/** With boxes all round it. */
export const BOXY_RING = JSON.stringify({ ...JSON.parse(RING_FILE), boxes: [1, 2, 3, 4, 5, 6, 7, 8] });

export const ROW = {
  ...{ kart: 0, finished: true, seconds: 60, metresLeft: 0, outAtGate: null, bestLap: 20, rescues: 0, burned: 0 },
  ...{ pileCount: 0, robbed: 0, stunnedSeconds: 0, pileSeconds: 0, pileMass: 0, stoodIn: false },
};
