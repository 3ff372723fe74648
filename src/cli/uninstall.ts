import { CABINET_DATA } from '../../kiosk/install/layout.ts';
import { carryOut, under } from '../../kiosk/install/plan.ts';
import { uninstallSteps } from '../../kiosk/install/uninstall.ts';
import type { Command } from './command.ts';
import { SYSTEM_USAGE, systemOptions } from './system-options.ts';

export const command: Command = {
  summary: 'Undoes install, keeping the settings and scores',
  usage: `
Usage: pileup uninstall [OPTIONS]

${SYSTEM_USAGE}

Run it as root. The data in ${CABINET_DATA} stays, and so do the system's packages.`,

  async run(args) {
    const { machine, ...how } = systemOptions('uninstall', args);
    const steps = uninstallSteps(machine);
    if (steps.length === 0) console.log('No cabinet is installed here, so there is nothing to undo.');
    else if (await carryOut(steps, machine.host, how)) {
      console.log(`Uninstalled. Settings and scores stay in ${under(machine, CABINET_DATA)}.`);
    }
    return 0;
  },
};
