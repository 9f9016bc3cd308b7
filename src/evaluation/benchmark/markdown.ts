import type { BenchmarkTable } from "./tables.js";

/** Names of files and systems are the user's. */
function plain(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&]/g, "\\$&");
}

export function markdownTable({ header, rows }: Pick<BenchmarkTable, "header" | "rows">): string {
  const cells = [header, ...rows].map((row) => header.map((_, column) => plain(row[column] ?? "")));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  return cells
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

export function markdownReport(tables: readonly BenchmarkTable[], charts: readonly string[]): string {
  const sections = tables.flatMap((table) => [`## ${plain(table.title)}`, plain(table.note), markdownTable(table)]);
  const images = charts.map((file) => `![${file.replace(".svg", "")}](${file})`);
  return `${["# Benchmark", ...images, ...sections].join("\n\n")}\n`;
}
