// The dispatches of one step, after its orders.
import { FLAG } from '../flags.ts';
import type { StepInput } from '../host/engine.ts';
import { CHUNK, COUNT } from './constants.ts';
import type { KernelName } from './kernels.ts';

/** The stage that a dispatch is timed under, its kernel, and the invocations that it wants. */
export type Dispatch = readonly [stage: string, kernel: KernelName, invocations: number];

export interface Outlook {
  /** The flags of all bodies that the world has ever held, together. A kernel that can have no work is left out. */
  flags: number;
  /** Whether anything has ever been sticky. */
  sticky: boolean;
  /** The counters of a recent step. They size the dispatches over lists, and have no effect on the result. */
  counts: Uint32Array;
  passes: number;
  workgroup: number;
}

export function schedule(input: StepInput, { flags, sticky, counts, passes, workgroup }: Outlook): Dispatch[] {
  const { slotCount: slots, pileCount: piles } = input;
  // A list that has grown since is strided over. The floor keeps that loop short.
  const expected = (count: number) => Math.ceil(Math.max(1.1 * count, slots / 16, 1));
  const listed = (counter: number, kind = flags) => (flags & kind ? expected(counts[counter]) : 0);
  const [busy, pairs, detours] = [COUNT.LIST_BUSY, COUNT.COUNT_PAIRS, COUNT.LIST_DETOURS].map((list) => listed(list));
  const shaped = FLAG.SHAPE_MASK;
  const groupEach = sticky ? piles * workgroup : 0;
  const again = expected(counts[COUNT.COUNT_FOUND] > 0 ? slots : 0);
  const pass: Dispatch[] = [
    ['solve', 'solve', pairs],
    ['gather', 'gather', busy],
  ];
  const dispatches: Dispatch[] = [
    ['piles', 'settle', sticky ? input.controls.length * workgroup : 0],
    ['prepare', 'prepare', piles],
    ['prepare', 'placeBlasts', input.blasts.length],
    ['bin', 'bin', slots],
    ['bin', 'sizeCells', 1],
    ['bin', 'file', slots],
    ['piles', 'poseMembers', groupEach],
    ['neighbours', 'neighbours', slots],
    ['search', 'search', listed(COUNT.COUNT_NEIGHBOURS)],
    ['search', 'searchMembers', piles > 1 ? groupEach : 0],
    ['search', 'strikes', input.controls.length > 0 ? listed(COUNT.LIST_HAZARDS, FLAG.FLAG_HAZARD) : 0],
    ['roll', 'roll', slots],
    ['ground', 'ground', busy],
    ['ground', 'groundShapes', listed(COUNT.LIST_SHAPES, shaped | FLAG.FLAG_PILE)],
    ['ration', 'ration', 1],
    ['ration', 'search', again],
    ['ration', 'searchMembers', piles > 1 ? groupEach : 0],
    ['collide', 'collideSpheres', pairs],
    ['collide', 'collideBalls', listed(COUNT.LIST_BALL_PAIRS, shaped)],
    ['collide', 'collideConvex', listed(COUNT.LIST_CONVEX_PAIRS, shaped)],
    ['bounce', 'bouncePairs', pairs],
    ['bounce', 'rebound', busy],
    ['bounce', 'prime', pairs],
    ['gather', 'gather', busy],
    ...Array.from({ length: passes }, () => pass).flat(),
    ['solve', 'remember', expected(counts[COUNT.COUNT_PAIRS] + counts[COUNT.COUNT_GROUND])],
    ['piles', 'seat', groupEach],
    ['move', 'moveBodies', busy],
    ['piles', 'merge', sticky ? piles : 0],
    ['piles', 'finishKarts', input.controls.length],
    ['piles', 'poseMembers', groupEach],
    ['guard', 'guard', detours],
    ['guard', 'halt', detours],
    ['casts', 'castProbes', input.probes.length * workgroup],
    ['casts', 'sight', input.sightings.length],
    ['report', 'tally', slots],
    ['report', 'report', slots / CHUNK],
  ];
  return dispatches.filter(([, , invocations]) => invocations > 0);
}
