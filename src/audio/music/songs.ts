import type { ThemeName } from '../../track/themes.ts';
import type { InstrumentName } from './instruments.ts';

/** Eight bars. See notation.ts. */
export interface Section {
  chords: string;
  tune: string;
}

/** Patterns are one bar of 16 steps, in which `-` holds and `.` rests. */
export interface Song {
  bpm: number;
  /** The share of a step by which every second one is late. */
  swing?: number;
  /** The first plays the tune, and the second takes it over for a verse. */
  leads: [InstrumentName, InstrumentName];
  /** `1`, `3`, `5` and `8` are the chord's root, third, fifth and octave. */
  bass: [InstrumentName, string];
  chords: [InstrumentName, string];
  kick: string;
  snare: string;
  /** `x` is closed and `o` open. */
  hat: string;
  verse: Section;
  chorus: Section;
}

export type SongName = ThemeName | 'attract';

export const SONGS: Record<SongName, Song> = {
  attract: {
    bpm: 138,
    leads: ['brass', 'chip'],
    bass: ['growlBass', '1-.1..8.1-.1.58.'],
    chords: ['keys', 'x-.x-.x-..x-.x-.'],
    kick: 'x...x...x...x...',
    snare: '....x.......x...',
    hat: 'x.o.x.oxx.o.x.ox',
    verse: {
      chords: 'C | G | Am | F | C | G | F G | C',
      tune: `G4 C5 . E5 - G5 E5 C5 | D5 - . B4 - G4 B4 D5 | E5 A5 . E5 - C5 D5 E5 | F5 - E5 - C5 - . . |
             G4 C5 . E5 - G5 E5 G5 | B5 - . G5 - D5 G5 B5 | A5 - G5 F5 - D5 E5 D5 | C5 - - . G4,A4 C5 . .`,
    },
    chorus: {
      chords: 'F | G | Em | Am | Dm | Em | F | G',
      tune: `A5 - - A5 - G5 F5 - | G5 - - D5 - - . . | G5 - - G5 - F5 E5 - | E5 - - C5 - - . . |
             D5 F5 A5 . D5 F5 A5 . | E5 G5 B5 . E5 G5 B5 . | C6 - A5 - F5 - A5 C6 | D6 - - - B5 . G5 .`,
    },
  },
  // A hoedown.
  meadow: {
    bpm: 148,
    swing: 0.12,
    leads: ['whistle', 'chip'],
    bass: ['roundBass', '1--.5--.1--.5-3-'],
    chords: ['pluck', '..x-..xx..x-..xx'],
    kick: 'x.......x.x.....',
    snare: '....x.......x...',
    hat: 'x.xxx.xxx.xxx.o.',
    verse: {
      chords: 'G | G | C | G | Em | C | D | G',
      tune: `B4 D5 G5 . G5 A5 B5 G5 | D5 - B4 D5 - - . D5 | E5 G5 C6 . B5 A5 G5 E5 | G5 - D5 B4 - - . . |
             B4 E5 G5 . G5 A5 B5 G5 | E5 - C5 E5 - G5 - E5 | F#5 A5 D6 A5 F#5 D5 E5 F#5 | G5 - D5 . G5 . . .`,
    },
    chorus: {
      chords: 'C | D | Bm | Em | Am | D | C | D',
      tune: `E5 - - G5 - - C6 - | A5 - - F#5 - - D5 - | D5 - - F#5 - - B5 - | G5 - F#5 G5 E5 - . . |
             A5 A5 . E5 A5 B5 C6 . | A5 A5 . F#5 A5 B5 D6 . | E6 - C6 - G5 - E5 - | F#5 G5 A5 - D5 . . .`,
    },
  },
  // Seaside funk.
  harbour: {
    bpm: 128,
    swing: 0.18,
    leads: ['steelDrum', 'brass'],
    bass: ['growlBass', '1-.8..1-.15.8.5.'],
    chords: ['keys', '..x-.x-...x--.x.'],
    kick: 'x..x..x...x.....',
    snare: '....x.......x..x',
    hat: 'x.xxx.x.xxx.x.o.',
    verse: {
      chords: 'Bbmaj7 | C7 | Am7 | Dm7 | Gm7 | C7 | F | F7',
      tune: `. D5 F5 A5 - F5 A5 G5 | - E5 . C5 - . G4,A4 C5 | . C5 E5 G5 - E5 G5 F5 | - D5 . A4 - . . . |
             . D5 F5 Bb5 - A5 G5 A5 | - G5 . E5 - C5 D5 E5 | F5 . A5 F5 . C5 D5 F5 | - - . . Eb5,D5 C5 A4 C5`,
    },
    chorus: {
      chords: 'Bb | Bbm | Am7 | D7 | Gm7 | C7 | Bb | C7',
      tune: `D6 - . D6 . C6 Bb5 . | Db6 - . Db6 . C6 Bb5 . | C6 - A5 - E5 G5 - A5 | - - F#5 - D5 - . . |
             Bb5 . Bb5 A5 . G5 . D5 | E5 . G5 A5 . Bb5 . C6 | D6 - Bb5 - F5 - Bb5 - | C6 . C6 . G5,A5 G5 E5 C5`,
    },
  },
  // Downhill dance music, with bells.
  alpine: {
    bpm: 156,
    leads: ['bell', 'whistle'],
    bass: ['growlBass', '1.8.1.8.1.8.1.85'],
    chords: ['strings', 'x--x--x-x--x--x-'],
    kick: 'x...x...x...x...',
    snare: '....x.......x...',
    hat: 'xxo.xxo.xxo.xxo.',
    verse: {
      chords: 'Bm | G | D | A | Bm | G | Em F# | Bm',
      tune: `F#5 - B5 - D6 C#6 B5 F#5 | G5 - B5 - D6 - B5 G5 | A5 - F#5 A5 - D6 - A5 | E5 - - C#5 E5 - A5 - |
             F#5 - B5 - D6 C#6 B5 F#5 | G5 - B5 - E6 - D6 B5 | G5 B5 E6 D6 C#6 - A#5 C#6 | B5 - - - . . . .`,
    },
    chorus: {
      chords: 'G | A | F#m | Bm | Em | A | D | F#7',
      tune: `D6 B5 G5 D6 B5 G5 D6 - | E6 C#6 A5 E6 C#6 A5 E6 - | C#6 A5 F#5 C#6 A5 F#5 C#6 - | D6 - C#6 - B5 - F#5 - |
             G5 - - B5 - - E6 - | C#6 - - A5 - - E5 - | F#5 A5 D6 - F#6 - D6 - | E6 - C#6 - A#5 - F#5 -`,
    },
  },
  // Desert surf rock, at a gallop.
  canyon: {
    bpm: 152,
    leads: ['twang', 'whistle'],
    bass: ['roundBass', '1-111-115-551-11'],
    chords: ['organ', '..x...x...x.x.x.'],
    kick: 'x.......x.x.....',
    snare: '....x.x.....x...',
    hat: 'x.xxx.xxx.xxx.xx',
    verse: {
      chords: 'Am | G | F | E | Am | G | F E | Am',
      tune: `A4 - - E5 - - D5,E5 C5 | B4 - - D5 - - B4,C5 G4 | A4 - - C5 - F5 E5 D5,C5 | B4 - G#4 - E4 - . . |
             A4 - - E5 - A5 - E5 | G5 - - D5 - B4 D5 G5 | F5 E5 D5 C5 B4 - G#4 B4 | A4 - - . A4,A4 A4 . .`,
    },
    chorus: {
      chords: 'Dm | Am | E7 | Am | Dm | C | F | E',
      tune: `F5,F5 F5,F5 F5 A5 - F5 D5 - | E5,E5 E5,E5 E5 A5 - E5 C5 - | B4 - D5 - E5 F5 E5 D5 | C5 - B4 C5 A4 - . . |
             F5,F5 F5,F5 F5 A5 - F5 D5 - | G5,G5 G5,G5 G5 C6 - G5 E5 - | A5 - F5 - C5 - F5 A5 |
             G#5 - - - E5,F5 E5,D5 C5 B4`,
    },
  },
  // A circus galop.
  funfair: {
    bpm: 164,
    leads: ['calliope', 'brass'],
    bass: ['roundBass', '1-..5-..1-..5-..'],
    chords: ['organ', '..x...x...x...x.'],
    kick: 'x...x...x...x...',
    snare: '..x...x...x...xx',
    hat: 'x...x...x...o...',
    verse: {
      chords: 'F | F | C7 | C7 | F | Bb | F C7 | F',
      tune: `C5 . F5 . A5 G#5 A5 . | F5 E5 F5 A5 C6 - . . | Bb5 . G5 . E5 D#5 E5 . | G5 F#5 G5 Bb5 C5 - . . |
             C5 . F5 . A5 G#5 A5 C6 | D6 - Bb5 . F5 G5 A5 Bb5 | C6 A5 F5 A5 G5 E5 C5 E5 | F5 . C5 . F5 . . .`,
    },
    chorus: {
      chords: 'Dm | A7 | Dm | D7 | Gm | F | G7 | C7',
      tune: `D5 - - E5 F5 . A5 . | G5 - E5 - C#5 . A4 . | D5 - - E5 F5 . D6 . | C6 - A5 - F#5 . D5 . |
             G5 A5 Bb5 . Bb5 A5 G5 . | F5 G5 A5 . A5 G5 F5 . | B5 . G5 . D5 F5 G5 B5 | C6 . Bb5,A5 G5,F5 E5 . C5 .`,
    },
  },
};

export const isSong = (name: string | null): name is SongName => name !== null && Object.hasOwn(SONGS, name);
