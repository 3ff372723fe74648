import type { InputFrame } from '../input/actions.ts';
import type { CupStanding } from '../race/cup.ts';
import type { Result } from '../race/view.ts';
import type { Track } from '../track/track.ts';
import type { GameMode } from './scores.ts';
import type { AttractScreen } from './screens/attract.ts';
import type { ContinueScreen } from './screens/continue.ts';
import type { InitialsScreen } from './screens/initials.ts';
import type { JoinScreen } from './screens/join.ts';
import type { KartScreen } from './screens/kart.ts';
import type { LabScreen } from './screens/lab.ts';
import type { LoadingScreen } from './screens/loading.ts';
import type { OperatorScreen } from './screens/operator.ts';
import type { PauseScreen } from './screens/pause.ts';
import type { RaceScreen } from './screens/race.ts';
import type { TableScreen } from './screens/results.ts';
import type { VoteScreen } from './screens/vote.ts';
import type { WaitingScreen } from './screens/waiting.ts';

export type ModeScreen = VoteScreen<'mode', GameMode>;
export type TrackScreen = VoteScreen<'track', Track>;
export type ResultsScreen = TableScreen<'results', Result>;
export type StandingsScreen = TableScreen<'standings', CupStanding>;

/** A screen's `tick` returns `undefined` while it lasts, and then its outcome. */
export type Screen =
  | AttractScreen
  | JoinScreen
  | KartScreen
  | WaitingScreen
  | ModeScreen
  | TrackScreen
  | LoadingScreen
  | RaceScreen
  | PauseScreen
  | ResultsScreen
  | StandingsScreen
  | InitialsScreen
  | ContinueScreen
  | OperatorScreen
  | LabScreen;

/** A run of screens, written as straight-line code: it yields the screen to show, and is resumed once a tick. */
export type Flow<Outcome> = Generator<Screen, Outcome, InputFrame>;

/** Shows a screen until it ends. */
export function* show<Outcome>(screen: Screen & { tick(frame: InputFrame): Outcome | undefined }): Flow<Outcome> {
  for (;;) {
    const outcome = screen.tick(yield screen);
    if (outcome !== undefined) return outcome as Outcome;
  }
}
