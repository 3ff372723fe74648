// Each case measures one target.
import type { Gpu } from '../src/gpu/device.ts';
import { gpuBackend } from '../src/index.ts';
import type { BlueprintScene } from '../src/lab/room-run.ts';
import { brawl } from '../src/lab/scenes/brawl.ts';
import { crates, heap } from '../src/lab/scenes/heap.ts';
import { pen } from '../src/lab/scenes/pen.ts';
import { race } from '../src/lab/scenes/race.ts';
import { smash } from '../src/lab/scenes/smash.ts';
import { startScene } from '../src/lab/scenes.ts';
import type { AdapterKind } from './adapters.ts';
import { contest, type EngineName, enter, PEERS, type Row } from './contest.ts';
import { count, type GameRow, openGame, play } from './games.ts';
import { bytesToLoad } from './mesh.ts';
import { sleepers } from './sleepers.ts';
import { raiseWall } from './wall.ts';

export interface Settings {
  seed: number;
  /** A twentieth of the bodies and few steps: it shows that the benchmark runs, and measures nothing. */
  quick: boolean;
  engines: readonly EngineName[];
  /** Also times each of Pileup's stages, in steps of their own after the timed ones. */
  profile: boolean;
}

export interface Outcome {
  rows?: Row[];
  games?: GameRow[];
  /** A section of the report. */
  markdown?: string;
  /** Absent when an engine that it needs was left out. */
  verdict?: { result: string; met: boolean };
}

export interface Case {
  measure: string;
  /** Absent for figures that are only reported. */
  target?: string;
  adapter: AdapterKind;
  run(gpu: Gpu, settings: Settings): Promise<Outcome>;
}

const sized = (n: number, { quick }: Settings): number => (quick ? Math.ceil(n / 20) : n);
const plan = (steps: number, { quick, profile }: Settings) => ({ steps: quick ? 10 : steps, profile });
const millimetres = (metres: number): string => `${(metres * 1000).toFixed(0)} mm`;
const isSound = ({ escaped, nonFinite, overflows }: GameRow): boolean => escaped + nonFinite + overflows === 0;

/** A lead counts only if bodies sink into each other at most twice as far as the peer's do. */
function raced(rows: Row[], times: number, remark = ''): Outcome {
  const ours = rows.find(({ engine }) => engine === 'Pileup');
  const [peer] = rows.filter(({ engine }) => PEERS.includes(engine)).sort((a, b) => a.median - b.median);
  if (!ours || !peer) return { rows };
  const lead = peer.median / ours.median;
  const sound = ours.deepestOverlap <= 2 * peer.deepestOverlap && ours.escaped === 0 && ours.overflows === 0;
  const overlap = `overlap ${millimetres(ours.deepestOverlap)} against ${millimetres(peer.deepestOverlap)}`;
  const result = `${lead.toFixed(2)}× as fast as ${peer.engine}; ${overlap}${remark}`;
  return { rows, verdict: { result, met: lead >= times && sound } };
}

const headingOf = (scene: BlueprintScene, size: number, times: number) => ({
  measure: `${scene.title}, ${count(size)}, against the faster peer`,
  target: `${times}× as fast`,
  adapter: 'lavapipe' as const,
});

function againstPeers(scene: BlueprintScene, size: number, steps: number, times: number): Case {
  return {
    ...headingOf(scene, size, times),
    async run(gpu, settings) {
      const entries = await enter(scene, { items: sized(size, settings), seed: settings.seed }, settings.engines, gpu);
      return raced(await contest(entries, { settle: scene.settleTicks, ...plan(steps, settings) }), times);
    },
  };
}

const wallSmash: Case = {
  ...headingOf(smash, 10_000, 1.5),
  async run(gpu, settings) {
    const walls = [];
    for (const engine of settings.engines)
      walls.push(await raiseWall({ items: sized(10_000, settings), seed: settings.seed }, engine, gpu));
    const rows = await contest(walls, { settle: 0, ...plan(40, settings), proofEvery: 20 });
    const sags = walls.map(
      ({ engine, sag, layout }) => `${engine} ${millimetres(sag)} at ${layout.effort}× iterations`,
    );
    return raced(rows, 1.5, `; before the hit, bricks moved: ${sags.join(', ')}`);
  },
};

const sleeping: Case = {
  measure: 'Step time with 50,000 sleeping crates, over that with 2,000',
  target: 'At most 2×',
  adapter: 'lavapipe',
  async run(gpu, settings) {
    const sizes = [2000, 50_000].map((size) => ({ items: sized(size, settings), karts: 0, seed: settings.seed }));
    const games = await play(gpu, sleepers, sizes, plan(100, settings));
    const ratio = games[1].msPerStep.median / games[0].msPerStep.median;
    return { games, verdict: { result: `${ratio.toFixed(2)}×`, met: ratio <= 2 && games.every(isSound) } };
  },
};

const crowdedRace: Case = {
  measure: 'Overflows in the first 400 steps of a race with 20,000 objects',
  target: 'None',
  adapter: 'lavapipe',
  async run(gpu, settings) {
    const options = { items: sized(20_000, settings), karts: 24, seed: settings.seed };
    const games = await play(gpu, race, [options], plan(400 - race.settleTicks, settings));
    return { games, verdict: { result: count(games[0].overflows), met: isSound(games[0]) } };
  },
};

const meshMemory: Case = {
  measure: 'Peak memory to load a mesh of 500,000 triangles, for each',
  target: 'At most 500 bytes',
  adapter: 'lavapipe',
  async run(gpu, settings) {
    const bytes = await bytesToLoad(gpu, sized(500_000, settings));
    return { verdict: { result: `${count(Math.round(bytes))} bytes`, met: bytes <= 500 } };
  },
};

const scaling: Case = {
  measure: 'Pen, step time of 100,000 over that of 10,000',
  target: 'At most 15×',
  adapter: 'lavapipe',
  async run(gpu, settings) {
    const entries = [];
    for (const size of [10_000, 100_000]) {
      const [entry] = await enter(pen, { items: sized(size, settings), seed: settings.seed }, ['Pileup'], gpu);
      entries.push({ ...entry, scene: `${entry.scene} (scaling)` });
    }
    const rows = await contest(entries, { settle: 0, ...plan(40, settings), proofEvery: 40 });
    const ratio = rows[1].median / rows[0].median;
    return { rows, verdict: { result: `${ratio.toFixed(1)}×`, met: ratio <= 15 } };
  },
};

const smallGame: Case = {
  measure: '12 karts and 500 items on SwiftShader, over Rapier with 512 spheres',
  target: 'At most 2×',
  adapter: 'swiftShader',
  async run(gpu, settings) {
    const { seed, profile } = settings;
    const ours = await openGame(gpu, brawl, { items: 500, karts: 12, seed });
    const rapier = await enter(pen, { items: 512, seed }, ['Rapier'], gpu);
    const rows = await contest(rapier, { settle: brawl.settleTicks, ...plan(200, settings), beside: ours });
    const game = await ours.row(profile);
    const ratio = game.msPerStep.median / rows[0].median;
    return { rows, games: [game], verdict: { result: `${ratio.toFixed(2)}×`, met: ratio <= 2 && isSound(game) } };
  },
};

/** Milliseconds by which a tick's JavaScript may grow over ten times the loose objects, and still be called flat. */
const FLAT = 0.25;

const javaScript: Case = {
  measure: 'JavaScript per tick, a race of 64 karts with 1,000 and with 10,000 loose objects',
  target: `At most 2 ms, and flat (within ${FLAT} ms)`,
  adapter: 'lavapipe',
  async run(gpu, settings) {
    const sizes = [1000, 10_000].map((size) => ({ items: sized(size, settings), karts: 64, seed: settings.seed }));
    const games = await play(gpu, race, sizes, plan(400, settings));
    const [few, many] = games.map(({ javaScriptMs }) => javaScriptMs);
    const result = `${few.toFixed(2)} ms and ${many.toFixed(2)} ms`;
    return { games, verdict: { result, met: few <= 2 && many - few <= FLAT } };
  },
};

const memory: Case = {
  measure: 'GPU memory a body, contacts included: a pen and a deep heap of 100,000',
  target: 'At most 1,024 bytes',
  adapter: 'lavapipe',
  async run(gpu, settings) {
    const items = sized(100_000, settings);
    const bytes = [];
    for (const scene of [pen, heap]) {
      const run = await startScene(scene, gpuBackend(gpu), { items, karts: 0, seed: settings.seed });
      run.step();
      await run.world.finished();
      bytes.push(Math.ceil(run.world.gpuBytes / items));
      run.destroy();
    }
    return { verdict: { result: `${bytes.map(count).join(' and ')} bytes`, met: Math.max(...bytes) <= 1024 } };
  },
};

function onHardware(what: string, scene: typeof brawl, karts: number, size: number, budgetMs: number): Case {
  return {
    measure: `On GPU hardware: ${what}`,
    target: `At most ${budgetMs} ms`,
    adapter: 'hardware',
    async run(gpu, settings) {
      const options = { items: sized(size, settings), karts, seed: settings.seed };
      const games = await play(gpu, scene, [options], plan(300, settings));
      const ms = games[0].msPerStep.median;
      if (gpu.software) return { games };
      return { games, verdict: { result: `${ms.toFixed(2)} ms`, met: ms <= budgetMs && isSound(games[0]) } };
    },
  };
}

export const CASES: Record<string, Case> = {
  // First, while the process has not yet reached a higher peak.
  mesh: meshMemory,
  'pen-1k': againstPeers(pen, 1000, 200, 1),
  'pen-10k': againstPeers(pen, 10_000, 60, 4),
  heap: againstPeers(heap, 10_000, 30, 2),
  crates: againstPeers(crates, 2000, 30, 1),
  smash: wallSmash,
  sleeping,
  crowded: crowdedRace,
  scaling,
  swiftshader: smallGame,
  javascript: javaScript,
  memory,
  'hardware-game': onHardware('64 karts and 100,000 items', brawl, 64, 100_000, 2),
  'hardware-pen': onHardware('1,000,000 spheres', pen, 0, 1_000_000, 16),
};
