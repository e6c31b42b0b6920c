/** Prints rows of equal keys as a Markdown table. */
export function printTable(title, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const ruled = lines.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  console.log(`\n## ${title}\n`);
  for (const line of ruled) console.log(`| ${line.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
