import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, ViewportSize } from 'playwright-core';
import { EditorPage } from '../driver/editor-page.ts';

export const EDITOR_PICTURE = 'editor';

/** A new track a minute in: a fork, a tunnel, some furniture, and a jump that is refused. */
async function sketch(editor: EditorPage): Promise<void> {
  await editor.field('Title').fill('First Draft');
  await editor.field('Theme').selectOption('harbour');
  await editor.add('Fork', await editor.along(4, -0.25, -8), await editor.along(6, 0.1));
  await editor.drag(editor.grip('Height of point 5'), 0, -26);
  await editor.add('Tunnel', await editor.along(7, 0.1), await editor.along(7, 0.9));
  await editor.add('Shortcut', await editor.along(1, 0.7));
  await editor.add('Wrecking ball', await editor.along(0, 0.75));
  await editor.add('Tower', await editor.along(0, 0.3, 12));
  await editor.add('Boost pad', await editor.along(4, 0.75));
  await editor.add('Jump', await editor.along(0, -0.4));
  await editor.press('f');
  await editor.click(editor.grip('Point 0'));
}

export async function shootEditor(browser: Browser, query: string, viewport: ViewportSize, out: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'pileup-'));
  const editor = await EditorPage.open(browser, { folder, query, viewport });
  try {
    await sketch(editor);
    await editor.previewed();
    const path = join(out, `${EDITOR_PICTURE}.png`);
    await editor.page.screenshot({ path });
    console.log(path);
  } finally {
    await editor.close();
    rmSync(folder, { recursive: true, force: true });
  }
  if (editor.errors.length > 0) throw new Error(`${EDITOR_PICTURE}: ${editor.errors.join('\n')}`);
}
