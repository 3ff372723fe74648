import { dataFolder, refuseOthersFolder } from '../../kiosk/data-folder.ts';
import { CABINET_DATA } from '../../kiosk/install/layout.ts';
import { DEFAULT_PORT, play, serve } from '../../kiosk/launcher.ts';
import { InputError } from '../base/errors.ts';
import { browserCommand, browserOrNote } from './browser-options.ts';
import { codeOption, linkOption, wishOf } from './link-options.ts';

export const command = browserCommand('play', 'the game', `${DEFAULT_PORT}`)
  .description('Serves the game on this machine and opens it full screen')
  .option('--windowed', 'Open a window, not the full screen')
  .option('--track <NAME|FILE>', 'Go straight to a race on this track')
  .addOption(linkOption('Race against the machines in this room, whatever the settings say'))
  .addOption(codeOption())
  .addHelpText(
    'after',
    `
A browser that crashes or hangs is restarted. To stop, close its window (Alt+F4, or Cmd+Q on a Mac), choose Exit in
the operator menu (F2), or press Ctrl+C here.`,
  )
  .action(async ({ windowed = false, software = false, port, ...given }) => {
    const link = wishOf(given);
    if (link && given.track !== undefined) throw new InputError('--track: in a linked game the players vote for one');
    const folder = dataFolder(given.dataDir);
    if (given.dataDir === undefined && folder === CABINET_DATA) refuseOthersFolder(CABINET_DATA);
    // Only on demand, since a cabinet's copy of this command lacks the packages that read a track.
    const track =
      given.track === undefined ? undefined : (await import('./tracks.ts')).trackToPlay(given.track, given.dataDir);
    const options = { windowed, software, port, folder, track, link };
    const { browser, note } = browserOrNote('the game', given);
    await (browser === undefined ? serve(options, note) : play(options, browser));
  });
