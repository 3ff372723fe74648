import { MAX_MEMBERS } from '../../physics/settings.ts';
import { icon } from '../art.ts';
import { type ItemKind, nothing } from '../kind.ts';

/** Metres. */
const RANGE = 11;
/** Metres a second, in the kart's frame, and outward. */
const BURST = [0, 2.5, 24];
const SCATTER = 3;
/** Where the pile is the score, the share of the magnet's haul that bursts. The rest stays. */
const SPENT_SHARE = 0.25;

/** Draws in loose objects, which stick. Then the pile bursts forward. */
export const magnet: ItemKind<{ before: number }> = {
  name: 'magnet',
  title: 'Magnet',
  icon: icon(
    `<path fill="#ff3b4e" d="M8 14h16v20a8 8 0 0 0 16 0V14h16v21a24 24 0 0 1-48 0z"/><path fill="#e6ebf5" d="M8 12h16v12H8zM40 12h16v12H40z"/><path fill="none" stroke="#7fe9ff" d="M11 6q5-4 10 0M43 6q5-4 10 0"/>`,
  ),
  sound: [
    { wave: 'sawtooth', from: 70, to: 210, seconds: 0.7, gain: 0.35 },
    { wave: 'sine', from: 880, to: 1760, seconds: 0.6, gain: 0.25 },
  ],
  weights: [4, 11, 14, 11],
  lifetime: 6,
  tactic: 'now',
  state: () => ({ before: 0 }),
  use(item, items) {
    item.state.before = items.host.kartState(item.owner).pileCount;
  },
  tick(item, items) {
    const { effects } = items.karts[item.owner];
    effects.magnet = RANGE;
    effects.sticky = true;
  },
  hitByPlayer: nothing,
  end(item, items) {
    const haul = items.host.kartState(item.owner).pileCount - item.state.before;
    const count = items.sticky ? Math.ceil(haul * SPENT_SHARE) : MAX_MEMBERS;
    if (count <= 0) return;
    const body = items.world.kartBody(item.owner);
    items.world.command({ type: 'shed', body, count, scatter: SCATTER, velocity: BURST });
    items.cue('burst', item);
  },
};
