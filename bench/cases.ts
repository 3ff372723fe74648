// Each case measures one target.
import type { Gpu } from '../src/gpu/device.ts';
import type { BlueprintScene } from '../src/lab/room-run.ts';
import type { Scene, SceneOptions } from '../src/lab/scene.ts';
import { brawl } from '../src/lab/scenes/brawl.ts';
import { crates, heap } from '../src/lab/scenes/heap.ts';
import { pen } from '../src/lab/scenes/pen.ts';
import { race } from '../src/lab/scenes/race.ts';
import { startScene } from '../src/lab/scenes.ts';
import { StressMeter, type StressResult } from '../src/lab/stress.ts';
import { gpuBackend } from '../src/physics/index.ts';
import { hardware, lavapipe, swiftShader } from './adapters.ts';
import { contest, ENGINES, enter, interleave, type Row } from './contest.ts';

export interface Settings {
  seed: number;
  /** A twentieth of the bodies and few steps: it shows that the benchmark runs, and measures nothing. */
  quick: boolean;
}

/** A game scene, which only Pileup can run. */
export interface GameRow extends StressResult {
  scene: string;
  bytesPerBody: number;
}

export interface Verdict {
  measure: string;
  target: string;
  result: string;
  /** Null if it could not be measured. */
  met: boolean | null;
}

export interface Outcome {
  adapter?: string;
  rows?: Row[];
  games?: GameRow[];
  verdicts: Verdict[];
}

const count = (n: number): string => n.toLocaleString('en-US');
const sized = (n: number, { quick }: Settings): number => (quick ? Math.ceil(n / 20) : n);
const stepsOf = (steps: number, { quick }: Settings): number => (quick ? 10 : steps);
const millimetres = (row: Row): string => `${(row.deepestOverlap * 1000).toFixed(0)} mm`;

async function againstPeers(
  scene: BlueprintScene,
  size: number,
  steps: number,
  times: number,
  settings: Settings,
): Promise<Outcome> {
  const gpu = await lavapipe();
  const items = sized(size, settings);
  const label = `${scene.title}, ${count(items)}`;
  const entries = await enter(label, scene, { items, seed: settings.seed }, ENGINES, gpu);
  const rows = await contest(entries, { settle: scene.settleTicks, steps: stepsOf(steps, settings) });
  const [ours, , ...peers] = rows;
  const [peer] = peers.toSorted((a, b) => a.median - b.median);
  const lead = peer.median / ours.median;
  const heaped = scene !== pen;
  const verdict = {
    measure: `${label}, against the faster peer`,
    target: heaped ? "Faster, with overlap at most twice the peer's" : `${times}× as fast`,
    result: `${lead.toFixed(2)}× as fast as ${peer.engine}${heaped ? `; overlap ${millimetres(ours)} against ${millimetres(peer)}` : ''}`,
    met: lead >= times && ours.escaped === 0 && (!heaped || ours.deepestOverlap <= 2 * peer.deepestOverlap),
  };
  return { adapter: gpu.adapter, rows, verdicts: [verdict] };
}

async function scaling(settings: Settings): Promise<Outcome> {
  const gpu = await lavapipe();
  const sizes = [10_000, 100_000].map((size) => sized(size, settings));
  const entries = [];
  for (const items of sizes) {
    entries.push(
      ...(await enter(`Pen, ${count(items)} (scaling)`, pen, { items, seed: settings.seed }, ['Pileup'], gpu)),
    );
  }
  const rows = await contest(entries, { settle: 0, steps: stepsOf(40, settings), proofEvery: 40 });
  const ratio = rows[1].median / rows[0].median;
  const measure = `Pen, step time of ${count(sizes[1])} over that of ${count(sizes[0])}`;
  return {
    adapter: gpu.adapter,
    rows,
    verdicts: [{ measure, target: 'At most 15×', result: `${ratio.toFixed(1)}×`, met: ratio <= 15 }],
  };
}

async function meterFor(
  gpu: Gpu,
  scene: Scene,
  options: SceneOptions,
): Promise<{ step: () => Promise<void>; row(): Promise<GameRow> }> {
  const run = await startScene(scene, gpuBackend(gpu), options);
  const meter = new StressMeter(run, () => performance.now());
  return {
    step: () => meter.step(run.world.tick >= Math.max(scene.settleTicks, 20)),
    async row() {
      const label = `${scene.title}, ${options.karts} karts and ${count(options.items)} items`;
      const row = {
        scene: label,
        ...(await meter.result()),
        bytesPerBody: run.world.gpuBytes / run.world.settings.maxBodies,
      };
      run.destroy();
      return row;
    },
  };
}

/** Runs game scenes in turns. */
async function play(gpu: Gpu, scene: Scene, sizes: SceneOptions[], steps: number): Promise<GameRow[]> {
  const meters = [];
  for (const options of sizes) meters.push(await meterFor(gpu, scene, options));
  await interleave(scene.title, meters, { settle: scene.settleTicks, steps });
  return Promise.all(meters.map((meter) => meter.row()));
}

async function smallGame(settings: Settings): Promise<Outcome> {
  const gpu = await swiftShader();
  const { seed } = settings;
  const ours = await meterFor(gpu, brawl, { items: 500, karts: 12, seed });
  const [rapier] = await enter('Pen, 512', pen, { items: 512, seed }, ['Rapier'], gpu);
  const [row] = await contest([rapier], { settle: brawl.settleTicks, steps: stepsOf(200, settings), beside: ours });
  const game = await ours.row();
  const ratio = game.msPerStep.median / row.median;
  const verdict = {
    measure: '12 karts and 500 items on SwiftShader, over Rapier with 512 spheres',
    target: 'At most 2×',
    result: `${ratio.toFixed(2)}×`,
    met: ratio <= 2,
  };
  return { adapter: gpu.adapter, rows: [row], games: [game], verdicts: [verdict] };
}

/** Milliseconds by which a tick's JavaScript may grow over ten times the loose objects, and still be called flat. */
const FLAT = 0.25;

async function script(settings: Settings): Promise<Outcome> {
  const gpu = await lavapipe();
  const sizes = [1000, 10_000].map((size) => ({ items: sized(size, settings), karts: 64, seed: settings.seed }));
  const games = await play(gpu, race, sizes, stepsOf(240, settings));
  const [few, many] = games.map(({ scriptMs }) => scriptMs);
  const verdict = {
    measure: `JavaScript per tick, a race of 64 karts with ${count(sizes[0].items)} and ${count(sizes[1].items)} loose objects`,
    target: `At most 2 ms, and flat (within ${FLAT} ms)`,
    result: `${few.toFixed(2)} ms and ${many.toFixed(2)} ms`,
    met: few <= 2 && many - few <= FLAT,
  };
  return { adapter: gpu.adapter, games, verdicts: [verdict] };
}

async function memory(settings: Settings): Promise<Outcome> {
  const gpu = await lavapipe();
  const items = sized(100_000, settings);
  const verdicts = [];
  for (const scene of [pen, heap]) {
    const run = await startScene(scene, gpuBackend(gpu), { items, karts: 0, seed: settings.seed });
    run.step();
    await run.world.finished();
    const bytes = Math.round(run.world.gpuBytes / items);
    run.destroy();
    const measure = `GPU memory a body, contacts included: ${scene.title.toLowerCase()}, ${count(items)}`;
    verdicts.push({ measure, target: 'At most 1,024 bytes', result: `${count(bytes)} bytes`, met: bytes <= 1024 });
  }
  return { adapter: gpu.adapter, verdicts };
}

async function onHardware(settings: Settings): Promise<Outcome> {
  const gpu = await hardware();
  const outcome: Required<Pick<Outcome, 'games' | 'verdicts'>> = { games: [], verdicts: [] };
  for (const [scene, karts, size, budget] of [
    [brawl, 64, 100_000, 2],
    [pen, 0, 1_000_000, 16],
  ] as const) {
    const items = sized(size, settings);
    const [game] = gpu ? await play(gpu, scene, [{ items, karts, seed: settings.seed }], stepsOf(300, settings)) : [];
    if (game) outcome.games.push(game);
    outcome.verdicts.push({
      measure: `On GPU hardware: ${karts > 0 ? `${karts} karts and ${count(items)} items` : `${count(items)} spheres`}`,
      target: `At most ${budget} ms`,
      result: game ? `${game.msPerStep.median.toFixed(2)} ms` : 'Unmeasured: run `npm run bench -- hardware` on a GPU',
      met: game ? game.msPerStep.median <= budget && game.escaped + game.nonFinite === 0 : null,
    });
  }
  return { adapter: gpu?.adapter, ...outcome };
}

export const CASES: Record<string, (settings: Settings) => Promise<Outcome>> = {
  'pen-1k': (settings) => againstPeers(pen, 1000, 200, 1.5, settings),
  'pen-10k': (settings) => againstPeers(pen, 10_000, 60, 4, settings),
  heap: (settings) => againstPeers(heap, 10_000, 30, 1, settings),
  crates: (settings) => againstPeers(crates, 2000, 30, 1, settings),
  scaling,
  swiftshader: smallGame,
  javascript: script,
  memory,
  hardware: onHardware,
};
