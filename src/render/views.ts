/** A part of the screen, in fractions of its width and height from the top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const MAX_VIEWS = 4;

/** Wider than this, two views stand side by side; otherwise one above the other. */
const SIDE_BY_SIDE = 1.5;
/** Beyond this either way, four views make one row or one column. */
const IN_LINE = 4;

/** Where each of one to four views lies, in reading order. Three views take three of four cells. */
export function splitScreen(views: number, aspect: number): Rect[] {
  let columns = 1;
  if (views === 2) columns = aspect > SIDE_BY_SIDE ? 2 : 1;
  if (views > 2) columns = aspect > IN_LINE ? 4 : aspect < 2 / IN_LINE ? 1 : 2;
  const rows = (views > 2 ? MAX_VIEWS : views) / columns;
  return Array.from({ length: views }, (_, i) => ({
    x: (i % columns) / columns,
    y: Math.floor(i / columns) / rows,
    width: 1 / columns,
    height: 1 / rows,
  }));
}
