import { join } from 'node:path';
import * as v from 'valibot';
import type { Assignment } from '../../src/editor/file/protocol.ts';
import { packageRoot } from '../package-root.ts';
import { RequestRefusal } from '../server/guards.ts';
import { type Server, serveOnLoopback } from '../server/loopback.ts';
import { adapterRoute, json, type Route, type Supervisor, UNSUPERVISED } from '../server/routes.ts';
import { loadSite } from '../server/site.ts';
import { EditedFile } from './edited-file.ts';

export interface EditorOptions extends Omit<Assignment, 'file'> {
  /** Of the one file that it may write. It is absolute. */
  readonly path: string;
  /** By default, any free one. */
  readonly port?: number;
  /** The built editor. By default, this package's. */
  readonly site?: string;
  /** Judges the adapter of a browser that was started for the editor. */
  readonly supervisor?: Pick<Supervisor, 'adapter'>;
}

const saveSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictObject({ path: v.string(), revision: v.string(), text: v.string() }),
);

/** Serves the editor and one track file, on loopback only. */
export function startEditorServer(options: EditorOptions): Promise<Server> {
  const { path, port = 0, site = join(packageRoot(), 'dist', 'editor'), supervisor = UNSUPERVISED, ...given } = options;
  const file = new EditedFile(path);
  const save = async (_: string, body: Buffer) => {
    const request = v.safeParse(saveSchema, body.toString());
    if (!request.success) throw new RequestRefusal(400, 'the body must give a path, a revision and a text');
    return json(await file.save(request.output));
  };
  const routes: Route[] = [
    ['GET', /^assignment$/, () => json({ ...given, file: file.state } satisfies Assignment)],
    ['GET', /^file$/, () => json(file.state)],
    ['PUT', /^file$/, save],
    adapterRoute(supervisor),
  ];
  // A test drive is the game in a frame.
  return serveOnLoopback({ site: loadSite(site), routes, framedBy: 'self', settled: () => file.settled() }, port);
}
