// The programs that a fresh clone needs beyond npm's packages. `npm start`, `npm test` and `npm run soak` call this.
import { browserAdvice, findBrowser } from './browser/find.ts';
import { aptInstall, isDebian } from './debian.ts';
import { findProgram, type Host, thisHost } from './host.ts';

type Purpose = 'play' | 'test' | 'soak';

interface Prerequisite {
  readonly name: string;
  /** Debian's. */
  readonly packages: readonly string[];
  readonly advice: string;
}

const LIBRARY_FOLDERS = ['/usr/lib/x86_64-linux-gnu', '/usr/lib/aarch64-linux-gnu', '/usr/lib64', '/usr/lib'];

/**
 * The soak runs the real launcher on a virtual display and sound card, the cabinet's own command line under its
 * compositor, and links on Redis and between network namespaces.
 */
const SOAK_PROGRAMS = {
  Xvfb: 'xvfb',
  aplay: 'alsa-utils',
  cage: 'cage',
  Xwayland: 'xwayland',
  'systemd-analyze': 'systemd',
  'redis-server': 'redis-server',
  socat: 'socat',
  ip: 'iproute2',
};

/** Dawn reaches every adapter on Linux, the software ones too, through this library. */
function hasVulkanLoader(host: Host): boolean {
  const folders = [...LIBRARY_FOLDERS, ...(host.env.LD_LIBRARY_PATH?.split(':') ?? [])];
  return host.platform !== 'linux' || folders.some((folder) => host.list(folder).includes('libvulkan.so.1'));
}

function missing(purpose: Purpose, host: Host): Prerequisite[] {
  const found: Prerequisite[] = [];
  if (!findBrowser(host)) {
    found.push({ name: 'Chromium', packages: ['chromium', 'chromium-sandbox'], advice: browserAdvice(host) });
  }
  // A browser that is already there needs nothing more to play.
  if (!hasVulkanLoader(host) && (purpose !== 'play' || found.length > 0)) {
    const advice = 'Install the Vulkan loader (its package is libvulkan1, vulkan-loader or vulkan-icd-loader).';
    found.push({ name: 'the Vulkan loader', packages: ['libvulkan1'], advice });
  }
  for (const [name, from] of Object.entries(purpose === 'soak' && host.platform === 'linux' ? SOAK_PROGRAMS : {})) {
    if (!findProgram(name, host)) found.push({ name, packages: [from], advice: `Install ${name}.` });
  }
  return found;
}

/** Installs what is missing on Debian, and elsewhere says what to install. Resolves to whether all is there. */
export async function ensurePrerequisites(purpose: Purpose, host = thisHost, say = console.error): Promise<boolean> {
  const needed = missing(purpose, host);
  if (needed.length === 0) return true;
  const names = new Intl.ListFormat('en').format(needed.map(({ name }) => name));
  if (!isDebian(host)) {
    say(`Pileup needs ${names}. ${needed.map(({ advice }) => advice).join(' ')}`);
    return false;
  }
  const packages = needed.flatMap((prerequisite) => prerequisite.packages);
  const command = `apt-get install ${packages.join(' ')}`;
  const question = `Pileup needs ${names}. Run "sudo ${command}"?`;
  if (host.isRoot || (findProgram('sudo', host) && (await host.confirm(question)))) {
    say(`Installing ${names}...`);
    if (aptInstall(packages, host) && missing(purpose, host).length === 0) return true;
  }
  say(`Pileup needs ${names}. As root, run: ${command}`);
  return false;
}
