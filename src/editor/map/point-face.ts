import { svg } from 'lit-html';
import type { Grip } from '../model/grips.ts';
import type { Pixel } from './camera.ts';

/** Pixels that a point needs from the next, for its number to fit. */
const ROOM = 17;

/** Those of these points that are too near another on the screen to be more than a dot. */
export function crowdedOf(points: readonly Grip[], pixelOf: (grip: Grip) => Pixel): Set<Grip> {
  const pixels = points.map(pixelOf);
  const near = ([x, y]: Pixel, other?: Pixel) => other && Math.hypot(other[0] - x, other[1] - y) < ROOM;
  return new Set(points.filter((_, i) => near(pixels[i], pixels[i - 1]) || near(pixels[i], pixels[i + 1])));
}

export const pointFace = ({ entry }: Grip, dot: boolean) =>
  svg`<circle class="point ${entry[0]}" r=${dot ? 4 : 9} /><text>${dot ? '' : entry.at(-1)}</text>`;
