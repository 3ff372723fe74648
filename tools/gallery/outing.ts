import type { GameOptions, GamePage } from '../driver/game-page.ts';

/** Takes the picture of this name, if it is wanted. */
export type Shoot = (name: string) => Promise<void>;

/** One visit to the game, and the pictures taken on the way, in order. */
export interface Outing extends Pick<GameOptions, 'pads' | 'files'> {
  pictures: readonly string[];
  /** URL options. */
  query: string;
  /** Ticks to a frame. A picture is taken a frame after it is asked for. */
  turbo: number;
  /** Its pictures show frame times, so the frames between them are drawn too. */
  timed?: boolean;
  play(game: GamePage, shoot: Shoot): Promise<void>;
}
