import { browserAdvice, chosenBrowser } from '../../kiosk/browser/find.ts';
import { dataFolder, defaultDataFolder } from '../../kiosk/data-folder.ts';
import { hasDisplay } from '../../kiosk/display.ts';
import { thisHost } from '../../kiosk/host.ts';
import { DEFAULT_PORT, play, serve } from '../../kiosk/launcher.ts';
import { wholeNumber } from '../base/options.ts';
import { type Command, parseOptions } from './command.ts';

const OPTIONS = {
  windowed: { type: 'boolean', default: false },
  'no-browser': { type: 'boolean', default: false },
  browser: { type: 'string' },
  software: { type: 'boolean', default: false },
  port: { type: 'string' },
  'data-dir': { type: 'string' },
} as const;

const OPEN_IT = 'Open that address in a browser with WebGPU. Ctrl+C stops the server.';

export const command: Command = {
  summary: 'Serves the game on this machine and opens it full screen',
  usage: `
Usage: pileup [play] [OPTIONS]

  --windowed       Open a window, not the full screen
  --no-browser     Only serve the game, and print its address
  --browser PATH   The Chrome, Chromium or Edge to start
  --software       Draw on the CPU, with no GPU (slow)
  --port N         The port on 127.0.0.1 (${DEFAULT_PORT}, or any if that is taken; 0 for any)
  --data-dir DIR   Settings, scores and your tracks (${defaultDataFolder()})

A browser that crashes or hangs is restarted. To stop, close its window (Alt+F4, or Cmd+Q on a Mac), choose Exit in
the operator menu (F2), or press Ctrl+C here.`,

  async run(args) {
    const { values } = parseOptions(args, OPTIONS);
    const port = values.port === undefined ? undefined : wholeNumber('--port', values.port, 0, 65535);
    const options = { ...values, port, folder: dataFolder(values['data-dir']) };
    const browser = chosenBrowser(values.browser);
    if (values['no-browser']) await serve(options, OPEN_IT);
    else if (!hasDisplay(thisHost)) await serve(options, `There is no display, so the game is only served. ${OPEN_IT}`);
    else if (!browser)
      await serve(options, `No Chrome, Chromium or Edge was found. ${browserAdvice(thisHost)} ${OPEN_IT}`);
    else await play(options, browser);
    return 0;
  },
};
