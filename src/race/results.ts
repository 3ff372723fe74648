import type { Racer } from './racer.ts';
import type { RaceSetup } from './setup.ts';
import type { Result } from './view.ts';

/** `clock` is the moment at which the race ended. */
export function resultOf(racer: Racer, { track, laps }: RaceSetup, clock: number): Result {
  const { driver, kart, seat, name, place, finishSeconds, lapTimes, rescues, stunnedSeconds, state } = racer;
  return {
    driver,
    kart,
    seat,
    name,
    ...(racer.post && { post: racer.post }),
    model: racer.model.index,
    place,
    finished: finishSeconds !== null,
    seconds: finishSeconds ?? racer.knockedOut?.seconds ?? clock,
    metresLeft:
      finishSeconds === null && track.kind === 'circuit' ? Math.max(laps * track.length - racer.progress, 0) : 0,
    outAtGate: racer.knockedOut?.gate ?? null,
    bestLap: lapTimes.length > 0 ? Math.min(...lapTimes) : null,
    rescues,
    stunnedSeconds,
    pileSeconds: racer.pileSeconds,
    burned: racer.burned,
    pileMass: racer.pileMass,
    pileCount: state.pileCount,
    robbed: racer.robbed,
    stoodIn: racer.stoodIn,
  };
}
