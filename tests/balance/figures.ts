export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

/** What a section reports through: Markdown tables, ready for the docs, and figures that are held to bounds. */
export class Figures {
  readonly breaches: string[] = [];

  /** The figure as text for a cell. It is marked, and fails the report, unless it lies from `min` to `max`. */
  bounded(what: string, value: number, [min, max]: number[], format = percent) {
    if (value >= min && value <= max) return format(value);
    this.breaches.push(`${what} is ${format(value)}, outside ${format(min)} to ${format(max)}.`);
    return `${format(value)} (!)`;
  }

  table(title: string, header: string[], rows: string[][]) {
    const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
    const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
    const rule = widths.map((width) => '-'.repeat(width));
    console.log(`\n## ${title}\n\n${[header, rule, ...rows].map(line).join('\n')}\n`);
  }
}
