import type { RaceView } from '../race/view.ts';

/** What the renderer reads of a race after each tick. */
export type Happenings = Pick<RaceView, 'racers' | 'cues'>;
