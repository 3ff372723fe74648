// Tunes are written as text. A bar has 16 steps, and bars are divided by `|`.

export const STEPS_A_BAR = 16;

const LETTERS = 'C D EF G A B';
const QUALITIES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/** The semitone above C at the start of `text`, and the rest of it. */
function pitchClass(text: string): [number, string] {
  const found = /^([A-G])([#b]?)(.*)$/.exec(text);
  if (!found) throw new Error(`"${text}" is no note or chord`);
  return [LETTERS.indexOf(found[1]) + Number(found[2] === '#') - Number(found[2] === 'b'), found[3]];
}

/** The MIDI number of a name such as `C4`, which is 60. */
export function noteNumber(name: string): number {
  const [semitone, octave] = pitchClass(name);
  if (!/^\d$/.test(octave)) throw new Error(`"${name}" has no octave`);
  return semitone + 12 * (Number(octave) + 1);
}

/** Something that starts at a step and is held for so many. */
export interface Held {
  step: number;
  steps: number;
  token: string;
}

/** One token a step, where `-` holds the one before and `.` is a rest. */
export function holds(tokens: readonly string[]): Held[] {
  const found: Held[] = [];
  for (const [step, token] of tokens.entries()) {
    const last = found.at(-1);
    if (token === '-' && last && last.step + last.steps === step) last.steps++;
    else if (token !== '.' && token !== '-') found.push({ step, steps: 1, token });
  }
  return found;
}

const bars = (text: string) => text.split('|').map((bar) => bar.trim().split(/\s+/));

/** Eight quavers a bar, such as `C5 - . E5,F5 G5 - - .`, where a comma joins two semiquavers. */
export function melody(text: string): Held[] {
  const tokens = bars(text).flatMap((bar) => {
    if (bar.length !== STEPS_A_BAR / 2) throw new Error(`"${bar.join(' ')}" is not eight quavers`);
    return bar.flatMap((token) => (token.includes(',') ? token.split(',') : [token, '-']));
  });
  return holds(tokens);
}

/** Semitones above C, the root first. */
export type Chord = number[];

/** The chord at each step, from one or two names a bar, such as `C | F G7`. */
export function harmony(text: string): Chord[] {
  return bars(text).flatMap((bar) =>
    bar.flatMap((name) => {
      const [root, quality] = pitchClass(name);
      if (!QUALITIES[quality]) throw new Error(`"${name}" is no known chord`);
      const chord = QUALITIES[quality].map((interval) => root + interval);
      return Array<Chord>(STEPS_A_BAR / bar.length).fill(chord);
    }),
  );
}

/** The first note at or above `lowest` that has this semitone's name. */
export const above = (lowest: number, semitone: number): number => lowest + ((((semitone - lowest) % 12) + 12) % 12);
