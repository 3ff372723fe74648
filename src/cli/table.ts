/** The rows as lines of aligned columns. Those that `isNumber` picks are set to the right. */
export function tableLines(rows: readonly (readonly string[])[], isNumber = (_column: number) => false): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column].length));
  const pad = (cell: string, column: number) => cell[isNumber(column) ? 'padStart' : 'padEnd'](width(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
