import { renameSync, rmSync } from 'node:fs';
import { APP_FOLDER, BOOT_LINK, SAVED_BOOT_LINK, SERVICE_FILE, SYSTEM_FILES, USER, USERS_FILE } from './layout.ts';
import { bootsIntoGame, commandStep, isThere, type Machine, type Step, under } from './plan.ts';

function bootStep(machine: Machine): Step[] {
  // If someone has chosen another target since, theirs stays.
  if (!bootsIntoGame(machine)) return [];
  const [link, saved] = [under(machine, BOOT_LINK), under(machine, SAVED_BOOT_LINK)];
  const run = () => (isThere(saved) ? renameSync(saved, link) : rmSync(link));
  return [{ says: `Boot as before the install (${link})`, run }];
}

/** Only the user that `install` made: someone's own account may have the same name. */
function userStep(machine: Machine): Step[] {
  const ours = new RegExp(`^${USER}:.*:Pileup cabinet:`, 'm').test(machine.host.read('/etc/passwd') ?? '');
  if (!ours || !isThere(under(machine, USERS_FILE))) return [];
  // The session's last processes linger for a moment, which stops a `userdel` that is not forced.
  return commandStep(machine, `Delete the user ${USER}, but not its files`, ['userdel', '--force', USER]);
}

/** Undoes whatever part of an install is there. The data and the packages stay. */
export function uninstallSteps(machine: Machine): Step[] {
  const paths = [...SYSTEM_FILES.map(({ path }) => path), APP_FOLDER].map((path) => under(machine, path));
  const removals = paths.filter(isThere).map((path) => ({
    says: `Delete ${path}`,
    run: () => rmSync(path, { recursive: true }),
  }));
  const hasService = isThere(under(machine, SERVICE_FILE));
  const systemctl = (says: string, ...args: string[]) =>
    hasService ? commandStep(machine, says, ['systemctl', ...args]) : [];
  return [
    ...systemctl('Stop the game', 'stop', 'pileup.service'),
    ...bootStep(machine),
    ...userStep(machine),
    ...removals,
    ...systemctl('Have systemd forget the units', 'daemon-reload'),
  ];
}
