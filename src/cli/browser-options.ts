// What `play` and `edit` share: each serves a page, and opens a browser on it where it can.
import { Command, Option } from '@commander-js/extra-typings';
import { browserAdvice, chosenBrowser } from '../../kiosk/browser/find.ts';
import { hasDisplay } from '../../kiosk/display.ts';
import { thisHost } from '../../kiosk/host.ts';
import { numberOption } from './command.ts';
import { dataDirOption } from './data-dir.ts';

export const OPEN_IT = 'Open that address in a browser with WebGPU. Ctrl+C stops the server.';

/** `page` is what it serves, such as "the game". */
export function browserCommand(name: string, page: string, usualPort: string) {
  // A flag of its own, `noBrowser`. Commander would make it the negation of `--browser`, and let the later one win.
  const noBrowser = new Option('--no-browser' as '--noBrowser', `Only serve ${page}, and print its address`);
  noBrowser.negate = false;
  return new Command(name)
    .addOption(noBrowser)
    .option('--browser <PATH>', 'The Chrome, Chromium or Edge to start')
    .option('--software', 'Draw on the CPU, with no GPU (slow)')
    .addOption(
      numberOption(
        '--port <N>',
        `The port on 127.0.0.1, or 0 for any (default: ${usualPort}, if it is free)`,
        0,
        65535,
      ),
    )
    .addOption(dataDirOption());
}

/** The browser to start, or else what to tell a user who is to bring their own. */
export function browserOrNote(page: string, given: { browser?: string; noBrowser?: true }) {
  const browser = chosenBrowser(given.browser);
  if (given.noBrowser) return { note: OPEN_IT };
  if (!hasDisplay(thisHost)) return { note: `There is no display, so ${page} is only served. ${OPEN_IT}` };
  if (!browser) return { note: `No Chrome, Chromium or Edge was found. ${browserAdvice(thisHost)} ${OPEN_IT}` };
  return { browser };
}
