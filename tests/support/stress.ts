import { startScene } from '../../src/lab/scenes.ts';
import { StressMeter } from '../../src/lab/stress.ts';
import { testBackend } from './backends.ts';

/** Steps a scene on a backend, or on the one of that name, until `afterStep` has had enough. */
export async function stress(backend, scene, options, steps, afterStep = (_run) => undefined) {
  const opened = typeof backend === 'string' ? await testBackend(backend) : backend;
  const run = await startScene(scene, opened, { seed: 1, ...options });
  try {
    const meter = new StressMeter(run, () => 0);
    for (let step = 0; step < steps; step++) {
      await meter.step();
      if (afterStep(run) === 'enough') break;
    }
    return await meter.result();
  } finally {
    run.destroy();
  }
}

export const SOUND = { escaped: 0, nonFinite: 0, overflows: 0 };
