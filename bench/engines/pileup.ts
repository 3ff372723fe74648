import type { Run } from '../../src/lab/scene.ts';
import { totalOverflows } from '../../src/physics/report.ts';
import type { Engine } from './engine.ts';

/** A scene as `pileup stress` runs it: the tick's JavaScript, the step, and the report read back. */
export function pileupEngine(run: Run): Engine {
  let overflows = 0;
  return {
    async step() {
      run.step();
      const report = await run.world.finished();
      overflows += report ? totalOverflows(report.overflows) : 0;
    },
    read: () => run.world.readBodies(),
    overflows: () => overflows,
    destroy: () => run.destroy(),
  };
}
