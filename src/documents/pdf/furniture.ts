import { type Line, leadingOf, type PdfPage } from "./lines.js";

/** The share of a page's height, at top and bottom, in which running heads and page numbers stand. */
const MARGIN = 0.15;
const EDGE = 0.045;
const PAGE_NUMBER = /^[-–—[( ]*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d+)?[-–—\]) ]*$/i;

/** Each page's lines, without running heads, running feet and page numbers. */
export function withoutFurniture(pages: readonly PdfPage[]): Line[][] {
  const leading = leadingOf(pages.map(({ lines }) => lines));
  const outer = pages.map((page) => [...outerLines(page, leading, "top"), ...outerLines(page, leading, "bottom")]);
  const counts = tally(outer.flatMap((lines) => [...new Set(lines.map(keyOf))]));
  const isRunning = (line: Line) => (counts.get(keyOf(line)) ?? 0) > 1 || PAGE_NUMBER.test(line.cells.join(" "));
  const running = outer.flat().filter(isRunning);
  // A head that names the section may occur once, but stands where the others do.
  const slots = tally(running.map(slotOf));
  const furniture = new Set([
    ...running,
    // A single page has nothing to compare with, but browsers print small and at the very edge.
    ...pages.flatMap(({ height }, i) =>
      outer[i].filter((line) => Math.min(line.y, height - line.y) < EDGE * height && line.size < 9.5),
    ),
    ...outer.flat().filter((line) => (slots.get(slotOf(line)) ?? 0) > Math.max(1, pages.length / 2)),
  ]);
  return pages.map(({ lines }) => lines.filter((line) => !furniture.has(line) && line.cells.length > 0));
}

/** The few lines in a margin that a gap sets apart from the body. */
function outerLines({ lines, height }: PdfPage, leading: number, side: "top" | "bottom"): Line[] {
  const depth = ({ y }: Line) => (side === "top" ? y : height - y);
  const inward = lines.toSorted((a, b) => depth(a) - depth(b));
  let count = 0;
  for (const [i, line] of inward.slice(0, 4).entries()) {
    // LaTeX leaves wide margins, and puts the number well inside the page.
    const margin = i === 0 && PAGE_NUMBER.test(line.cells.join(" ")) ? 1.5 * MARGIN : MARGIN;
    if (depth(line) > margin * height) break;
    const next = inward[i + 1];
    const isApart = !next || depth(next) - depth(line) > 1.3 * leading * Math.min(line.size, next.size);
    // A sentence at the edge of the body is no running head, even if it recurs.
    if (/\p{Ll}[.!?]$/u.test(line.cells.at(-1) ?? "") && depth(line) > 0.075 * height && !isSmall(line, lines)) break;
    if (isApart) count = i + 1;
  }
  return inward.slice(0, count);
}

function isSmall(line: Line, lines: readonly Line[]): boolean {
  return lines.filter(({ size }) => size > 1.05 * line.size).length > lines.length / 2;
}

const slotOf = ({ y, size }: Line) => `${Math.round(y / 3)} ${Math.round(size)}`;
const keyOf = (line: Line) => `${slotOf(line)} ${line.cells.join(" ").replace(/\d+/g, "0")}`;

function tally(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
