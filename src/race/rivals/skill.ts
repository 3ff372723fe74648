import type { Random } from '../../base/random.ts';
import type { Difficulty } from '../setup.ts';

/** How well one rival drives. */
export interface Skill {
  /** Multiplies its top speed. It is never above a human's. */
  pace: number;
  /** 0 keeps to the middle of the road, 1 to the racing line. */
  line: number;
  /** The chances that it drifts a bend, sees a hazard, and gets a start boost. */
  drifting: number;
  alertness: number;
  start: number;
  /** Metres by which its aim may be off. */
  aim: number;
  /** Seconds that an item lies in its inventory untouched. It takes no box meanwhile, so the field uses fewer items. */
  hesitation: number;
  /** Seconds that it holds an item, at least, before it thinks of using it. */
  patience: number;
  /** 0 to 1: how far it leaves its line for litter to burn. */
  greed: number;
  /** It saves a boost for a shortcut. */
  shortcuts: boolean;
  /** In Pileup mode, the loose objects that it would pass up, at most, for each kilogram of a pile to ram. */
  aggression: number;
}

export const SKILLS: Record<Difficulty, Skill> = {
  easy: {
    pace: 0.87,
    line: 0.4,
    drifting: 0.1,
    alertness: 0.7,
    start: 0.1,
    aim: 3,
    hesitation: 15,
    patience: 5,
    greed: 0.3,
    shortcuts: false,
    aggression: 0.12,
  },
  normal: {
    pace: 0.94,
    line: 0.75,
    drifting: 0.55,
    alertness: 0.9,
    start: 0.4,
    aim: 1.8,
    hesitation: 0,
    patience: 3,
    greed: 0.7,
    shortcuts: true,
    aggression: 0.25,
  },
  hard: {
    pace: 1,
    line: 1,
    drifting: 1,
    alertness: 1,
    start: 0.85,
    aim: 1,
    hesitation: 0,
    patience: 1.5,
    greed: 1,
    shortcuts: true,
    aggression: 0.35,
  },
};

/** The pace that the least gifted rival lacks. Without a spread, the field would lap as one jam. */
const SPREAD = 0.05;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A kart's talent follows half from its number, so that a cup has front-runners, and half from the day. */
export function skillOf(difficulty: Difficulty, kart: number, random: Random): Skill {
  const skill = SKILLS[difficulty];
  const lack = (((kart * GOLDEN_RATIO) % 1) + random.next()) / 2;
  return { ...skill, pace: skill.pace * (1 - SPREAD * lack) };
}
