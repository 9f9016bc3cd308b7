import { write } from "../src/cli/output.js";
import { type Cell, cellText } from "../src/cli/table.js";

/** A caption and a Markdown table, aligned so that it reads on a terminal too. */
export async function printMarkdown(
  caption: string,
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
): Promise<void> {
  const isNumeric = header.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  const texts = [header, ...rows].map((row) => header.map((_, column) => shown(row[column])));
  const widths = header.map((_, column) => Math.max(3, ...texts.map((row) => row[column].length)));
  texts.splice(
    1,
    0,
    widths.map((width, column) => (isNumeric[column] ? ":".padStart(width, "-") : "-".repeat(width))),
  );
  const padded = (text: string, column: number) => text[isNumeric[column] ? "padStart" : "padEnd"](widths[column]);
  await write(`${caption}\n\n${texts.map((row) => `| ${row.map(padded).join(" | ")} |\n`).join("")}\n`);
}

function shown(cell: Cell): string {
  return Number.isInteger(cell) ? Number(cell).toLocaleString("en-US") : cellText(cell);
}
