import { createScanner, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../errors.ts';
import { type Fault, faultLine, type Path, printable, type SourceText } from './place.ts';

const SYNTAX_CAUSES: Record<string, string> = {
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":" after the key',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: 'expected a closing "}"',
  CloseBracketExpected: 'expected a closing "]"',
  EndOfFileExpected: 'expected the file to end here',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote',
  UnexpectedEndOfNumber: 'this number is cut short',
  InvalidUnicode: 'expected four hexadecimal digits after \\u',
  InvalidEscapeCharacter: 'a backslash in text must be written twice',
  InvalidCharacter: 'this text holds a tab or another control character',
};

function syntaxCause(code: string, found: string): string {
  if (code !== 'InvalidSymbol') return SYNTAX_CAUSES[code] ?? 'this is not JSON';
  if (found.includes('\0')) return 'found a zero byte: damage, or UTF-16 with no byte-order mark. Save it as UTF-8';
  if (/^['‘’“”„]/.test(found)) return `expected straight double quotes ("), found ${printable(found)}`;
  if (found.startsWith('#')) return 'a comment starts with //, not #';
  if (/^\s/.test(found)) return 'expected a plain space, found a non-breaking or other special one';
  return `expected JSON (text and keys go in double quotes), found ${printable(found)}`;
}

/** Refuses deep nesting before any parser recurses into it, and counts the keys that the text holds. */
function survey(source: SourceText, maxDepth: number): number {
  const { text } = source;
  let depth = 0;
  let keys = 0;
  const endsLine = (i: number) => i >= text.length || text[i] === '\n' || text[i] === '\r';
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === '"') {
      for (i++; !endsLine(i) && text[i] !== '"'; i++) if (text[i] === '\\') i++;
    } else if (mark === '/' && text[i + 1] === '/') {
      while (!endsLine(i)) i++;
    } else if (mark === '/' && text[i + 1] === '*') {
      const end = text.indexOf('*/', i + 2);
      i = end < 0 ? text.length : end + 1;
    } else if (mark === ':') keys++;
    else if (mark === '}' || mark === ']') depth--;
    else if ((mark === '{' || mark === '[') && ++depth > maxDepth) {
      const cause = `nested deeper than the limit of ${maxDepth} levels`;
      throw new InputError(faultLine(source, { path: [], cause, offset: i }));
    }
  }
  return keys;
}

/** The keys that a parsed value holds, or NaN if it holds a number too large to represent. */
function countKeys(value: unknown): number {
  if (typeof value === 'number') return Number.isFinite(value) ? 0 : Number.NaN;
  if (typeof value !== 'object' || value === null) return 0;
  const inner: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let keys = inner === value ? 0 : inner.length;
  for (const item of inner) keys += countKeys(item);
  return keys;
}

/**
 * The slow, exact pass. It lists missing commas and repeated keys, past which the text still makes sense. With any
 * other fault it does not, and the first fault of all is thrown.
 */
function findSlips(source: SourceText): Fault[] {
  const slips: Fault[] = [];
  const refuse = (offset: number, cause: string, path: Path = []) => {
    throw new InputError(faultLine(source, slips[0] ?? { path, cause, offset }));
  };
  const open: Set<string>[] = [];
  visit(
    source.text,
    {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, offset, _length, _line, _column, path) {
        const seen = open[open.length - 1];
        if (key === '__proto__') refuse(offset, 'unknown key', [...path(), key]);
        if (seen.has(key)) slips.push({ path: [...path(), key], cause: 'this key is given twice', offset });
        seen.add(key);
      },
      onLiteralValue(value, offset, _length, _line, _column, path) {
        if (Number.isNaN(countKeys(value))) refuse(offset, 'this number is too large', path());
      },
      onError(code, offset, length) {
        const name = printParseErrorCode(code);
        const cause = syntaxCause(name, source.text.slice(offset, offset + length));
        if (name === 'CommaExpected') slips.push({ path: [], cause, offset });
        else refuse(offset, cause);
      },
    },
    { allowTrailingComma: true },
  );
  return slips;
}

/** The same text with `True`, `FALSE` and the like in lower case, outside strings and comments. */
export function lowerKeywords(text: string): string {
  const scanner = createScanner(text);
  const tokens: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    tokens.push(/^(true|false|null)$/i.test(token) ? token.toLowerCase() : token);
  }
  return tokens.join('');
}

/** JSON with comments and trailing commas. Plain JSON, which large files are, goes through the native parser. */
export function parseJson(source: SourceText, maxDepth: number): { value: unknown; faults: Fault[] } {
  if (!/\S/.test(source.text)) throw new InputError(`${source.file}: the file is empty`);
  const keys = survey(source, maxDepth);
  let value: unknown;
  try {
    value = JSON.parse(source.text);
  } catch {
    const text = lowerKeywords(source.text);
    const faults = findSlips({ ...source, text });
    return { value: parse(text, [], { allowTrailingComma: true }), faults };
  }
  return { value, faults: countKeys(value) === keys ? [] : findSlips(source) };
}
