import { AUDIT_LABELS, type AuditName } from '../audits.ts';
import type { OperatorHost } from '../operator-host.ts';

type Cell = string | number;

/** What a spreadsheet would run as a formula, in plain or full-width signs, or turn into a number. */
const NOT_TEXT = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]|^\s*[\d.]+(e\d+)?\s*$/i;

function cell(value: Cell): string {
  if (typeof value === 'number') return String(value);
  return `"${NOT_TEXT.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

/** RFC 4180. Excel needs a byte-order mark to read anything beyond ASCII. */
export function csv(rows: readonly (readonly Cell[])[]): string {
  const text = rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

export function auditsCsv({ audits, credits }: OperatorHost): string {
  const counts = Object.entries(AUDIT_LABELS).map(([name, label]) => [label, audits[name as AuditName]]);
  return csv([['Audit', 'Value'], ...counts, ['Credits now', credits]]);
}

export function scoresCsv(host: OperatorHost): string {
  const rows = host.scoreRows().map(({ mode, track, rank, initials, value }) => [mode, track, rank, initials, value]);
  return csv([['Mode', 'Track', 'Rank', 'Initials', 'Value'], ...rows]);
}
