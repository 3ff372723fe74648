import { describe, expect, it } from 'vitest';
import { Gearbox } from '../../src/audio/gearbox.ts';
import { arrange } from '../../src/audio/music/arrange.ts';
import { DRUMS, INSTRUMENTS, renderNotes } from '../../src/audio/music/instruments.ts';
import { harmony, melody, noteNumber, STEPS_A_BAR } from '../../src/audio/music/notation.ts';
import { SONGS } from '../../src/audio/music/songs.ts';
import { programmeOf } from '../../src/audio/programme.ts';
import { KNOCKS, RACE_SOUNDS } from '../../src/audio/race-sounds.ts';
import { renderSound } from '../../src/audio/tones.ts';
import { UI_SOUNDS } from '../../src/audio/ui-sounds.ts';
import { ITEM_KINDS } from '../../src/items/registry.ts';
import { SURFACES } from '../../src/track/surfaces.ts';
import { amplitudeAt, loudest, peak } from './meters.ts';
import { stagedRace } from './staged-race.ts';

describe('sounds', () => {
  const items = ITEM_KINDS.map(({ name, sound }) => [name, sound]);
  const all = [...[UI_SOUNDS, RACE_SOUNDS, KNOCKS, DRUMS].flatMap(Object.entries), ...items];

  it.each(all)('%s is loud enough, within full scale, and ends without a click', (_, sound) => {
    const data = renderSound(sound);
    expect(loudest(data)).toBeGreaterThan(-30);
    expect(peak(data)).toBeLessThan(1);
    expect(Math.abs(data[0]) + Math.abs(data.at(-1))).toBeLessThan(0.002);
  });

  it('has a knock for every surface but the boost pad', () => {
    const tags = Object.values(SURFACES).map(({ tag }) => tag);
    expect(tags.filter((tag) => !KNOCKS[tag])).toEqual(['boost']);
  });

  it('does not alias a high sawtooth into the middle of the range', () => {
    const data = renderSound([{ wave: 'sawtooth', from: 3100, seconds: 0.3, gain: 0.1 }]);
    // The tenth harmonic, 31 kHz, would fold down to 1 kHz.
    expect(amplitudeAt(data, 1000)).toBeLessThan(amplitudeAt(data, 3100) / 300);
  });
});

describe('the gearbox', () => {
  it('climbs in each of four gears and drops at each shift, within the engine’s register', () => {
    const gearbox = new Gearbox();
    const pitches = Array.from({ length: 400 }, (_, i) => gearbox.pitch(i / 10));
    expect(pitches.filter((pitch, i) => pitch < pitches[i - 1])).toHaveLength(3);
    expect(Math.min(...pitches)).toBeGreaterThan(30);
    expect(Math.max(...pitches)).toBeLessThan(900);
  });

  it('does not hunt at a shift point', () => {
    const gearbox = new Gearbox();
    expect([14.1, 13.8, 14.1, 13.5].map((speed) => gearbox.pitch(speed) && gearbox.gear)).toEqual([2, 2, 2, 2]);
  });
});

describe('music', () => {
  it.each(Object.keys(INSTRUMENTS))('%s is in tune', (name) => {
    const data = renderNotes(name, [noteNumber('A4')], 0.2);
    expect(amplitudeAt(data, 440)).toBeGreaterThan(5 * Math.max(amplitudeAt(data, 415), amplitudeAt(data, 466)));
  });

  it.each(Object.entries(SONGS))('%s is well formed, and its tune fits its chords', (_, song) => {
    for (const pattern of [song.bass[1], song.chords[1], song.kick, song.snare, song.hat]) {
      expect(pattern).toHaveLength(STEPS_A_BAR);
    }
    for (const section of [song.verse, song.chorus]) {
      const chords = harmony(section.chords);
      expect([chords.length / STEPS_A_BAR, section.tune.split('|').length]).toEqual([8, 8]);
      const notes = melody(section.tune);
      const fits = ({ step, token }) => chords[step].some((tone) => (tone - noteNumber(token)) % 12 === 0);
      expect(notes.filter(fits).length / notes.length).toBeGreaterThan(0.65);
    }
    const pitched = arrange(song).flatMap((step) => step.flatMap((note) => note.notes ?? []));
    expect(pitched.every((note) => note >= noteNumber('G1') && note <= noteNumber('C7'))).toBe(true);
  });

  it('waits for the start, and speeds up for any human’s last lap or the end of a round', () => {
    const race = stagedRace({ karts: 3, seats: 2, theme: 'alpine' });
    const music = (change) => programmeOf('race', { ...race, ...change }).music;
    expect(music({ phase: 'countdown' })).toBe(null);
    race.racers[2].lap = 3;
    expect(music()).toEqual({ song: 'alpine', fast: false });
    race.racers[1].lap = 3;
    expect(music().fast).toBe(true);
    const setup = { ...race.setup, mode: 'pileup' };
    expect([60, 20].map((timeLeft) => music({ setup, timeLeft }).fast)).toEqual([false, true]);
  });
});
