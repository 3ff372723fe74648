import * as v from 'valibot';
import { wholeIn } from '../base/user-file/ranges.ts';
import { ADDRESS_RULE, CODE_RULE, isCode, roomAddress } from '../link/settings.ts';
import { DIFFICULTIES } from '../race/setup.ts';

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;

/** The bounds of each numeric setting, and the step by which a menu moves it. */
export const SETTING_RANGES = {
  /** Credits that each player pays in coin play. */
  gamePrice: { min: 1, max: 20, step: 1 },
  continuePrice: { min: 0, max: 20, step: 1 },
  /** Credits that one pulse of each coin chute buys. */
  chute1Value: { min: 1, max: 20, step: 1 },
  chute2Value: { min: 1, max: 20, step: 1 },
  /** Each time that so many credits have been bought, `bonusCredits` more are given. 0 is no bonus. */
  bonusEvery: { min: 0, max: 40, step: 1 },
  bonusCredits: { min: 1, max: 20, step: 1 },
  /** The most credits on show. 0 is no cap. */
  creditCap: { min: 0, max: 200, step: 5 },
  laps: { min: 1, max: 9, step: 1 },
  /** The most karts and loose objects in a race. A machine that cannot keep up runs fewer. */
  karts: { min: 4, max: 64, step: 4 },
  objects: { min: 0, max: 20_000, step: 500 },
  /** Percent. */
  masterVolume: { min: 0, max: 100, step: 5 },
  musicVolume: { min: 0, max: 100, step: 5 },
  effectsVolume: { min: 0, max: 100, step: 5 },
  /** Percent of the screen, on each side, that text keeps clear of beyond its usual margin. */
  overscan: { min: 0, max: 10, step: 1 },
} as const;

function whole(name: keyof typeof SETTING_RANGES, fallback: number) {
  const { min, max } = SETTING_RANGES[name];
  return v.optional(wholeIn(min, max), fallback);
}

/** The fault log is shown and exported, so this never quotes what was typed for a PIN. */
const PIN_RULE = 'expected four digits in quotes, or "" for no PIN';

const LINK_CODE_RULE = `${CODE_RULE} in quotes, or "" for none`;

/** Every key is optional in the file, so an operator may write only what differs. */
export const settingsSchema = v.strictObject({
  freePlay: v.optional(v.boolean(), true),
  gamePrice: whole('gamePrice', 1),
  continuePrice: whole('continuePrice', 1),
  chute1Value: whole('chute1Value', 1),
  chute2Value: whole('chute2Value', 1),
  bonusEvery: whole('bonusEvery', 0),
  bonusCredits: whole('bonusCredits', 1),
  creditCap: whole('creditCap', 0),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'normal'),
  laps: whole('laps', 3),
  karts: whole('karts', 24),
  objects: whole('objects', 2000),
  autoAccelerate: v.optional(v.boolean(), true),
  steeringAssist: v.optional(v.boolean(), true),
  rumble: v.optional(v.boolean(), true),
  masterVolume: whole('masterVolume', 80),
  musicVolume: whole('musicVolume', 70),
  effectsVolume: whole('effectsVolume', 100),
  attractSound: v.optional(v.boolean(), true),
  quality: v.optional(v.picklist(QUALITIES), 'auto'),
  overscan: whole('overscan', 0),
  /** Nothing is linked, and nothing listens to the network, without both this and a code. */
  link: v.optional(v.boolean(), false),
  linkCode: v.optional(
    v.pipe(
      v.string(LINK_CODE_RULE),
      v.check((code) => code === '' || isCode(code), LINK_CODE_RULE),
    ),
    '',
  ),
  /** Empty to find the host automatically. */
  linkAddress: v.optional(
    v.pipe(
      v.string(),
      v.trim(),
      v.check((text) => text === '' || roomAddress(text) !== null, ADDRESS_RULE),
    ),
    '',
  ),
  /** Guards the operator menu. Empty for none. */
  pin: v.optional(v.pipe(v.string(PIN_RULE), v.regex(/^(\d{4})?$/, PIN_RULE)), ''),
});

export type OperatorSettings = v.InferOutput<typeof settingsSchema>;

export const defaultSettings = (): OperatorSettings => v.parse(settingsSchema, {});
