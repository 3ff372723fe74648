import type { Random } from '../base/random.ts';
import type { Lab } from '../lab/lab.ts';
import type { Link } from '../link/link.ts';
import type { LinkedRace } from '../link/race/linked-race.ts';
import type { Race } from '../race/race.ts';
import type { RaceOptions } from '../race/setup.ts';
import type { Backdrop } from './backdrop.ts';
import type { Cabinet } from './cabinet.ts';
import type { UiCue } from './cues.ts';
import type { FieldGovernor } from './field-governor.ts';
import type { Overrides } from './game.ts';

/** What every screen can reach. */
export interface ScreenContext {
  readonly cabinet: Cabinet;
  readonly backdrop: Backdrop;
  readonly field: FieldGovernor;
  readonly random: Random;
  readonly link?: Link;
  cue(cue: UiCue): void;
  createRace(options: RaceOptions): Promise<Race>;
  openLab(overrides: Overrides): Promise<Lab>;
  /** Steps a race, and passes on what happened in it. */
  stepRace(race: Race, actions?: Parameters<Race['step']>[0], linked?: LinkedRace | null): void;
}
