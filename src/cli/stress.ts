import { oneOf, wholeNumber } from '../base/options.ts';
import type { Scene } from '../lab/scene.ts';
import { SCENES, startScene } from '../lab/scenes.ts';
import { StressMeter, type StressResult } from '../lab/stress.ts';
import { MAX_KARTS } from '../physics/karts.ts';
import { MAX_SEED } from '../race/options.ts';
import { BACKEND_OPTIONS, BACKEND_USAGE, openBackend } from './backend.ts';
import { type Command, parseOptions } from './command.ts';
import { progressBar } from './progress.ts';

const OPTIONS = {
  ...BACKEND_OPTIONS,
  scene: { type: 'string', default: SCENES[0].name },
  items: { type: 'string' },
  karts: { type: 'string' },
  steps: { type: 'string', default: '600' },
  seed: { type: 'string', default: '1' },
  profile: { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
} as const;

const sceneLine = ({ name, summary, defaults }: Scene): string =>
  `  ${name.padEnd(7)} ${summary}\n          By default ${defaults.items} items and ${defaults.karts} karts`;

function describe(result: StressResult): string[] {
  const { msPerStep, stages = {} } = result;
  const total = Object.values(stages).reduce((sum, ms) => sum + ms, 0);
  const rows: [string, string | number][] = [
    ['Step', `${msPerStep.median.toFixed(2)} ms median, ${msPerStep.p99.toFixed(2)} ms p99`],
    ['To submit', `${result.submitMs.toFixed(2)} ms median`],
    ...Object.entries(stages).map(([stage, ms]): [string, string] => [
      `  ${stage}`,
      `${ms.toFixed(3).padStart(8)} ms ${((100 * ms) / (total || 1)).toFixed(0).padStart(3)}%`,
    ]),
    ['Contacts', `${Math.round(result.contacts)} a step`],
    ['Hits', result.hits],
    ['Destroyed', result.destroyed],
    ['In piles', result.members],
    ['Escaped', result.escaped],
    ['Non-finite', result.nonFinite],
    ['Overflows', result.overflows],
    ['Hash', result.hash],
  ];
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, value]) => `${label.padEnd(width)}  ${value}`);
}

export const command: Command = {
  summary: 'Times a scene of karts and items with no window, and checks that nothing broke',
  usage: `Usage: pileup stress [OPTIONS]

  --scene NAME       One of the scenes below (${OPTIONS.scene.default})
  --items N          Bodies other than karts
  --karts N          0 to ${MAX_KARTS}
  --steps N          Ticks of 1/60 s (${OPTIONS.steps.default})
  --seed N           The same seed gives the same hash on the same adapter (${OPTIONS.seed.default})
${BACKEND_USAGE}
  --profile          Also times each stage, which slows the step
  --json             Prints one JSON object

It exits 1 if a body escaped or is not finite.

Scenes:
${SCENES.map(sceneLine).join('\n')}`,

  async run(args) {
    const { values } = parseOptions(args, OPTIONS);
    const names = SCENES.map(({ name }) => name);
    const scene = SCENES[names.indexOf(oneOf('--scene', values.scene, names))];
    const items = wholeNumber('--items', values.items ?? `${scene.defaults.items}`, 0, Number.MAX_SAFE_INTEGER);
    const karts = wholeNumber('--karts', values.karts ?? `${scene.defaults.karts}`, scene.minKarts, MAX_KARTS);
    const steps = wholeNumber('--steps', values.steps, 1, 10_000_000);
    const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
    const backend = await openBackend(values);

    const run = await startScene(scene, backend, { items, karts, seed });
    run.world.profiling = values.profile;
    const meter = new StressMeter(run, () => performance.now());
    const progress = progressBar(scene.name);
    for (let step = 1; step <= steps; step++) {
      await meter.step();
      progress.show(step / steps);
    }
    progress.clear();
    const result = await meter.result();
    const { gpuBytes } = run.world;
    run.destroy();

    if (values.profile && !result.stages) console.error('No stage times: this backend or adapter has no timer.');
    const { name, adapter } = backend;
    const heading = `${scene.name}: ${items} items and ${karts} karts for ${steps} steps on ${name} (${adapter})`;
    const summary = { scene: scene.name, backend: name, adapter, items, karts, seed, ...result, gpuBytes };
    console.log(values.json ? JSON.stringify(summary) : [heading, ...describe(result)].join('\n'));
    if (result.escaped + result.nonFinite === 0) return 0;
    console.error(`pileup: bodies escaped: ${result.escaped}; bodies not finite: ${result.nonFinite}`);
    return 1;
  },
};
