import type { MapCamera } from './camera.ts';
import type { MapLayer } from './layers.ts';

/** Metres between the grid's lines: the first that leaves this many pixels. */
const GRID = { pitches: [5, 10, 50, 100, 500], pixels: 44 };

/** In pixels: the outline that closes the hairlines between a floor's layers. */
const SEAM = 0.7;

function drawGrid(context: CanvasRenderingContext2D, camera: MapCamera): void {
  const { width, height, scale } = camera;
  const pitch = GRID.pitches.find((metres) => metres * scale >= GRID.pixels) ?? 1000;
  const [first, last] = [camera.toWorld([0, 0]), camera.toWorld([width, height])];
  context.font = '10px Rubik, sans-serif';
  for (const axis of [0, 2]) {
    for (let metres = Math.ceil(first[axis] / pitch) * pitch; metres < last[axis]; metres += pitch) {
      const [x, y] = camera.toScreen([metres, 0, metres]).map(Math.round);
      context.fillStyle = metres === 0 ? '#b9aef044' : '#b9aef018';
      if (axis === 0) context.fillRect(x, 0, 1, height);
      else context.fillRect(0, y, width, 1);
      context.fillStyle = '#b9aef099';
      context.fillText(`${metres}`, axis === 0 ? x + 3 : 3, axis === 0 ? 11 : y - 3);
    }
  }
}

/** Paints a grid of metres, and the track over it. */
export function drawGround(canvas: HTMLCanvasElement, camera: MapCamera, layers: readonly MapLayer[]): void {
  const { width, height, scale } = camera;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  drawGrid(context, camera);
  context.translate(...camera.toScreen([0, 0, 0]));
  context.scale(scale, scale);
  for (const { path, color, stroke, dashes = [], seamless } of layers) {
    Object.assign(context, {
      fillStyle: color,
      strokeStyle: color,
      lineWidth: (stroke ?? SEAM) / scale,
      lineJoin: 'bevel',
    });
    context.setLineDash(dashes.map((pixels) => pixels / scale));
    if (!stroke) context.fill(path);
    if (stroke || seamless) context.stroke(path);
  }
}
