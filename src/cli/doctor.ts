import { chosenBrowser } from '../../kiosk/browser/find.ts';
import { dataFolder } from '../../kiosk/data-folder.ts';
import { cabinetFindings, isCabinet } from '../../kiosk/doctor/cabinet.ts';
import { controllerFindings } from '../../kiosk/doctor/controllers.ts';
import { dataFindings } from '../../kiosk/doctor/data.ts';
import { about, findingText } from '../../kiosk/doctor/finding.ts';
import { graphicsFindings } from '../../kiosk/doctor/graphics.ts';
import { thisHost } from '../../kiosk/host.ts';
import { CABINET_DATA } from '../../kiosk/install/layout.ts';
import { type Command, parseOptions } from './command.ts';
import { STORED_FORMATS } from './stored-formats.ts';
import { installedTracks } from './tracks.ts';

const OPTIONS = { browser: { type: 'string' }, 'data-dir': { type: 'string' } } as const;
const TRACK_FIX = 'Correct it. Until then it is left out of the menu.';

export const command: Command = {
  summary: 'Checks the browser, the adapter, the controllers and the data folder',
  usage: `
Usage: pileup doctor [OPTIONS]

  --browser PATH   The browser to check
  --data-dir DIR   The data folder to check (on a cabinet, ${CABINET_DATA})

It changes nothing, gives a fix for each problem, and exits 1 if one of them would stop the game.
On a cabinet, run it as root.`,

  async run(args) {
    const { values } = parseOptions(args, OPTIONS);
    const folder = dataFolder(values['data-dir'] ?? (isCabinet(thisHost) ? CABINET_DATA : undefined));
    const findings = [
      ...(await graphicsFindings(chosenBrowser(values.browser), thisHost)),
      ...controllerFindings(thisHost),
      ...dataFindings(folder, STORED_FORMATS, thisHost),
      ...installedTracks(folder).refused.map((cause) => about('tracks').warning(cause, TRACK_FIX)),
      ...cabinetFindings(thisHost),
    ];
    console.log(findings.map(findingText).join('\n'));
    return findings.some(({ level }) => level === 'problem') ? 1 : 0;
  },
};
