import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { KIOSK_META } from '../../src/storage/protocol.ts';
import probePage from './probe.html?raw';
import probeScript from './probe.js?raw';

export interface Content {
  readonly type: string;
  readonly body: Uint8Array | string;
}

/** Where the launcher sends a new browser, to learn which adapter it has. */
export const PROBE_PATH = '/probe.html';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export const content = (extension: string, body: Content['body']): Content => ({
  type: TYPES[extension] ?? 'application/octet-stream',
  body,
});

/** The built game by URL path. It is read once, so no request ever names a file on disk. */
export function loadSite(folder: string): Map<string, Content> {
  const index = join(folder, 'index.html');
  if (!existsSync(index)) throw new Error(`the game is not built: ${index} is missing. Run npm run build`);
  const site = new Map<string, Content>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (statSync(path).isFile()) site.set(`/${name.replaceAll(sep, '/')}`, content(extname(name), readFileSync(path)));
  }
  const page = content('.html', readFileSync(index, 'utf8').replace('</head>', `<meta name="${KIOSK_META}"></head>`));
  return site
    .set('/', page)
    .set('/index.html', page)
    .set(PROBE_PATH, content('.html', probePage))
    .set('/probe.js', content('.js', probeScript));
}
