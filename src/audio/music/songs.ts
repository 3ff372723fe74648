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
  // A night shift, to the beat of the presses.
  foundry: {
    bpm: 142,
    leads: ['chip', 'brass'],
    bass: ['growlBass', '11.1.11.1.11.851'],
    chords: ['strings', 'x-....x-....x-..'],
    kick: 'x...x...x...x..x',
    snare: '....x.......x...',
    hat: '..o...o...o.x.ox',
    verse: {
      chords: 'Cm | Cm | Ab | Bb | Cm | Eb | Fm G | Cm',
      tune: `C5 C5 . G5 . Eb5 F5 G5 | C6 - G5 . Eb5 . C5 . | Ab4 Ab4 . Eb5 . C5 Eb5 Ab5 | Bb5 - F5 . D5 . Bb4 . |
             C5 C5 . G5 . Eb5 F5 G5 | Bb5 - G5 . Eb5 G5 Bb5 . | Ab5 - F5 C5 B4 - D5 G5 | C5 . C5 . C5 - . .`,
    },
    chorus: {
      chords: 'Ab | Eb | Fm | Cm | Ab | Bb | G | G7',
      tune: `C6 - - Ab5 - - Eb5 - | Bb5 - - G5 - - Eb5 - | Ab5 - G5 F5 - C5 F5 Ab5 | G5 - - - Eb5 - . . |
             C6 - - Ab5 - - Eb6 - | D6 - - Bb5 - - F5 - | G5 . B5 . D6 . B5 . | F5,G5 F5,G5 D5 - B4 - G4 .`,
    },
  },
  // A brass band's ragtime.
  oldtown: {
    bpm: 134,
    swing: 0.25,
    leads: ['brass', 'calliope'],
    bass: ['roundBass', '1-..5-..3-..5-3-'],
    chords: ['keys', '..x-..x-..x-..x-'],
    kick: 'x.......x.......',
    snare: '....x..x....x.x.',
    hat: 'x..xx..xx..xx.o.',
    verse: {
      chords: 'Eb | G7 | Cm | Eb7 | Ab | Eb | F7 Bb7 | Eb',
      tune: `Bb4 Eb5 G5 Bb5 - G5 Eb5 . | B4 D5 F5 G5 - F5 D5 . | C5 Eb5 G5 C6 - G5 Eb5 G5 | Db6 - Bb5 - G5 - . . |
             C6 Ab5 . Eb5 Ab5 Bb5 C6 . | Bb5 G5 . Eb5 G5 Ab5 Bb5 . | A5 - F5 C5 D5 F5 Ab5 D5 | Eb5 - Bb4 . Eb5 . . .`,
    },
    chorus: {
      chords: 'Ab | Abm | Eb | C7 | Fm | Bb7 | Eb Cm | Bb7',
      tune: `Eb5 Ab5 - C6 - Ab5 C6 . | Eb5 Ab5 - B5 - Ab5 B5 . | Bb5 - G5 Bb5 - G5 Eb5 . | E5 G5 Bb5 C6 - - . . |
             C6 - Ab5 F5 - Ab5 C6 . | D6 - Bb5 F5 - Ab5 Bb5 . | G5 Bb5 Eb6 - C6 - G5 - | F5 . Ab5,G5 F5 D5 . Bb4 .`,
    },
  },
  // A music box, wound too tight.
  tabletop: {
    bpm: 170,
    leads: ['bell', 'steelDrum'],
    bass: ['roundBass', '1...5...8...5.3.'],
    chords: ['pluck', '..x...x...x.x.x.'],
    kick: 'x.......x.......',
    snare: '....x.......x.x.',
    hat: 'x.x.x.x.x.x.x.xx',
    verse: {
      chords: 'A | E | F#m | C#m | D | A | Bm E | A',
      tune: `E5 . A5 . C#6 B5 A5 . | G#5 . E5 . B4 . E5 . | F#5 . A5 . C#6 B5 A5 . | G#5 . E5 . C#5 . . . |
             D5 F#5 A5 D6 A5 F#5 D5 . | C#5 E5 A5 C#6 A5 E5 C#5 . | D5 F#5 B5 . G#5 . B5 . | A5 . E5 . A4 . . .`,
    },
    chorus: {
      chords: 'D | E | C#m | F#m | Bm | E7 | A F#m | E',
      tune: `F#5,G#5 A5 . F#5 D6 - A5 . | G#5,A5 B5 . G#5 E6 - B5 . | C#6 . G#5 . E5 . G#5 . | A5 - F#5 - C#5 - . . |
             B5 F#5 D5 F#5 B5 F#5 D5 . | D6 B5 G#5 B5 D6 B5 G#5 . | C#6 - E6 - C#6 - A5 - | B5 . G#5 . E5,F#5 G#5 B5 .`,
    },
  },
  // An anthem with long notes, for looking down.
  clouds: {
    bpm: 146,
    leads: ['whistle', 'bell'],
    bass: ['roundBass', '1--1--1-5--5--8-'],
    chords: ['strings', 'x-----x-----x---'],
    kick: 'x.....x...x.....',
    snare: '....x.......x...',
    hat: 'x.x.x.xxx.x.x.o.',
    verse: {
      chords: 'D | E | Gmaj7 | D | Bm | E | G A | D',
      tune: `A4 D5 F#5 A5 - - F#5 A5 | B5 - - G#5 - E5 - . | B4 D5 F#5 B5 - - A5 G5 | F#5 - - D5 - A4 - . |
             B4 D5 F#5 B5 - - C#6 D6 | E6 - - B5 - G#5 - . | G5 - B5 D6 C#6 - A5 E5 | D5 - - - F#5 A5 . .`,
    },
    chorus: {
      chords: 'G | A | Bm | F#m | G | D | Em7 | A7',
      tune: `B5 - - - D6 - B5 - | C#6 - - - E6 - C#6 - | D6 - - - F#6 - D6 B5 | C#6 - A5 - F#5 - . . |
             G5 - B5 - D6 - - B5 | A5 - F#5 - D6 - - A5 | G5 - E5 G5 B5 - D6 - | C#6 - - A5 G5 - E5 .`,
    },
  },
  // Space disco.
  moon: {
    bpm: 122,
    leads: ['calliope', 'chip'],
    bass: ['growlBass', '1.8.1.881.8.5.88'],
    chords: ['organ', '...x-..x...x-.x.'],
    kick: 'x...x...x...x...',
    snare: '....x.......x...',
    hat: 'x.o.x.o.x.o.xxo.',
    verse: {
      chords: 'Em7 | A7 | Em7 | A7 | Cmaj7 | Bm7 | Am7 B7 | Em',
      tune: `E5 . B5 - G5,A5 B5 D6 B5 | C#6 - A5 . E5 G5 - . | E5 . B5 - G5,A5 B5 D6 E6 | C#6 - - A5 - . . . |
             G5 B5 - G5 E5 - C5 E5 | F#5 A5 - F#5 D5 - B4 D5 | E5 G5 A5 C6 B5 - D#5 F#5 | E5 - . B4 E5 . . .`,
    },
    chorus: {
      chords: 'Cmaj7 | D | Bm7 | Em | Am7 | D7 | G | B7',
      tune: `E6 - B5 - G5 - B5 . | D6 - A5 - F#5 - A5 . | D6 . B5 . A5 F#5 A5 B5 | G5 - E5 - B4 - . . |
             C6 - G5 - E5 - G5 A5 | C6 - A5 - F#5 - A5 C6 | B5 . D6 . B5 . G5 . | F#5 A5 B5 D#6 - B5 F#5 .`,
    },
  },
};

export const isSong = (name: string | null): name is SongName => name !== null && Object.hasOwn(SONGS, name);
