import { isIP } from 'node:net';
import { Command } from '@commander-js/extra-typings';
import { codeOf } from '../../kiosk/disk/durable.ts';
import { Discovery, lanAddresses, rankOf } from '../../kiosk/link/discovery.ts';
import { Secret } from '../../kiosk/link/secret.ts';
import { listenOn, stopSignal } from '../../kiosk/serving.ts';
import { InputError } from '../base/errors.ts';
import { LINK_PORT } from '../link/settings.ts';
import { numberOption } from './command.ts';
import { checkedCode, codeOption } from './link-options.ts';
import { print } from './output.ts';

const REFRESH_MS = 5000;

const HELP = `
Machines join with --link URL --code CODE. A path on the URL names a room, such as ws://example.org:${LINK_PORT}/hall-2,
and each room takes eight machines. Cabinets on the same network find the room with no name by themselves.

It speaks no TLS. On the internet, leave it on 127.0.0.1 behind a proxy that does, and add --proxied. With Caddy:
  caddy reverse-proxy --from example.org --to 127.0.0.1:${LINK_PORT}
Machines then join wss://example.org/. docs/linking.md has more.`;

const isWildcard = (host: string) => host === '0.0.0.0' || host === '::';

function check({ host, redis, publicAddress }: { host: string; redis?: string; publicAddress?: string }): void {
  if (!isIP(host) && host !== 'localhost') throw new InputError(`--host: expected an IP address, got "${host}"`);
  if (redis !== undefined && !(/^rediss?:\/\/./.test(redis) && URL.canParse(redis))) {
    throw new InputError('--redis: expected a URL such as redis://127.0.0.1:6379');
  }
  if (publicAddress !== undefined && !/^[\w.:[\]-]+(\/[\w-]+)*$/.test(publicAddress)) {
    throw new InputError(`--public-address: expected HOST[:PORT][/PATH], got "${publicAddress}"`);
  }
  if (redis !== undefined && publicAddress === undefined && isWildcard(host)) {
    throw new InputError('--public-address: with --redis, say where machines reach this process');
  }
}

export const command = new Command('link')
  .description('Serves rooms for linked cabinets, with no game of its own')
  .addOption(codeOption('What a machine must know to join'))
  .option('--host <ADDRESS>', 'Where to listen: 0.0.0.0 is every network', '127.0.0.1')
  .addOption(numberOption('--port <N>', `Or 0 for any (default: ${LINK_PORT}, if it is free)`, 0, 65535))
  .option('--redis <URL>', 'Share rooms with the other processes that use this Redis')
  .option('--public-address <HOST>', 'Where machines reach this very process, if not at --host and --port')
  .option('--proxied', 'Trust X-Forwarded-For, so that one guesser does not lock out all behind a proxy')
  .addHelpText('after', HELP)
  .action(async ({ code, port, ...options }) => {
    const secret = new Secret(checkedCode(code));
    check(options);
    const { host } = options;
    const stopped = stopSignal();
    const { startLinkServer } = await import('../../kiosk/link/colyseus/server.ts');
    const start = (port: number) => startLinkServer({ ...options, secret, port, log: console.error });
    const server = await listenOn(port, LINK_PORT, start).catch((error) => {
      throw codeOf(error) === 'EADDRNOTAVAIL' ? new InputError(`--host: this machine has no address ${host}`) : error;
    });
    const url = new URL(server.url);
    const served = () => lanAddresses().filter((address) => isWildcard(host) || address === host);
    if (isWildcard(host)) url.hostname = served().at(0) ?? '127.0.0.1';
    await print(url.origin);
    if (/^(127\.|::1$|localhost)/.test(host))
      console.error('Only this machine can reach it. For others, add --host 0.0.0.0.');
    const discovery = new Discovery({ rank: rankOf(0), port: Number(url.port || 80) }, served);
    discovery.refresh();
    const refreshing = setInterval(() => discovery.refresh(), REFRESH_MS);
    await stopped;
    clearInterval(refreshing);
    discovery.close();
    await server.close();
  });
