import { axisAngle, zero } from '../base/vector.ts';
import { ROSTER } from '../race/roster.ts';
import type { Frame } from './api.ts';
import { capture } from './capture.ts';
import type { MakePainter } from './painter.ts';
import { Recorder } from './passes/recorder.ts';
import { Show } from './show.ts';
import { DAYLIGHT, emptyStage } from './stage.ts';

const STUDIO = { ...DAYLIGHT, sunDirection: [-0.35, 0.7, 0.6], zenith: 0x8fb4f0 };

/** The same picture over black and over white gives each pixel's opacity, and from that its own colour. */
function matte(onBlack: Uint8ClampedArray<ArrayBuffer>, onWhite: Uint8ClampedArray): Uint8ClampedArray<ArrayBuffer> {
  for (let at = 0; at < onBlack.length; at += 4) {
    const opacity = 255 - (onWhite[at + 1] - onBlack[at + 1]);
    for (let channel = 0; channel < 3; channel++) onBlack[at + channel] *= 255 / Math.max(opacity, 1);
    onBlack[at + 3] = opacity;
  }
  return onBlack;
}

/** Each kart from the front quarter, on a clear ground. */
export async function drawPortraits(
  device: GPUDevice,
  paint: MakePainter,
  { width, height, format }: { width: number; height: number; format: GPUTextureFormat },
): Promise<Uint8ClampedArray<ArrayBuffer>[]> {
  let model = 0;
  const figures = () => [{ look: { model }, position: zero(), orientation: axisAngle([0, 1, 0], -0.68), steer: -0.5 }];
  const show = new Show(paint({ ...emptyStage(STUDIO), figures }));
  const frame: Frame = {
    width,
    height,
    seconds: 0,
    views: [{ kind: 'fixed', eye: [0, 2.9, 7], target: [0, 0.82, 0], fov: 22.5 }],
  };
  const over = (grey: number) =>
    capture(device, { ...frame, format }, (target) => {
      const recorder = new Recorder(device);
      show.record(recorder, target, frame, 1, [grey, grey, grey, 1]);
      recorder.submit();
    });
  try {
    // Each capture is submitted as it is asked for, so that all wait for the GPU together.
    return await Promise.all(
      ROSTER.map(async ({ index }) => {
        model = index;
        const [onBlack, onWhite] = await Promise.all([over(0), over(1)]);
        return matte(onBlack, onWhite);
      }),
    );
  } finally {
    show.painter.destroy();
  }
}
