import { join } from 'node:path';
import { DiskBackend } from '../disk/disk-backend.ts';
import { UsbSticks } from '../disk/usb-stick.ts';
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
}

/** Serves the built game and its store, on loopback only. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { folder, port = 0, supervisor = UNSUPERVISED } = options;
  const site = loadSite(options.site ?? join(packageRoot(), 'dist', 'site'));
  const storage = new DiskBackend(folder);
  const sticks = options.sticks ?? (process.platform === 'linux' ? new UsbSticks() : undefined);
  const routes = [
    ...storeRoutes(storage),
    ...trackRoutes(storage, options.guestTrack),
    ...kioskRoutes(supervisor, { place: folder, usb: sticks !== undefined }),
    ...soundRoutes(options.sound),
    ...(sticks ? [usbRoute(sticks)] : []),
  ];
  return serveOnLoopback({ site, routes, framedBy: 'none', settled: () => storage.settled() }, port);
}
