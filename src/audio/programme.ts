import type { ScreenName } from '../arcade/cues.ts';
import type { RaceView } from '../race/view.ts';
import type { Playing } from './music/player.ts';

/** Seconds left in a timed round at which the music speeds up. */
const CLOSING_SECONDS = 30;

/** What should be heard on a screen. */
export interface Programme {
  music: Playing | null;
  /** 0 to 1, before the operator's volumes. */
  musicLevel: number;
  raceLevel: number;
}

function isClosing({ setup, racers, timeLeft }: RaceView): boolean {
  if (setup.mode === 'pileup') return timeLeft !== null && timeLeft <= CLOSING_SECONDS;
  return setup.laps > 1 && racers.some(({ seat, lap }) => seat !== null && lap === setup.laps);
}

export function programmeOf(screen: ScreenName, race: RaceView | null): Programme {
  switch (screen) {
    case 'attract':
      return { music: { song: 'attract' }, musicLevel: 1, raceLevel: 0.35 };
    case 'race':
    case 'pause': {
      const racing = race?.phase === 'racing';
      const music = racing ? { song: race.setup.track.theme.name, fast: isClosing(race) } : null;
      return screen === 'race' ? { music, musicLevel: 1, raceLevel: 1 } : { music, musicLevel: 0.25, raceLevel: 0 };
    }
    case 'results':
    case 'standings':
      return { music: { song: 'attract' }, musicLevel: 0.9, raceLevel: 0.2 };
    case 'stress':
      return { music: null, musicLevel: 0, raceLevel: 0.7 };
    case 'operator':
      return { music: null, musicLevel: 1, raceLevel: 0 };
    default:
      return { music: { song: 'attract', backing: true }, musicLevel: 0.9, raceLevel: 0 };
  }
}
