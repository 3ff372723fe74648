import { Random } from '../src/base/random.ts';
import { progressBar } from '../src/cli/progress.ts';
import type { Gpu } from '../src/gpu/device.ts';
import { cpuBackend, gpuBackend } from '../src/index.ts';
import type { BlueprintScene } from '../src/lab/room-run.ts';
import { startScene } from '../src/lab/scenes.ts';
import { mean, median, quantile } from '../src/lab/statistics.ts';
import type { BenchScene, Contender, Stages } from './engines/engine.ts';
import { JOLT_THREADS, openJolt } from './engines/jolt.ts';
import { pileupEngine } from './engines/pileup.ts';
import { openRapier } from './engines/rapier.ts';
import { type Proof, prove } from './proof.ts';

/** By their names in `--engine`. */
export const ENGINES = {
  pileup: 'Pileup',
  cpu: 'CPU reference',
  rapier: 'Rapier',
  jolt: 'Jolt',
  'jolt-1': 'Jolt, 1 thread',
} as const;
export type EngineName = (typeof ENGINES)[keyof typeof ENGINES];
export const PEERS: readonly EngineName[] = [ENGINES.rapier, ENGINES.jolt, ENGINES['jolt-1']];

/** Steps that one engine takes before the next has its turn. */
export const TURN = 10;
/** Whole turns, and at least two for compilers and caches where a scene needs none to settle. */
export const untimedSteps = (settle: number): number => Math.max(Math.ceil(settle / TURN), 2) * TURN;

/** One engine on one scene. */
export interface Row extends Omit<Proof, 'energy'> {
  scene: string;
  engine: EngineName;
  median: number;
  p99: number;
  /** At the end, as a share of that at the start. */
  energyKept: number;
  overflows: number | null;
  stages?: Stages;
}

export interface Entrant {
  scene: string;
  engine: EngineName;
  running: Contender;
  /** What it was given. */
  layout: BenchScene;
}

function layoutOf(scene: BlueprintScene, items: number, seed: number, effort: number): BenchScene {
  const { room, bodies } = scene.blueprint({ items, karts: 0, seed });
  return { room, bodies: [...bodies([], new Random(seed))], effort };
}

/** Gives each engine the same bodies in the same order. */
export async function enter(
  scene: BlueprintScene,
  { items, seed, effort = 1 }: { items: number; seed: number; effort?: number },
  engines: readonly EngineName[],
  gpu: Gpu,
): Promise<Entrant[]> {
  const label = `${scene.title}, ${items.toLocaleString('en-US')}`;
  const layout = layoutOf(scene, items, seed, effort);
  const options = { items, karts: 0, seed };
  const openers: Record<EngineName, () => Promise<Contender>> = {
    Pileup: async () => pileupEngine(await startScene(scene, gpuBackend(gpu), options)),
    'CPU reference': async () => pileupEngine(await startScene(scene, cpuBackend(), options)),
    Rapier: () => openRapier(layout),
    Jolt: () => openJolt(layout, JOLT_THREADS),
    'Jolt, 1 thread': () => openJolt(layout, 1),
  };
  const entries = [];
  for (const engine of engines) entries.push({ scene: label, engine, layout, running: await openers[engine]() });
  return entries;
}

/**
 * Steps several engines in turns, so that a machine whose speed drifts treats them alike, and returns each one's
 * step times. `afterTurn` runs untimed, after each timed turn.
 */
export async function interleave(
  label: string,
  engines: readonly Pick<Contender, 'step'>[],
  { settle, steps }: TimingPlan,
  afterTurn?: (index: number, stepsLeft: number) => Promise<void>,
): Promise<number[][]> {
  const untimed = untimedSteps(settle);
  const times = engines.map((): number[] => []);
  const progress = progressBar(label);
  for (let taken = 0; taken < untimed + steps; taken += TURN) {
    progress.show(taken / (untimed + steps));
    for (const [index, engine] of engines.entries()) {
      for (let step = 0; step < TURN; step++) {
        const start = performance.now();
        await engine.step();
        if (taken >= untimed) times[index].push(performance.now() - start);
      }
      if (taken >= untimed) await afterTurn?.(index, untimed + steps - taken - TURN);
    }
  }
  progress.clear();
  return times;
}

export interface TimingPlan {
  /** Untimed steps, then timed ones. */
  settle: number;
  steps: number;
  /** Timed steps between samples for the proof. Default: one turn. */
  proofEvery?: number;
  /** Also asks each engine for its time by stage. */
  profile?: boolean;
  /** Takes turns with the entries, and keeps its own figures. */
  beside?: Pick<Contender, 'step'>;
}

/** Times the entries against each other. */
export async function contest(entries: Entrant[], plan: TimingPlan): Promise<Row[]> {
  const proofs = entries.map((): Proof[] => []);
  const engines = [...entries.map(({ running }) => running), ...(plan.beside ? [plan.beside] : [])];
  const times = await interleave(entries[0].scene, engines, plan, async (index, stepsLeft) => {
    if (index >= entries.length || stepsLeft % (plan.proofEvery ?? TURN) > 0) return;
    const { layout, running } = entries[index];
    proofs[index].push(prove(layout.room, layout.bodies, await running.read()));
  });
  const rows: Row[] = [];
  for (const [index, { scene, engine, running, layout }] of entries.entries()) {
    const atStart = layout.bodies.map(({ position = [0, 0, 0], velocity = [0, 0, 0], orientation = [0, 0, 0, 1] }) => {
      return { position, velocity, orientation, angularVelocity: [0, 0, 0] };
    });
    const last = proofs[index][proofs[index].length - 1];
    const overflows = running.overflows?.() ?? null;
    const stages = plan.profile ? await running.stages?.() : undefined;
    running.destroy();
    rows.push({
      scene,
      engine,
      median: median(times[index]),
      p99: quantile(times[index], 0.99),
      contacts: mean(proofs[index].map(({ contacts }) => contacts)),
      energyKept: last.energy / prove(layout.room, layout.bodies, atStart).energy,
      deepestOverlap: Math.max(...proofs[index].map(({ deepestOverlap }) => deepestOverlap)),
      escaped: last.escaped,
      overflows,
      stages,
    });
  }
  return rows;
}
