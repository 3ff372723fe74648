import { clamp } from '../../base/vector.ts';
import { DIFFICULTIES } from '../../race/setup.ts';
import type { OperatorHost } from '../operator-host.ts';
import { bonusOffer } from '../pricing.ts';
import { type OperatorSettings, QUALITIES, SETTING_RANGES } from '../settings.ts';
import { choiceRow, type MenuRow } from './list-page.ts';

type Maker = (host: OperatorHost) => MenuRow;
type Switch = {
  [Name in keyof OperatorSettings]: OperatorSettings[Name] extends boolean ? Name : never;
}[keyof OperatorSettings];

const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
const percent = (value: number) => `${value}%`;
const credits = (value: number) => (value === 0 ? 'Free' : `${value} credit${value === 1 ? '' : 's'}`);
export const count = (value: number): string => value.toLocaleString('en-US');

/** Moves a numeric setting one step. A value written into the file between two steps moves to the next of them. */
export function stepSetting(host: OperatorHost, name: keyof typeof SETTING_RANGES, way: number): boolean {
  const { min, max, step } = SETTING_RANGES[name];
  const value = host.settings[name];
  const steps = (way > 0 ? Math.floor : Math.ceil)((value - min) / step) + way;
  const next = clamp(min + steps * step, min, max);
  if (next !== value) host.changeSettings({ [name]: next });
  return next !== value;
}

function number(name: keyof typeof SETTING_RANGES, label: string, help: string, show = count): Maker {
  const { min, max } = SETTING_RANGES[name];
  return (host) => ({
    label,
    help,
    value: show(host.settings[name]),
    level: (host.settings[name] - min) / (max - min),
    change: (way) => stepSetting(host, name, way),
  });
}

function choice<Name extends keyof OperatorSettings>(
  name: Name,
  label: string,
  help: string,
  choices: (readonly [OperatorSettings[Name], string])[],
): Maker {
  return (host) => ({
    ...choiceRow(label, choices, host.settings[name], (value) => host.changeSettings({ [name]: value })),
    help,
  });
}

const orNone = (value: number) => (value === 0 ? 'None' : credits(value));

/** Says what the bonus comes to, as attract mode will. */
const withOffer =
  (make: Maker): Maker =>
  (host) => {
    const [row, offer] = [make(host), bonusOffer(host.settings)];
    return { ...row, help: `${row.help} ${offer ? `Players are offered: ${offer}.` : 'There is no bonus now.'}` };
  };

const named = <Word extends string>(words: readonly Word[]) => words.map((word) => [word, capital(word)] as const);
const toggle = (name: Switch, label: string, help: string, off = 'Off', on = 'On') =>
  choice(name, label, help, [
    [false, off],
    [true, on],
  ]);

/** A row for every setting that is not dialled. The type makes a new setting without one an error. */
export const SETTING_ROWS: Record<Exclude<keyof OperatorSettings, 'pin' | 'linkCode' | 'linkAddress'>, Maker> = {
  freePlay: toggle(
    'freePlay',
    'Mode',
    'In coin play, coins buy credits and games cost them.',
    'Coin play',
    'Free play',
  ),
  gamePrice: number('gamePrice', 'Price of a game', 'What each player pays to join, in coin play.', credits),
  continuePrice: number('continuePrice', 'Price of a continue', 'What each player pays to race again.', credits),
  chute1Value: number('chute1Value', 'A coin in chute 1', 'What one pulse of the first chute buys.', credits),
  chute2Value: number('chute2Value', 'A coin in chute 2', 'What one pulse of the second chute buys.', credits),
  bonusEvery: withOffer(number('bonusEvery', 'A bonus after', 'Each time that so many have been bought.', orNone)),
  bonusCredits: withOffer(number('bonusCredits', 'The bonus', 'What is then given free.', credits)),
  creditCap: number(
    'creditCap',
    'Credit cap',
    'The most on show. Coins beyond it are held, and given as the others are spent.',
    orNone,
  ),
  difficulty: choice('difficulty', 'Difficulty', 'How fast and how cunning the rivals are.', named(DIFFICULTIES)),
  laps: number('laps', 'Laps', 'A lap takes about 40 seconds.'),
  karts: number('karts', 'Karts', 'Players and rivals together. A machine that cannot keep up runs fewer.'),
  objects: number('objects', 'Loose objects', 'Balls, crates and scrap. A machine that cannot keep up runs fewer.'),
  autoAccelerate: toggle('autoAccelerate', 'Automatic acceleration', 'Turn it off on a cabinet with pedals.'),
  steeringAssist: toggle('steeringAssist', 'Steering assist', 'Nudges karts away from walls and verges.'),
  rumble: toggle('rumble', 'Rumble', 'For pads that have motors.'),
  masterVolume: number('masterVolume', 'Volume', 'Of everything.', percent),
  musicVolume: number('musicVolume', 'Music', 'As a share of the volume.', percent),
  effectsVolume: number('effectsVolume', 'Effects', 'Engines, items and menus, as a share of the volume.', percent),
  attractSound: toggle('attractSound', 'Attract sound', 'Sound while nobody plays. Coins are always heard.'),
  quality: choice('quality', 'Quality', 'Auto picks the best picture that stays smooth.', named(QUALITIES)),
  link: toggle('link', 'Linking', 'With a code, this cabinet listens to the network and races the others on it.'),
  overscan: number('overscan', 'Overscan', 'Moves text in from edges that a bezel hides.', percent),
};
