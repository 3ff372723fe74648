// Changes to JSON text that leave all else as it was typed. jsonc-parser's own `modify` drops the comment after an
// entry that it removes, and hands a line's comment to the entry that it inserts.
import { applyEdits, type Edit, type Node, parseTree } from 'jsonc-parser';
import { lowerKeywords } from '../../base/user-file/parse.ts';
import type { Path } from '../../base/user-file/place.ts';
import { isRecord } from '../../base/user-file/shape.ts';

const BLOCK_COMMENT = String.raw`/\*(?:[^*]|\*(?!/))*\*/`;
const TRIVIA = new RegExp(String.raw`(?:\s|//.*|${BLOCK_COMMENT})*`, 'y');
const REST_OF_LINE = new RegExp(String.raw`(?:[ \t]|${BLOCK_COMMENT})*(?://.*)?(?=[\r\n])`, 'y');
const SPACES = /[ \t]*/y;

/** Where a match of `pattern` that starts at `offset` ends. */
function past(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

const endOf = (node: Node): number => node.offset + node.length;
const insertion = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const deletion = (from: number, to: number): Edit => ({ offset: from, length: to - from, content: '' });

function commaAfter(text: string, node?: Node): number | undefined {
  const next = node && past(TRIVIA, text, endOf(node));
  return next !== undefined && text[next] === ',' ? next : undefined;
}

/** The line break and indentation before a node that begins its line. */
function breakBefore(text: string, { offset }: Node): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return text.slice(Math.max(start - 2, 0), offset).match(/(?:\r\n|\r|\n)[ \t]*$/)?.[0];
}

/** Of a key that is given twice, the last counts. */
const childAt = (node: Node | undefined, key: string | number): Node | undefined =>
  node?.type === 'object'
    ? node.children?.findLast(({ children }) => children?.[0].value === key)?.children?.[1]
    : node?.children?.[Number(key)];

const nodeAt = (text: string, path: Path): Node | undefined =>
  path.reduce(childAt, parseTree(lowerKeywords(text), [], { allowTrailingComma: true }));

/** On one line, as people write a track's entries. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${inline(inner)}`);
  return `{ ${members.join(', ')} }`;
}

/** A list of objects gets a line for each, if its key has a line of its own. */
function laidOut(value: unknown, lineBreak?: string): string {
  if (!lineBreak || !Array.isArray(value) || !isRecord(value[0])) return inline(value);
  const deeper = lineBreak + lineBreak.replace(/[\r\n]/g, '');
  return `[${value.map((entry) => deeper + inline(entry)).join(',')}${lineBreak}]`;
}

/** Adds a member or an entry, on a line of its own if its neighbour has one. */
function insertChild(text: string, parent: Node, index: number, source: (lineBreak?: string) => string): string {
  const { children = [] } = parent;
  if (children.length === 0) return applyEdits(text, [insertion(parent.offset + 1, source())]);
  const neighbour = children[Math.max(index - 1, 0)];
  const lineBreak = breakBefore(text, neighbour);
  if (index === 0) return applyEdits(text, [insertion(neighbour.offset, `${source(lineBreak)},${lineBreak ?? ' '}`)]);
  const comma = commaAfter(text, neighbour);
  const lineEnd = past(REST_OF_LINE, text, comma === undefined ? endOf(neighbour) : comma + 1);
  if (!lineBreak || lineEnd === undefined) return applyEdits(text, [insertion(endOf(neighbour), `, ${source()}`)]);
  const last = comma === undefined && index === children.length;
  const added = applyEdits(text, [insertion(lineEnd, `${lineBreak}${source(lineBreak)}${last ? '' : ','}`)]);
  return comma === undefined ? applyEdits(added, [insertion(endOf(neighbour), ',')]) : added;
}

/** Replaces the value at `path`, or adds its last key to an object that lacks it. */
export function setValue(text: string, path: Path, value: unknown): string {
  const parent = nodeAt(text, path.slice(0, -1));
  const key = path[path.length - 1];
  const node = childAt(parent, key);
  if (node) {
    const content = laidOut(value, path.length === 1 && node.parent ? breakBefore(text, node.parent) : undefined);
    return applyEdits(text, [{ offset: node.offset, length: node.length, content }]);
  }
  if (parent?.type !== 'object') return text;
  const member = (lineBreak?: string) => `${inline(key)}: ${laidOut(value, path.length === 1 ? lineBreak : undefined)}`;
  return insertChild(text, parent, parent.children?.length ?? 0, member);
}

/** Makes `value` the entry at `index` of a list, which need not be there yet. */
export function insertEntry(text: string, list: Path, index: number, value: unknown): string {
  const node = nodeAt(text, list);
  const bare = !node || /^\[\s*\]$/.test(text.slice(node.offset, endOf(node)));
  return bare ? setValue(text, list, [value]) : insertChild(text, node, index, () => inline(value));
}

/** Takes out a member or an entry. The comments around it stay. */
export function removeValue(text: string, path: Path): string {
  const value = nodeAt(text, path);
  const node = value?.parent?.type === 'property' ? value.parent : value;
  if (!node) return text;
  const siblings = node.parent?.children ?? [];
  const own = commaAfter(text, node);
  const comma = own ?? commaAfter(text, siblings[siblings.indexOf(node) - 1]);
  const joined = own === endOf(node);
  const end = endOf(node) + Number(joined);
  const [lineBreak, next = end] = [breakBefore(text, node), past(SPACES, text, end)] as const;
  const endsLine = /[\r\n]/.test(text[next]);
  let cut = deletion(node.offset, next);
  if (lineBreak && endsLine) cut = deletion(node.offset - lineBreak.length, next);
  else if (!lineBreak && (endsLine || !joined)) cut = deletion(text.slice(0, node.offset).trimEnd().length, end);
  return applyEdits(text, comma === undefined || joined ? [cut] : [cut, deletion(comma, comma + 1)]);
}

/** The text from `start` to the end of an entry's line, parted into what stays there and what moves with the entries. */
function runOf(text: string, start: number, last: Node) {
  const comma = commaAfter(text, last);
  const from = comma === undefined ? endOf(last) : comma + 1;
  const end = past(REST_OF_LINE, text, from) ?? from;
  const entries = text.slice(start, endOf(last)).trimStart();
  const comments = text.slice(endOf(last), comma ?? from) + text.slice(from, end);
  return {
    lead: text.slice(start, endOf(last) - entries.length),
    entries,
    comma: comma === undefined ? '' : ',',
    comments,
    end,
  };
}

/** Turns a list round until the entry at `index` is its first. Entries on lines of their own take their comments. */
export function rotateList(text: string, list: Path, index: number): string {
  const { offset = 0, children = [] } = nodeAt(text, list) ?? {};
  if (!children[index - 1] || !children[index]) return text;
  const start = past(REST_OF_LINE, text, offset + 1) ?? offset + 1;
  const head = runOf(text, start, children[index - 1]);
  const tail = runOf(text, head.end, children[children.length - 1]);
  // A comment that ends a line must still end one.
  const before = (comments: string, next: string) =>
    comments + (comments.includes('//') && !/^[\r\n]/.test(next) ? '\n' : '') + next;
  const second = tail.lead + head.entries + tail.comma + before(head.comments, text.slice(tail.end));
  return `${text.slice(0, start)}${head.lead}${tail.entries},${before(tail.comments, second)}`;
}
