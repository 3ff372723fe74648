import { Random } from '../base/random.ts';
import { samples, toBuffer } from './dsp.ts';
import { glide } from './phrases.ts';
import { renderSound } from './tones.ts';

const LOOP_SECONDS = 1.7;
const RATTLE_KNOCKS = 110;

function loop(context: BaseAudioContext, data: Float32Array): AudioBufferSourceNode {
  const source = context.createBufferSource();
  source.buffer = toBuffer(context, data);
  source.loop = true;
  source.start();
  return source;
}

export function noiseLoop(context: BaseAudioContext): AudioBufferSourceNode {
  const random = new Random(1);
  return loop(
    context,
    Float32Array.from({ length: samples(LOOP_SECONDS) }, () => random.between(-1, 1)),
  );
}

/** A crowd of small knocks, which stands for all the impacts that get no sound of their own. */
export function rattleLoop(context: BaseAudioContext): AudioBufferSourceNode {
  const random = new Random(2);
  const knocks = Array.from({ length: RATTLE_KNOCKS }, (_, i) => {
    const pitch = 170 * 2 ** random.between(0, 2.6);
    const at = ((i + random.next()) * LOOP_SECONDS) / RATTLE_KNOCKS;
    const gain = random.between(0.15, 0.55);
    return [
      glide('triangle', pitch, pitch * 0.7, 0.06, gain, at),
      glide('noise', pitch * 4, pitch * 3, 0.025, gain / 2, at),
    ];
  });
  const whole = renderSound(knocks.flat());
  // What rings on past the end wraps round to the start.
  const data = whole.slice(0, samples(LOOP_SECONDS));
  for (let i = data.length; i < whole.length; i++) data[i - data.length] += whole[i];
  return loop(context, data);
}
