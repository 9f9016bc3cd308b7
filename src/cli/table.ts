import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { harmless } from "./output.js";

export type Cell = string | number | null | undefined;

const GAP = "  ";
const NARROWEST = 10;

/** A header, a rule and the rows, no wider than `width` where that can be done. */
export function formatTable(header: readonly string[], rows: readonly (readonly Cell[])[], width?: number): string {
  const numeric = header.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  const texts = [header, ...rows].map((row) => header.map((_, column) => cellText(row[column])));
  const widths = header.map((_, column) => texts.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0));
  if (width) narrow(widths, width - GAP.length * (widths.length - 1));
  texts.splice(
    1,
    0,
    widths.map((each) => "-".repeat(each)),
  );
  return texts.map((row) => formatRow(row, widths, numeric)).join("");
}

function cellText(cell: Cell): string {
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

function formatRow(row: readonly string[], widths: readonly number[], numeric: readonly boolean[]): string {
  const cells = row.map((text, column) =>
    stringWidth(text) > widths[column] ? wrapAnsi(text, widths[column], { hard: true }).split("\n") : [text],
  );
  return Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_, line) => {
    const padded = cells.map((lines, column) => {
      const text = lines[line] ?? "";
      const padding = " ".repeat(Math.max(0, widths[column] - stringWidth(text)));
      return numeric[column] ? padding + text : text + padding;
    });
    return `${padded.join(GAP).trimEnd()}\n`;
  }).join("");
}
