import { installSteps } from '../../kiosk/install/install.ts';
import { CABINET_DATA, PACKAGES } from '../../kiosk/install/layout.ts';
import { carryOut } from '../../kiosk/install/plan.ts';
import { packageRoot } from '../../kiosk/package-root.ts';
import type { Command } from './command.ts';
import { SYSTEM_USAGE, systemOptions } from './system-options.ts';

export const command: Command = {
  summary: 'Makes this Linux PC boot into the game',
  usage: `
Usage: pileup install [OPTIONS]

${SYSTEM_USAGE}

Run it as root. It lists its changes and asks before making them. Run it again to update the game.`,

  async run(args) {
    const { machine, ...how } = systemOptions('install', args);
    const steps = installSteps(machine, { folder: packageRoot(), node: process.execPath });
    if (!(await carryOut(steps, machine.host, how))) return 0;
    const next = machine.root ? `That system also needs these packages: ${PACKAGES.join(' ')}` : 'Reboot to play';
    console.log(`Installed. Settings and scores will be in ${CABINET_DATA}. ${next}.`);
    return 0;
  },
};
