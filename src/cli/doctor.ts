import { join } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import { chosenBrowser } from '../../kiosk/browser/find.ts';
import { dataFolder } from '../../kiosk/data-folder.ts';
import { cabinetFindings } from '../../kiosk/doctor/cabinet.ts';
import { controllerFindings } from '../../kiosk/doctor/controllers.ts';
import { dataFindings } from '../../kiosk/doctor/data.ts';
import { about, findingText } from '../../kiosk/doctor/finding.ts';
import { graphicsFindings } from '../../kiosk/doctor/graphics.ts';
import { soundFindings } from '../../kiosk/doctor/sound.ts';
import { orElse, thisHost } from '../../kiosk/host.ts';
import { SETTINGS_FORMAT } from '../arcade/formats.ts';
import { readUserPath } from '../base/user-file-node.ts';
import type { LinkWish } from '../link/settings.ts';
import { fileOf } from '../storage/file-name.ts';
import { withReverses } from '../track/catalog.ts';
import { adapterOption } from './backend.ts';
import { ExitStatus } from './command.ts';
import { dataDirOption } from './data-dir.ts';
import { physicsFindings } from './doctor-physics.ts';
import { codeOption, linkOption, wishOf } from './link-options.ts';
import { print } from './output.ts';
import { STORED_FORMATS } from './stored-formats.ts';
import { installedTracks } from './tracks.ts';

const TRACK_FIX = 'Correct it. Until then it is left out of the menu.';

/** Settings that cannot be read have a finding of their own. */
function storedWish(folder: string): LinkWish | undefined {
  const settings = orElse(() => readUserPath(join(folder, fileOf('settings')), SETTINGS_FORMAT), undefined);
  return settings?.link ? { code: settings.linkCode, address: settings.linkAddress } : undefined;
}

export const command = new Command('doctor')
  .description('Checks the browser, the GPU, the controllers, the sound, the data folder and the link')
  .option('--browser <PATH>', 'The browser to check')
  .addOption(adapterOption())
  .option('--quick', 'Leave out the physics, which takes some seconds')
  .addOption(linkOption('The room to check, in place of the one in the settings'))
  .addOption(codeOption())
  .addOption(dataDirOption())
  .addHelpText(
    'after',
    `
It changes nothing, gives a fix for each problem, and exits 1 if one of them would stop the game or spoil its physics.
On a cabinet, run it as root.`,
  )
  .action(async (options) => {
    const folder = dataFolder(options.dataDir);
    const wish = wishOf(options) ?? storedWish(folder);
    const { tracks, refused } = installedTracks(folder);
    const findings = [
      ...(await graphicsFindings(chosenBrowser(options.browser), thisHost)),
      ...controllerFindings(thisHost),
      ...soundFindings(folder, thisHost),
      ...dataFindings(folder, STORED_FORMATS, thisHost),
      ...refused.map((cause) => about('tracks').warning(cause, TRACK_FIX)),
      ...cabinetFindings(thisHost),
      ...(wish ? await (await import('../../kiosk/doctor/link.ts')).linkFindings(wish, withReverses(tracks)) : []),
    ];
    await print(findings.map(findingText).join('\n'));
    // This comes last, so that a driver that crashes on it leaves the rest told.
    const physics = options.quick ? [] : await physicsFindings(options.adapter);
    for (const finding of physics) await print(findingText(finding));
    if ([...findings, ...physics].some(({ level }) => level === 'problem')) throw new ExitStatus(1);
  });
