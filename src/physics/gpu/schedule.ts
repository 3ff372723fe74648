// The dispatches of one step, after its orders. `cpu-stepper.ts` takes the same stages in the same order.
import { FLAG } from '../flags.ts';
import type { WorldSettings } from '../settings.ts';
import { TUNING } from '../tuning.ts';
import type { StepInput, StepPlace } from '../world/stepper.ts';
import { LAST_PHASE } from './buffers.ts';
import { CHUNK, COUNT } from './constants.ts';
import type { Dispatch, Outlook } from './layer.ts';

/** The invocations that the kernels want, by what they have one for. A kernel that can have no work wants none. */
function sizesOf({ slotCount, pileCount, jointCount, census }: StepInput, { expected, workgroup }: Outlook) {
  const ifAny = (flags: number, invocations: number) => (census.flags & flags ? invocations : 0);
  const busy = expected(COUNT.LIST_BUSY);
  return {
    ifAny,
    expected,
    slots: slotCount,
    joints: jointCount,
    busy,
    engaged: expected(COUNT.LIST_GROUNDED) + expected(COUNT.LIST_BORNE),
    pairs: expected(COUNT.COUNT_PAIRS),
    contacts: expected(COUNT.COUNT_PAIRS) + expected(COUNT.COUNT_GROUND),
    pileGroups: ifAny(FLAG.FLAG_LADEN, pileCount * workgroup),
  };
}

type Sizes = ReturnType<typeof sizesOf>;

/** `count` times over, with the last in the last phase. */
const iterated = (count: number, iteration: (last: boolean, phase: number) => Dispatch[]): Dispatch[] =>
  Array.from({ length: count }, (_, i) => iteration(i === count - 1, i === count - 1 ? LAST_PHASE : 0)).flat();

function detection({ ifAny, expected, slots, joints, busy, pairs, pileGroups }: Sizes): Dispatch[] {
  return [
    ['buildGrid', 'computeBounds', slots],
    ['buildGrid', 'sizeCells', 1],
    ['buildGrid', 'buildGrid', slots],
    ['piles', 'poseMembers', pileGroups],
    ['joints', 'linkJoints', joints],
    ['findPairs', 'findPairs', slots],
    ['findPairs', 'wakeIslands', slots],
    ['filterPairs', 'filterPairs', expected(COUNT.COUNT_NEIGHBOURS)],
    ['filterPairs', 'filterMembers', pileGroups],
    ['loneBalls', 'moveLoneBalls', slots],
    ['collideTrack', 'prepareBodies', busy],
    ['collideTrack', 'collideTrackShapes', ifAny(FLAG.SHAPE_MASK | FLAG.FLAG_LADEN, expected(COUNT.LIST_SHAPES))],
    ['capPairs', 'capPairs', 1],
    ['capPairs', 'filterPairs', Math.min(expected(COUNT.COUNT_FOUND), slots)],
    ['capPairs', 'filterMembers', pileGroups],
    ['collide', 'collideSpheres', pairs],
    ['collide', 'collideBalls', ifAny(FLAG.SHAPE_MASK, expected(COUNT.LIST_BALL_PAIRS))],
    ['collide', 'collideConvex', ifAny(FLAG.SHAPE_MASK, expected(COUNT.LIST_CONVEX_PAIRS))],
    ['collide', 'hideSeams', ifAny(FLAG.FLAG_KINEMATIC, busy)],
  ];
}

function solver({ joints, busy, engaged, pairs, contacts }: Sizes, iterations: number, passes: number): Dispatch[] {
  const bounces = Array.from({ length: TUNING.BOUNCE_ROUNDS }, (_, round): Dispatch[] => [
    ['bounce', 'claimImpacts', contacts, round],
    ['bounce', 'bounce', contacts, round],
  ]);
  return [
    ...bounces.flat(),
    ['warmStart', 'warmStart', contacts],
    ['warmStart', 'prepareJoints', joints],
    ['solveVelocities', 'startBodies', busy],
    ...iterated(iterations, (last, phase) => [
      ['solveVelocities', 'solveContacts', pairs, phase],
      ['solveVelocities', 'solveJoints', joints, phase],
      ['solveVelocities', 'solveBodies', last ? busy : engaged, phase],
    ]),
    ['storeImpulses', 'finishContacts', contacts],
    ['storeImpulses', 'finishJoints', joints],
    ['storeImpulses', 'storeImpulses', busy],
    ...iterated(passes, (last, phase) => [
      ['solvePositions', 'pushContacts', pairs],
      ['solvePositions', 'pushJoints', joints],
      ['solvePositions', 'pushBodies', last ? busy : engaged, phase],
    ]),
  ];
}

export function schedule(
  input: StepInput,
  settings: WorldSettings,
  outlook: Outlook,
  layer: Record<StepPlace, Dispatch[]>,
): Dispatch[] {
  const sizes = sizesOf(input, outlook);
  const { ifAny, slots, busy, pileGroups } = sizes;
  const dispatches: Dispatch[] = [
    ...layer.beforeStep,
    ['piles', 'preparePiles', input.pileCount],
    ...detection(sizes),
    ...layer.afterDetection,
    ...solver(sizes, input.iterations, settings.passes),
    ['piles', 'queueJoiners', ifAny(FLAG.FLAG_LADEN, busy)],
    ['piles', 'placeJoiners', pileGroups],
    ['integrate', 'integrate', busy],
    ['sweepDeflected', 'sweepDeflected', outlook.expected(COUNT.LIST_DEFLECTED)],
    ['sweepDeflected', 'stopDeflected', outlook.expected(COUNT.LIST_DEFLECTED)],
    ['piles', 'merge', ifAny(FLAG.FLAG_LADEN, input.pileCount)],
    ...layer.afterMove,
    ['piles', 'poseMembers', pileGroups],
    ['sleep', 'sleepIslands', busy],
    ['queries', 'findVisits', input.census.phantoms > 0 ? slots : 0],
    ['queries', 'castShapes', input.casts.length * outlook.workgroup],
    ['queries', 'sight', input.sightings.length],
    ['events', 'countEvents', slots],
    ['events', 'listEvents', slots / CHUNK],
  ];
  return dispatches.filter(([, , invocations]) => invocations > 0);
}
