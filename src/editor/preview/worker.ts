// Builds and draws the 3D view, so that the map never waits for it. It draws only when something has changed.
import { messageOf } from '../../base/errors.ts';
import { openBrowserGpu } from '../../page/open-gpu.ts';
import { createRenderer } from '../../render/renderer.ts';
import type { Stage } from '../../render/stage.ts';
import type { PreviewNews, PreviewOrder, PreviewScene } from './messages.ts';
import { previewStage } from './stage.ts';

type Picture = Extract<PreviewOrder, { scene: unknown }>;

let wanted: Picture | undefined;
let wake = () => {};

const tell = (news: PreviewNews) => postMessage(news);
const complain = (error: unknown) => tell({ failure: messageOf(error) });

async function nextOrder(): Promise<Picture> {
  while (!wanted) {
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
  }
  const order = wanted;
  wanted = undefined;
  return order;
}

async function run({ canvas, quality }: Extract<PreviewOrder, { canvas: unknown }>): Promise<never> {
  const gpu = await openBrowserGpu();
  const format = navigator.gpu.getPreferredCanvasFormat();
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('The canvas cannot be drawn on with WebGPU');
  context.configure({ device: gpu.device, format, alphaMode: 'opaque' });
  const renderer = await createRenderer(gpu, { format, quality });
  let shown: { scene: PreviewScene; stage: Stage } | undefined;
  const draw = async ({ scene, shot: { width, height, eye, target } }: Picture) => {
    if (scene.text !== shown?.scene.text || (shown.scene.rough && !scene.rough)) {
      const stage = await previewStage(scene);
      await renderer.load(stage);
      shown?.stage.world?.destroy();
      shown = { scene, stage };
    }
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const views = [{ kind: 'fixed', eye, target }] as const;
    renderer.draw(context.getCurrentTexture().createView(), { width, height, views, seconds: 0 });
    await gpu.device.queue.onSubmittedWorkDone();
    gpu.check();
    tell({ shown: shown.scene });
  };
  // A track that cannot be drawn costs only its own picture.
  for (;;) await draw(await nextOrder()).catch(complain);
}

addEventListener('message', ({ data }: MessageEvent<PreviewOrder>) => {
  if ('canvas' in data) run(data).catch(complain);
  else wanted = data;
  wake();
});
