import { messageOf } from '../../base/errors.ts';
import type { PowerAction } from '../operator-host.ts';
import { PRICING_NAMES } from '../pricing.ts';
import { booksPage } from './books-pages.ts';
import { controlsPage, reseatRow } from './controls-page.ts';
import { faultLogRow, problemsRow, serviceRow } from './fault-pages.ts';
import { gpuCheckPage } from './gpu-check-page.ts';
import { linkRow } from './link-page.ts';
import { askFirst, listPage, type MenuRow } from './list-page.ts';
import type { Desk, Page } from './page.ts';
import { pinPage } from './pin-page.ts';
import { hasTwins } from './reseat-page.ts';
import { resetsPage } from './resets-page.ts';
import { SETTING_ROWS } from './setting-rows.ts';
import { soundOutputPage } from './sound-output-page.ts';
import { screenTestPage, soundTestPage } from './test-pages.ts';

const POWER: Record<PowerAction, [label: string, question: string]> = {
  exit: ['Exit Pileup', 'The game will close. Credits and scores are kept.'],
  reboot: ['Reboot', 'The computer will restart. Credits and scores are kept.'],
  'shut-down': ['Shut down', 'The computer will switch off. Credits and scores are kept.'],
};

function systemPage(desk: Desk): Page {
  const power = (action: PowerAction) =>
    askFirst(desk, ...POWER[action], () => {
      desk.say(`${POWER[action][0]}: under way.`);
      desk.host.power(action).catch((error) => desk.say(`${POWER[action][0]} failed: ${messageOf(error)}`, true));
    });
  return listPage(desk, 'System', () => [
    ...desk.host.powerActions.map(power),
    ...desk.host.about().map(([label, value]) => ({ label, value, help: value })),
  ]);
}

export function mainPage(desk: Desk): Page {
  const { host } = desk;
  const section = (label: string, help: string, names: (keyof typeof SETTING_ROWS)[], ...more: MenuRow[]): MenuRow => ({
    label,
    help,
    page: () => listPage(desk, label, () => [...names.map((name) => SETTING_ROWS[name](host)), ...more]),
  });
  const openLab = () => {
    desk.close();
    host.openLab();
  };
  const rows = (): MenuRow[] => [
    ...serviceRow(desk),
    ...problemsRow(desk),
    ...(hasTwins(desk.input) || desk.input.doorOnTwin ? [reseatRow(desk)] : []),
    {
      ...section('Pricing', 'Free play, or prices, coin values, a bonus and a cap.', ['freePlay', ...PRICING_NAMES]),
      value: SETTING_ROWS.freePlay(host).value,
    },
    section('Game', 'Difficulty, laps, the size of the field, and assists.', [
      'difficulty',
      'laps',
      'karts',
      'objects',
      'autoAccelerate',
      'steeringAssist',
    ]),
    section(
      'Sound',
      'Volumes, the output and a speaker test.',
      ['masterVolume', 'musicVolume', 'effectsVolume', 'attractSound'],
      { label: 'Output', help: 'HDMI, USB or the analogue socket.', page: () => soundOutputPage(desk) },
      {
        label: 'Sound test',
        help: 'Each speaker, a sweep, the engine and every tune.',
        page: () => soundTestPage(desk),
      },
    ),
    section('Screen', 'Quality, overscan and test patterns.', ['quality', 'overscan'], {
      label: 'Screen test',
      help: 'A grid for overscan, colour bars, greys, motion and plain colours.',
      page: () => screenTestPage(desk),
    }),
    { label: 'Controls', help: 'Set up and test pads, panels, wheels and coins.', page: () => controlsPage(desk) },
    linkRow(desk),
    { label: 'Books', help: 'The coin meter, takings by day, audits, and their export.', page: () => booksPage(desk) },
    faultLogRow(desk),
    { label: 'Resets', help: 'Credits, scores, audits or settings.', page: () => resetsPage(desk) },
    { label: 'PIN', value: host.settings.pin ? 'Set' : 'None', help: 'Locks this menu.', page: () => pinPage(desk) },
    {
      label: 'GPU check',
      help: 'Whether this GPU gets the physics right, and how fast.',
      page: () => gpuCheckPage(desk),
    },
    { label: 'Stress lab', help: 'See how many objects this machine can take.', run: openLab },
    { label: 'System', help: 'Exit, reboot, shut down, and what this machine is.', page: () => systemPage(desk) },
  ];
  return listPage(desk, 'Operator menu', rows, { exit: 'Back to the game' });
}
