import { runsOn } from "../line-breaks.js";

/** A run of text as PDF.js gives it. */
export interface Run {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly fontName: string;
}

/** In points from the top left of the page. */
export interface Line {
  /** One, unless wide gaps divide the line as in a table. */
  readonly cells: readonly string[];
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
  /** Those of its first and last words. */
  readonly fonts: readonly [first: string, last: string];
}

export interface PdfPage {
  readonly height: number;
  readonly lines: readonly Line[];
}

interface Piece extends Omit<Line, "cells" | "fonts"> {
  readonly text: string;
  readonly font: string;
  readonly spaced: boolean;
  readonly upright: boolean;
}

const NOTE_MARK = /^[\d,*†‡–-]{1,8}$/;

/** In the order in which they are drawn, which is nearly always that of reading, column by column. */
export function linesOf(runs: readonly Run[], [a, b, c, d, e, f]: readonly number[]): Line[] {
  const pieces: Piece[] = [];
  let spaced = false;
  for (const { str, transform, width, fontName } of runs) {
    if (str.trim() === "") {
      spaced ||= str !== "";
      continue;
    }
    const [alongX, alongY, upX, upY, x, y] = transform;
    const left = a * x + c * y + e;
    const upright = Math.abs(b * alongX + d * alongY) < 0.2 * Math.abs(a * alongX + c * alongY);
    const place = { left, right: left + width, y: b * x + d * y + f, size: Math.hypot(upX, upY) };
    pieces.push({ ...place, text: str, font: fontName, spaced, upright });
    spaced = false;
  }
  // Watermarks and stamps in the margin are set at an angle. So is a whole table that was turned to fit.
  const upright = pieces.filter((piece) => piece.upright);
  const rows: Piece[][] = [];
  for (const piece of lengthOf(upright) * 2 >= lengthOf(pieces) ? upright : pieces) {
    const row = rows.at(-1);
    if (row && continuesRow(row[row.length - 1], piece)) row.push(piece);
    else rows.push([piece]);
  }
  return rows.map(lineOf);
}

function lengthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { text }) => sum + text.length, 0);
}

function continuesRow(last: Piece, next: Piece): boolean {
  const size = Math.max(last.size, next.size);
  return Math.abs(next.y - last.y) < 0.6 * size && next.left > last.left - size;
}

function lineOf(row: readonly Piece[]): Line {
  const { y, size } = row.reduce((longest, piece) => (piece.text.length > longest.text.length ? piece : longest));
  const gaps = row.map((piece, i) => (i === 0 ? 0 : (piece.left - row[i - 1].right) / size));
  const wide = gaps.filter((gap) => gap > 0.5);
  // A justified line in a narrow column has wide gaps too, but all alike and between single words.
  const justified =
    wide.length > 1 &&
    wide.every((gap) => Math.abs(gap - wide[0]) < 0.1) &&
    row.every(({ text }) => !/\S \S/.test(text));
  const letterWidth = row.reduce((sum, { left, right }) => sum + right - left, 0) / lengthOf(row) / size;
  // In multiples of the size: more than two spaces, which are wide in a typewriter font.
  const cellGap = letterWidth > 0.58 ? 1.4 : 0.9;
  const cells = [""];
  for (const [i, piece] of row.entries()) {
    if (piece.size < 0.9 * size && piece.y < y - 0.15 * size && NOTE_MARK.test(piece.text.trim())) continue;
    const text = piece.text.trimStart();
    const before = cells[cells.length - 1];
    // Typists leave two spaces after a stop.
    const least = /[.,:;!?]$/.test(before.slice(-1)) || /^\p{Ll}/u.test(text) ? 2 * cellGap : cellGap;
    // A space of no width is what a browser leaves of a soft hyphen.
    const isSpaced = gaps[i] > 0.15 || (Math.abs(gaps[i]) > 0.03 && (piece.spaced || text !== piece.text));
    if (gaps[i] > least && !justified) cells.push(text);
    else cells[cells.length - 1] += isSpaced ? ` ${text}` : text;
  }
  const [first, last] = [row[0], row[row.length - 1]];
  return {
    cells: cells.map((cell) => cell.replace(/\s+/g, " ").trim()).filter(Boolean),
    left: first.left,
    right: last.right,
    y,
    size,
    fonts: [first.font, last.font],
  };
}

/** The value with the greatest weight in all. */
export function commonest(weighted: Iterable<readonly [value: number, weight: number]>): number | undefined {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}

/** The usual distance between the lines of a paragraph, in multiples of their size. */
export function leadingOf(pages: readonly (readonly Line[])[]): number {
  const steps = pages.flatMap((lines) =>
    lines.slice(1).flatMap((line, i) => {
      const step = Math.round((20 * (line.y - lines[i].y)) / line.size) / 20;
      const wraps = runsOn(lines[i].cells.at(-1) ?? "", line.cells[0] ?? "");
      return wraps && step > 0.8 && step < 3 ? [[step, 1] as const] : [];
    }),
  );
  return commonest(steps) ?? 1.3;
}
