import stringWidth from 'string-width';

/** Lines up cells for a terminal: the first column to the left, the others to the right. */
export function textTable(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => stringWidth(row[i]))));
  const pad = (cell: string, i: number) => {
    const space = ' '.repeat(widths[i] - stringWidth(cell));
    return i === 0 ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
