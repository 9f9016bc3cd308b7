import { harmless } from "./output.js";

export type Cell = string | number | null | undefined;

const GAP = "  ";
const NARROWEST = 10;

/** Each of these is one column wide. The libraries are slow to load and to run, so only other text goes to them. */
const PLAIN = /^[ -~£€‘’“”–—]*$/;

type Measure = (text: string) => number;

async function measureFor(texts: readonly string[]): Promise<Measure> {
  if (texts.every((text) => PLAIN.test(text))) return (text) => text.length;
  const { default: stringWidth } = await import("string-width");
  return (text) => (PLAIN.test(text) ? text.length : stringWidth(text));
}

/** A header, a rule and the rows, no wider than `width` where that can be done. */
export async function formatTable(
  header: readonly string[],
  rows: readonly (readonly Cell[])[],
  width?: number,
): Promise<string> {
  const numeric = header.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  const texts = [header, ...rows].map((row) => header.map((_, column) => cellText(row[column])));
  const measure = await measureFor(texts.flat());
  const widths = header.map((_, column) => texts.reduce((most, row) => Math.max(most, measure(row[column])), 0));
  if (width) narrow(widths, width - GAP.length * (widths.length - 1));
  texts.splice(
    1,
    0,
    widths.map((each) => "-".repeat(each)),
  );
  let table = "";
  for (const row of texts) {
    const cells = row.map((text) => [text]);
    for (const [column, text] of row.entries()) {
      if (measure(text) > widths[column]) cells[column] = await wrapped(text, widths[column]);
    }
    table += formatRow(cells, widths, numeric, measure);
  }
  return table;
}

async function wrapped(text: string, width: number): Promise<string[]> {
  const { default: wrapAnsi } = await import("wrap-ansi");
  return wrapAnsi(text, width, { hard: true }).split("\n");
}

export function cellText(cell: Cell): string {
  if (typeof cell !== "number") return harmless(cell ?? "");
  if (Number.isInteger(cell)) return String(cell);
  return Math.abs(cell) < 0.1 ? cell.toPrecision(2) : cell.toFixed(2);
}

/** Takes room from the widest columns first. */
function narrow(widths: number[], room: number): void {
  for (let excess = widths.reduce((sum, each) => sum + each, 0) - room; excess > 0; excess--) {
    const widest = widths.indexOf(Math.max(...widths));
    if (widths[widest] <= NARROWEST) return;
    widths[widest]--;
  }
}

function formatRow(
  cells: readonly string[][],
  widths: readonly number[],
  numeric: readonly boolean[],
  measure: Measure,
): string {
  return Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_, line) => {
    const padded = cells.map((lines, column) => {
      const text = lines[line] ?? "";
      const padding = " ".repeat(Math.max(0, widths[column] - measure(text)));
      return numeric[column] ? padding + text : text + padding;
    });
    return `${padded.join(GAP).trimEnd()}\n`;
  }).join("");
}
