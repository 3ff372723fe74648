import { html } from 'lit-html';
import type { Editor } from '../editor.ts';
import { badge, caption, lookOfList } from '../looks.ts';
import { type Tool, toolsOf } from '../model/tools.ts';

/** A click takes up a tool. The keyboard has no pointer to place with, so there `addNow` uses it at once. */
export function paletteView(editor: Editor, addNow: (tool: Tool) => void) {
  const { document } = editor.blueprint;
  const toolView = (tool: Tool, i: number, tools: Tool[]) => {
    const taken = tool.list === editor.tool?.list && tool.variety === editor.tool.variety;
    const click = ({ detail }: MouseEvent) => (detail === 0 ? addNow(tool) : editor.set({ tool: taken ? null : tool }));
    const apart = tool.variety && tool.list !== tools[i - 1]?.list;
    return html`<button type="button" class=${apart ? 'apart' : ''} aria-pressed=${taken} @click=${click}>
      <svg viewBox="-12 -12 24 24">${badge(tool.list, tool.variety)}</svg>${caption(tool.variety ?? lookOfList(tool.list).noun)}
    </button>`;
  };
  const tools = toolsOf(document);
  return html`<nav aria-label="Add" ?inert=${!document}><h2>Add</h2>${tools.map(toolView)}</nav>`;
}
