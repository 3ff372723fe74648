/** What the cabinet shows. `snapshot().screen` is one of these. */
export type ScreenName =
  | 'attract'
  | 'join'
  | 'kart'
  | 'waiting'
  | 'mode'
  | 'track'
  | 'loading'
  | 'race'
  | 'pause'
  | 'results'
  | 'standings'
  | 'initials'
  | 'continue'
  | 'operator'
  | 'stress';

/** Something that happened on a screen and should be heard. The race has its own events. */
export type UiCue =
  | 'coin'
  | 'join'
  /** A highlight moved. */
  | 'move'
  | 'confirm'
  | 'back'
  /** A press that cannot be granted, such as joining without credit. */
  | 'deny'
  /** Each of a screen's last five seconds. */
  | 'hurry'
  /** The vote has picked its winner. */
  | 'chosen'
  | 'pause'
  /** A player at this cabinet is on the podium, or none is. */
  | 'win'
  | 'lose'
  /** A time or score has entered a table. */
  | 'record'
  | 'game-over';
