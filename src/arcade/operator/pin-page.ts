import { dial } from './dial.ts';
import { askFirst, listPage } from './list-page.ts';
import type { Desk, Page } from './page.ts';

const LENGTH = 4;
const TRIES = 3;

const dialPin = (desk: Desk, title: () => string, done: (pin: string) => void): Page =>
  dial(desk, { title, start: '0'.repeat(LENGTH), secret: true }, done);

/** Stands in front of `guarded`. */
export function pinGate(desk: Desk, guarded: () => Page): Page {
  let tries = 0;
  return dialPin(
    desk,
    () => 'Enter the PIN',
    (pin) => {
      const passed = pin === desk.host.settings.pin;
      desk.sound.play(passed ? 'confirm' : 'deny');
      if (passed) desk.replace(guarded());
      else if (++tries === TRIES) desk.close();
      else desk.say(`Wrong PIN. ${TRIES - tries} more ${TRIES - tries === 1 ? 'try' : 'tries'}.`, true);
    },
  );
}

async function changePin(desk: Desk, pin: string): Promise<void> {
  const cause = await desk.host.changePin(pin);
  if (cause) desk.say(`Nothing was saved: ${cause}. The PIN has not changed.`, true);
  else desk.say(pin ? 'The PIN is set.' : 'The PIN is removed.');
}

function newPin(desk: Desk): Page {
  let first: string | null = null;
  return dialPin(
    desk,
    () => (first === null ? 'Choose a PIN' : 'Enter it again'),
    (pin) => {
      desk.sound.play(first === null || first === pin ? 'confirm' : 'deny');
      if (first === pin) {
        desk.back();
        changePin(desk, pin);
      } else if (first !== null) desk.say('The two differ. Choose it again.', true);
      first = first === null ? pin : null;
    },
  );
}

export function pinPage(desk: Desk): Page {
  const remove = askFirst(desk, 'Remove the PIN', 'Anyone who holds Start and A will reach this menu.', () =>
    changePin(desk, ''),
  );
  const help = 'If you forget it, stop the game and take "pin" out of settings.json in the data folder.';
  return listPage(desk, 'PIN', () => {
    const { pin } = desk.host.settings;
    return [{ label: pin ? 'Change the PIN' : 'Set a PIN', help, page: () => newPin(desk) }, ...(pin ? [remove] : [])];
  });
}
