import type { Host } from './host.ts';

/** Debian or a derivative that shares its packages. Ubuntu and its own derivatives do not: their Chromium is a snap. */
export function isDebian(host: Host): boolean {
  const family =
    host
      .read('/etc/os-release')
      ?.match(/^ID(_LIKE)?=.*$/gm)
      ?.join(' ') ?? '';
  return host.platform === 'linux' && /\bdebian\b/.test(family) && !/\bubuntu\b/.test(family);
}

/** Installs packages, through `sudo` when not root. Returns whether it succeeded. */
export function aptInstall(packages: readonly string[], host: Host): boolean {
  const apt = [...(host.isRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q'];
  // One unreachable source fails the update, and the packages may be in another.
  host.run([...apt, 'update']);
  return host.run([...apt, '-o', 'DPkg::Lock::Timeout=120', 'install', '-y', '--no-install-recommends', ...packages]);
}
