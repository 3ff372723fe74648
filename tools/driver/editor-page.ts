import type { Browser, Locator, Page, ViewportSize } from 'playwright-core';
import { startEditorServer } from '../../kiosk/editor/server.ts';
import type { Server } from '../../kiosk/server/server.ts';
import { editorOptions } from '../../src/cli/edit.ts';
import { mix } from '../../src/track/loop.ts';

export interface EditorVisit {
  /** The data folder. */
  folder: string;
  /** What follows `pileup edit`. */
  track?: string;
  /** URL options, which a test drive gets too. */
  query?: string;
  viewport: ViewportSize;
}

interface ScreenPoint {
  x: number;
  y: number;
}

type Target = Locator | ScreenPoint;

/** The built editor in a browser tab, on a server of its own, worked with the mouse. */
export class EditorPage {
  /** Uncaught errors. */
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    readonly path: string,
    readonly server: Server,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.setDefaultTimeout(180_000);
  }

  static async open(browser: Browser, visit: EditorVisit): Promise<EditorPage> {
    const { folder, track, query = '', viewport } = visit;
    const options = editorOptions(track, folder);
    const editor = new EditorPage(await browser.newPage({ viewport }), options.path, await startEditorServer(options));
    await editor.page.goto(`${editor.server.url}?${query}`);
    await editor.page.getByLabel('Map').waitFor();
    await editor.drawn();
    return editor;
  }

  /** A thing on the map or among the heights, by its name, such as `Point 3`. */
  grip(name: string): Locator {
    return this.page.locator(`.grip[aria-label="${name}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A row of the inspector. */
  field(name: string): Locator {
    return this.page.locator(`.inspector label:has(span:text-is("${name}")) :is(input, select)`).first();
  }

  /** The pixel that is `share` of the way from a point of the road to the next, and so many pixels `down` from there. */
  async along(point: number, share: number, down = 0): Promise<ScreenPoint> {
    const [a, b] = await Promise.all([point, point + 1].map((number) => centreOf(this.grip(`Point ${number}`))));
    return { x: mix(a.x, b.x, share), y: mix(a.y, b.y, share) + down };
  }

  /** Takes up a tool, and clicks or drags with it. */
  async add(tool: string, from: ScreenPoint, to = from): Promise<void> {
    await this.button(tool).click();
    await this.drag(from, to.x - from.x, to.y - from.y);
  }

  /** Presses, moves by so many pixels, and lets go. */
  async drag(from: Target, dx: number, dy: number): Promise<void> {
    const { x, y } = await centreOf(from);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx, y + dy, { steps: 3 });
    await this.page.mouse.up();
    await this.drawn();
  }

  click(target: Target): Promise<void> {
    return this.drag(target, 0, 0);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.drawn();
  }

  /** What each refusal says. */
  refusals(): Promise<string[]> {
    return this.page.locator('.refusals .cause span').allInnerTexts();
  }

  /** Resolves once the page shows all that has been done to it. */
  async drawn(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** Resolves once the 3D view shows the present track. */
  async previewed(): Promise<void> {
    await this.drawn();
    await this.page.locator('.preview[aria-busy=false]').waitFor();
    await this.drawn();
  }

  async close(): Promise<void> {
    await this.page.close();
    await this.server.close();
  }
}

export async function centreOf(target: Target): Promise<ScreenPoint> {
  if ('x' in target) return target;
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not in view`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
