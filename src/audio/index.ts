import { type Audio, SoundStage } from './sound-stage.ts';

export type { Audio };

const IDLE_MS = 100;

const SILENCE: Audio = { update() {}, raceCues() {}, play() {}, test() {} };

/** Sound for the life of the page. Where the browser has none to give, the game plays on in silence. */
export function startAudio(window: Window & typeof globalThis): Audio {
  let context: AudioContext;
  try {
    context = new window.AudioContext();
  } catch {
    return SILENCE;
  }
  const stage = new SoundStage(context);
  // Outside a kiosk the browser holds sound back until a key, a click or a pad's button has been pressed.
  let waking = false;
  const wake = () => {
    if (context.state === 'running' || waking || window.navigator.userActivation?.hasBeenActive === false) return;
    waking = true;
    window.setTimeout(() => (waking = false), 1000);
    context.resume().catch(() => {});
  };
  for (const event of ['keydown', 'pointerup']) window.addEventListener(event, wake, { capture: true });
  window.setInterval(() => (context.state === 'running' ? stage.idle() : wake()), IDLE_MS);
  // While it is held back its clock stands still, and whatever was played would all sound at once later.
  const whenRunning =
    <Values extends unknown[]>(call: (...values: Values) => void) =>
    (...values: Values) => {
      if (context.state === 'running') call.apply(stage, values);
    };
  return {
    update: whenRunning(stage.update),
    raceCues: whenRunning(stage.raceCues),
    play: whenRunning(stage.play),
    test: (test) => stage.test(test),
  };
}
