import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { InputError, messageOf } from '../src/base/errors.ts';
import { parseOptions, wholeNumber } from '../src/cli/command.ts';
import type { Gpu } from '../src/gpu/device.ts';
import { MAX_SEED } from '../src/race/options.ts';
import { checkAdapters, hardware, lavapipe } from './adapters.ts';
import { CASES, type Outcome } from './cases.ts';
import { plot } from './plot.ts';
import { report } from './tables.ts';

const loadRender = Object.values(
  import.meta.glob<{ benchRender(gpu: Gpu, options: { quick: boolean }): Promise<string> }>('./render.ts'),
).at(0);
const NAMES = [...Object.keys(CASES), ...(loadRender ? ['render'] : [])];

const OPTIONS = {
  quick: { type: 'boolean', default: false },
  seed: { type: 'string', default: '1' },
  out: { type: 'string', default: 'out/bench' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const USAGE = `Usage: npm run bench -- [FILTER...] [OPTIONS]

Runs the cases whose names contain a filter, or all: ${NAMES.join(', ')}.

  --quick     Tiny sizes, to check that it runs. The figures mean nothing
  --seed N    Default 1
  --out DIR   Where results.md, results.json and plot.svg go (${OPTIONS.out.default})`;

async function bench(args: string[]): Promise<void> {
  const { values, positionals } = parseOptions(args, OPTIONS, true);
  if (values.help) return console.log(USAGE);
  const unknown = positionals.find((filter) => !NAMES.some((name) => name.includes(filter)));
  if (unknown) throw new InputError(`no case is named like "${unknown}"; choose from ${NAMES.join(', ')}`);
  const settings = { quick: values.quick, seed: wholeNumber('--seed', values.seed, 0, MAX_SEED) };
  mkdirSync(values.out, { recursive: true });

  const outcomes: Outcome[] = [];
  let rendering = '';
  for (const name of NAMES.filter((name) => positionals.length === 0 || positionals.some((f) => name.includes(f)))) {
    const start = performance.now();
    if (name === 'render' && loadRender) {
      const gpu = (await hardware()) ?? (await lavapipe());
      rendering = `## Rendering\n\n${await (await loadRender()).benchRender(gpu, settings)}`;
      outcomes.push({ adapter: gpu.adapter, verdicts: [] });
    } else {
      outcomes.push(await CASES[name](settings));
    }
    checkAdapters();
    console.error(`${name}: ${((performance.now() - start) / 1000).toFixed(0)} s`);
  }

  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  const adapters = [...new Set(outcomes.flatMap(({ adapter }) => adapter ?? []))];
  const about = [`Machine: ${machine}`, ...adapters.map((adapter) => `Adapter: ${adapter}`), `Seed: ${settings.seed}`];
  if (settings.quick) about.push('A quick run: the sizes are tiny, and the figures mean nothing');
  const markdown = [about.map((line) => `- ${line}`).join('\n'), report(outcomes), rendering]
    .filter(Boolean)
    .join('\n\n');
  console.log(markdown);

  const rows = outcomes.flatMap((outcome) => outcome.rows ?? []);
  const files = Object.entries({
    'results.md': `${markdown}\n`,
    'results.json': `${JSON.stringify({ version: 1, machine, ...settings, outcomes }, null, 2)}\n`,
    'plot.svg': plot(rows, `Pileup on lavapipe, a software adapter. ${machine}`),
  }).filter(([, content]) => content !== '');
  for (const [file, content] of files) writeFileSync(join(values.out, file), content);
  console.error(`Wrote ${files.map(([file]) => file).join(', ')} in ${values.out}`);
}

const status = await bench(process.argv.slice(2)).then(
  () => 0,
  (error: unknown) => {
    console.error(`bench: ${messageOf(error)}`);
    return error instanceof InputError ? 2 : 1;
  },
);
// Dawn and Jolt's threads keep the event loop alive.
process.stdout.write('', () => process.exit(status));
