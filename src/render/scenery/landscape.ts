import type { Theme } from '../../track/themes.ts';
import type { Finish, Paint } from '../mesh/paint.ts';
import type { Modeller, SceneryModel } from './modeller.ts';
import type { Fence } from './models/fences.ts';

/** A point of the land. `x` and `z` are from the middle of the track. */
export interface LandPoint {
  x: number;
  z: number;
  /** Metres from the nearest wall. */
  away: number;
  /** The height at which the land meets the road. */
  level: number;
  sea: number;
}

/** A model and the radius of the ground that it needs. */
export interface Building {
  model: SceneryModel;
  radius: number;
  /** The building brings its own footing, and may stand in the sea. */
  islet?: boolean;
}

/** A theme's land, and the things that stand at set places around any track. */
export interface Landscape {
  /** Must be `level` where `away` is 0. */
  height(spot: LandPoint): number;
  /** `height` is above the sea; `steepness` is rise over run. */
  ground(palette: Theme['palette'], spot: { x: number; z: number; height: number; steepness: number }): Finish;
  verge: Finish['pattern'];
  /** Whether the sea is drawn. */
  wet?: boolean;
  /** The sea glows. */
  molten?: boolean;
  /** One shape of the skyline, about 1 wide and 1 high, and the size in metres that it is given. */
  skyline: { model: SceneryModel; width: number; height: number };
  /** Large buildings, each put where drivers head straight for it. */
  landmarks: readonly Building[];
  /** Spans the road from -`reach` to `reach`, well above the camera. `count` is how many archways came before. */
  archway(m: Modeller, reach: number, count: number): void;
  /** Small things along the verges. */
  tuft: SceneryModel;
  /** Small things behind the fence, where they may be tall. */
  fringe?: SceneryModel;
  fence: Fence;
  /** Retaining walls and piers. */
  masonry(palette: Theme['palette']): Paint;
}
