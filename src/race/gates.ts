import { DIMENSIONS } from '../track/dimensions.ts';
import { mouthsOf } from '../track/mouth.ts';
import type { Circuit } from '../track/track.ts';

/** A line across the road in a knockout. Once `quota` karts have crossed it, the others are out. */
export interface Gate {
  /** From 1. */
  readonly number: number;
  /** Since the start line, counting on from lap to lap. */
  readonly metres: number;
  readonly quota: number;
}

/** Metres between gates, about. The first comes after twice that, so that the back of the grid has a chance. */
const SPACING = 250;
/** One kart in so many, and at least two, race on from the last gate to the finish. */
const FINALIST_SHARE = 16;
/** Metres by which a gate is moved at a time, onward or failing that back, to be clear of a jump, a bridge, a shortcut, a tunnel or a fork's mouth. */
const NUDGE = 10;

/** Where the gates stand in each lap. The first is the start line. */
function gatePlaces(track: Circuit): number[] {
  const count = Math.max(Math.round(track.length / SPACING), 1);
  const unfit = [
    ...track.routes.flatMap(({ jumps, bridges, shortcuts, tunnels }) => [
      ...jumps.map(({ from, to }) => ({ from, to: to + DIMENSIONS.flight })),
      ...bridges,
      ...shortcuts,
      ...tunnels,
    ]),
    ...track.forks.flatMap(mouthsOf),
  ];
  return Array.from({ length: count }, (_, index) => {
    const even = (index * track.length) / count;
    const nudges = Array.from({ length: index === 0 ? 1 : SPACING / 2 / NUDGE }, (_, step) => step * NUDGE);
    const tries = [1, -1].flatMap((way) => nudges.map((metres) => even + way * metres));
    return tries.find((at) => !unfit.some((stretch) => track.within(at, stretch, NUDGE))) ?? even;
  });
}

/** The gates of a knockout, in order. Each drops about as many karts, and none drops nobody. */
export function gatesOf(track: Circuit, laps: number, karts: number): Gate[] {
  const places = gatePlaces(track);
  const lines = Array.from({ length: laps }, (_, lap) => places.map((at) => lap * track.length + at))
    .flat()
    .slice(2);
  const dropped = Math.max(karts - Math.max(Math.round(karts / FINALIST_SHARE), 2), 0);
  const quotaAfter = (gates: number) => karts - Math.floor((dropped * gates) / lines.length);
  return lines
    .map((metres, index) => ({ metres, quota: quotaAfter(index + 1) }))
    .filter(({ quota }, index) => quota < quotaAfter(index))
    .map((gate, index) => ({ number: index + 1, ...gate }));
}
