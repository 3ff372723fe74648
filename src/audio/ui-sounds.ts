import type { UiCue } from '../arcade/cues.ts';
import type { Sound } from '../items/art.ts';
import { chime, chord, delayed, glide, run } from './phrases.ts';

export const UI_SOUNDS: Record<UiCue, Sound> = {
  coin: [glide('noise', 7000, 5000, 0.04, 0.4), ...chime('A5 C#6 F#6 A6', 0.05, 0.55, 0.33)],
  join: [
    glide('sine', 180, 520, 0.12, 0.5),
    ...run('square', 'C5 G5 C6', 0.07, 0.22),
    ...delayed(0.14, chime('E6', 0, 0.5, 0.3)),
  ],
  move: [glide('triangle', 740, 880, 0.07, 0.55)],
  confirm: [...run('square', 'G5 D6', 0.06, 0.2), ...run('sine', 'G4 D5', 0.06, 0.4)],
  back: run('triangle', 'D5 G4', 0.07, 0.55),
  deny: [...chord('sawtooth', 'C3 C#3', 0.14, 0.35), ...chord('sawtooth', 'A2 A#2', 0.25, 0.35, 0.13)],
  hurry: [glide('square', 1245, 1245, 0.09, 0.25), glide('sine', 622, 622, 0.12, 0.35)],
  chosen: [...run('square', 'C5 E5 G5 C6', 0.045, 0.2), ...chord('triangle', 'C5 G5 E6', 0.7, 0.25, 0.18)],
  pause: chime('A5 F5 D5', 0.07, 0.35, 0.35),
  win: [
    ...run('sawtooth', 'G4 C5 E5 G5 E5 G5', 0.11, 0.3),
    ...chord('sawtooth', 'F4 A4 C5 A5', 0.4, 0.17, 0.66),
    ...chord('sawtooth', 'G4 B4 D5 B5', 0.4, 0.17, 0.99),
    ...chord('sawtooth', 'C3 G4 C5 E5 C6', 1.5, 0.16, 1.32),
    glide('noise', 7000, 5000, 1.3, 0.2, 1.32),
  ],
  lose: [...run('triangle', 'A4 F4 G4 D4', 0.2, 0.55), glide('sawtooth', 165, 139, 0.9, 0.25, 0.8)],
  record: [...chime('C6 E6 G6 D6 F#6 A6 E6 G#6 B6', 0.07, 0.4, 0.25), ...chord('triangle', 'E5 B5 E6', 1, 0.2, 0.63)],
  'game-over': [
    ...chord('triangle', 'F3 A4 C5 F5', 0.6, 0.2),
    ...chord('triangle', 'F3 G#4 C5 D5', 0.6, 0.2, 0.4),
    ...chord('triangle', 'C3 G4 C5 E5', 1.4, 0.2, 0.8),
  ],
};
