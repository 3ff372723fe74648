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

export const ROW = {
  ...{ kart: 0, finished: true, seconds: 60, metresLeft: 0, outAtGate: null, bestLap: 20, rescues: 0, burned: 0 },
  ...{ pileCount: 0, robbed: 0, stunnedSeconds: 0, pileSeconds: 0, pileMass: 0, stoodIn: false },
};
