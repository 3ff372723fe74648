import { join } from 'node:path';
import type { LinkWish } from '../../src/link/settings.ts';
import { DiskBackend } from '../disk/disk-backend.ts';
import { UsbSticks } from '../disk/usb-stick.ts';
import { LinkRelay } from '../link/relay.ts';
import type { Log } from '../log.ts';
import { packageRoot } from '../package-root.ts';
import { type SoundControl, soundRoutes } from '../sound/routes.ts';
import { type Server, serveOnLoopback } from './loopback.ts';
import { kioskRoutes, type Supervisor, storeRoutes, trackRoutes, UNSUPERVISED, usbRoute } from './routes.ts';
import { loadSite } from './site.ts';

export type { Server };

export interface ServerOptions {
  /** The data folder. */
  readonly folder: string;
  /** By default, any free one. */
  readonly port?: number;
  /** The built game. By default, this package's. */
  readonly site?: string;
  /** The absolute path of a track file to serve with the data folder's, and ahead of them. */
  readonly guestTrack?: string;
  readonly supervisor?: Supervisor;
  /** Without it, the system chooses where the sound goes. */
  readonly sound?: SoundControl;
  /** By default, this machine's if it runs Linux. */
  readonly sticks?: UsbSticks;
  /** A room to link to, whatever the settings say. */
  readonly link?: LinkWish;
  readonly log?: Log;
}

/** Serves the built game and its store, on loopback only. A link, if the page asks for one, has sockets of its own. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { folder, port = 0, supervisor = UNSUPERVISED } = options;
  const site = loadSite(options.site ?? join(packageRoot(), 'dist', 'site'));
  const storage = new DiskBackend(folder);
  const sticks = options.sticks ?? (process.platform === 'linux' ? new UsbSticks() : undefined);
  const relay = new LinkRelay(options.log ?? (() => {}), options.link);
  const routes = [
    relay.route,
    ...storeRoutes(storage),
    ...trackRoutes(storage, options.guestTrack),
    ...kioskRoutes(supervisor, { place: folder, usb: sticks !== undefined }),
    ...soundRoutes(options.sound),
    ...(sticks ? [usbRoute(sticks)] : []),
  ];
  const upgrade = relay.upgrade.bind(relay);
  const server = await serveOnLoopback(
    { site, routes, framedBy: 'none', upgrade, settled: () => storage.settled() },
    port,
  );
  return { url: server.url, close: () => server.close().then(() => relay.close()) };
}
