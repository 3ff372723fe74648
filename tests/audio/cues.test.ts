import { describe, expect, it } from 'vitest';
import { shotsOf } from '../../src/audio/cue-sounds.ts';
import { Ears } from '../../src/audio/ears.ts';
import { RACE_SOUNDS } from '../../src/audio/race-sounds.ts';
import { rumbles } from '../../src/audio/rumble.ts';
import { stagedRace } from './staged-race.ts';

describe('who hears a cue', () => {
  const race = stagedRace({ karts: 40, seats: 2 });
  const shots = (cue) => shotsOf({ point: race.racers[cue.kart].state.position, ...cue }, race, new Ears(race));

  it('keeps a rival’s pickups and laps to itself', () => {
    expect(['pickup', 'lap', 'finish', 'warn'].flatMap((type) => shots({ type, kart: 2 }))).toEqual([]);
  });

  it('puts each player’s sounds on their side of the screen', () => {
    expect([0, 1].map((kart) => Math.sign(shots({ type: 'pickup', kart })[0].pan))).toEqual([-1, 1]);
  });

  it('fades a far hit, but tells whoever landed it', () => {
    const [hit, scored] = shots({ type: 'hit', kart: 39, by: 1 });
    expect(hit.gain).toBeLessThan(0.01);
    expect(scored.sound).toBe(RACE_SOUNDS.scored);
  });

  it('listens from the leader when nobody plays', () => {
    const empty = stagedRace({ karts: 3, seats: 0 });
    expect(new Ears({ ...empty, standings: empty.racers.toReversed() }).listeners[0].kart).toBe(2);
  });
});

describe('rumble', () => {
  const felt = (cues, change = () => {}) => {
    const race = { ...stagedRace({ karts: 8, seats: 4 }), cues };
    change(race);
    return rumbles(race);
  };

  it('gives only the player concerned the strongest of their cues', () => {
    const cues = [
      { type: 'pickup', kart: 2 },
      { type: 'hit', kart: 2 },
      { type: 'hit', kart: 6 },
    ];
    expect(felt(cues)).toEqual([{ seat: 2, strong: 1, weak: 1, seconds: 0.5 }]);
    expect(felt(cues, ({ racers }) => Object.assign(racers[2], { autopilot: true }))).toEqual([]);
  });

  it('fades a blast with distance', () => {
    const forces = felt([{ type: 'blast', kart: -1, point: [0, 0, 0], radius: 5 }]).map(({ strong }) => strong);
    expect(forces).toEqual([1, 0.6, 0.2].map((force) => expect.closeTo(force)));
  });

  it('tells a wall from litter, and buzzes on a verge', () => {
    const [wall, litter] = felt(['rubber', 'body'].map((tag, kart) => ({ type: 'impact', kart, tag, speed: 18 })));
    expect([wall.strong, litter.strong]).toEqual([1, 0]);
    const onVerge = ({ racers }) => Object.assign(racers[3], { surface: 'verge' }).state;
    expect(felt([], (race) => Object.assign(onVerge(race), { speed: 10 }))).toMatchObject([{ seat: 3 }]);
  });
});
