import { BULLET, ITEM_NUMBER, runsOn } from "../line-breaks.js";
import { lineJoiner } from "./hyphens.js";
import { commonest, type Line, leadingOf } from "./lines.js";

/** Joins the pages' lines into paragraphs. A sentence may run from one column or page to the next. */
export function flow(pages: readonly (readonly Line[])[]): { text: string; pageStarts: number[] } {
  const leading = leadingOf(pages);
  const bodySize = commonest(pages.flat().map(({ size, cells }) => [Math.round(size), cells[0].length])) ?? 0;
  const wrapped = lineJoiner(pages.flat().map(({ cells }) => cells.join(" ")));
  const pieces: string[] = [];
  const firstPieces: number[] = [];
  let last: { line: Line; width: number } | undefined;

  for (const page of pages) {
    firstPieces.push(pieces.length);
    const lines = withNotesAhead(page, bodySize, leading);
    for (const [i, line] of lines.entries()) {
      const before = pieces.at(-1) ?? "";
      const text = line.cells
        .map((cell) => cell.replace(BULLET, ""))
        .filter(Boolean)
        .join("\n\n");
      if (last && pieces.length > 0) {
        const goesOn = continues(last.line, line, last.width, i > 0 ? leading : undefined);
        pieces[pieces.length - 1] = goesOn ? wrapped(before, text) : `${before}\n\n`;
      }
      pieces.push(text.replace(/\u00ad(?!$)/g, ""));
      last = { line, width: widthAround(lines, i) };
    }
  }
  const starts = [0];
  for (const piece of pieces) starts.push(starts[starts.length - 1] + piece.length);
  return { text: pieces.join(""), pageStarts: firstPieces.map((piece) => starts[piece]) };
}

/** Footnotes go before the page's last paragraph, which may run on to the next page. */
function withNotesAhead(lines: readonly Line[], bodySize: number, leading: number): readonly Line[] {
  const notes = lines.findLastIndex(({ size }) => size > 0.92 * bodySize) + 1;
  if (notes === 0 || notes === lines.length || /[.!?]["”’]?$/.test(lines[notes - 1].cells.at(-1) ?? "")) return lines;
  let start = notes - 1;
  const follows = (i: number) => continues(lines[i - 1], lines[i], widthAround(lines, i - 1), leading);
  while (start > 0 && follows(start) && !/\p{Ll}{3}[.!?]$/u.test(lines[start - 1].cells.at(-1) ?? "")) start--;
  return [...lines.slice(0, start), ...lines.slice(notes), ...lines.slice(start, notes)];
}

/** The width of the column that a line stands in. */
function widthAround(lines: readonly Line[], index: number): number {
  const { left, right } = lines[index];
  const near = lines.slice(Math.max(0, index - 8), index + 9).filter((line) => line.left < right && line.right > left);
  return Math.max(right - left, ...near.map((line) => line.right - line.left));
}

/** Whether `next` goes on with the paragraph of `line`. There is no `leading` between pages. */
function continues(line: Line, next: Line, columnWidth: number, leading?: number): boolean {
  const [end, start] = [line.cells[line.cells.length - 1], next.cells[0]];
  const isOpen = runsOn(end, start);
  if (Math.abs(line.size - next.size) > 0.08 * line.size) return false;
  if (BULLET.test(start) && !(isOpen && /^[–-]/.test(start))) return false;
  if (ITEM_NUMBER.test(`${start} `) && !runsOn(end, "")) return false;
  const step = (next.y - line.y) / line.size;
  if (leading && step > 1.25 * leading) return isOpen && /^\p{Ll}/u.test(start) && step < 3;
  if (isOpen) return true;
  const isRow = ({ cells }: Line) =>
    cells.filter((cell) => !BULLET.test(cell) && !ITEM_NUMBER.test(`${cell} `)).length > 1;
  if (isRow(line) || isRow(next)) return false;
  // A heading or an item stops short of the margin. Less short will do if it has a font of its own.
  const ownFont = line.fonts[0] === line.fonts[1] && line.fonts[1] !== next.fonts[0];
  return line.right - line.left > (ownFont ? 0.85 : 0.6) * columnWidth;
}
