// What the charts share: the page, its colours and the axes.

import { escapeXml } from "../../core/xml.js";

export const WIDTH = 800;
export const FONT_SIZE = 13;

/** A chart paints its own ground, since a page's theme need not be the system's. */
const STYLE = `
svg{--ground:#fff;--ink:#1f2328;--soft:#59636e;--grid:#e4e8ec;--best:#0b62c4;--other:#b4500b}
@media (prefers-color-scheme:dark){svg{--ground:#0d1117;--ink:#e6edf3;--soft:#9ba6b2;--grid:#262d36;--best:#5aaaff;--other:#f2a25c}}
text{font:${FONT_SIZE}px Arial,Helvetica,"Liberation Sans",sans-serif;fill:var(--ink)}
.ground{fill:var(--ground)}
.title{font-size:17px;font-weight:bold}
text.soft{fill:var(--soft)}
text.best{fill:var(--best);font-weight:bold}
text.other{fill:var(--other)}
text.published{fill:var(--soft);font-style:italic}
path{fill:none;stroke:var(--soft)}
path.grid{stroke:var(--grid)}
path.best{stroke:var(--best);stroke-width:2}
path.other{stroke:var(--other);stroke-width:2;stroke-dasharray:7 4}
path.published{stroke-dasharray:2 4}
circle{fill:var(--soft);stroke:var(--ground)}
circle.best{fill:var(--best)}
circle.other{fill:var(--other)}
circle.published{fill:var(--ground);stroke:var(--soft);stroke-width:1.5}
`;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Axis {
  readonly title: string;
  readonly ticks: readonly number[];
  place(value: number): number;
}

const short = (value: number) => Number(value.toFixed(1));

/** `y` is the middle of the line. */
export function text({ x, y }: Point, words: string, style = "", anchor: "start" | "middle" | "end" = "start"): string {
  const place = `x="${short(x)}" y="${short(y + FONT_SIZE * 0.35)}"`;
  return `<text ${place} text-anchor="${anchor}" class="${style}">${escapeXml(words)}</text>`;
}

export function line(points: readonly Point[], style = ""): string {
  return points.length < 2
    ? ""
    : `<path d="M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join("L")}" class="${style}"/>`;
}

export function dot({ x, y }: Point, radius: number, style = ""): string {
  return `<circle cx="${short(x)}" cy="${short(y)}" r="${radius}" class="${style}"/>`;
}

export function rule(x1: number, y1: number, x2: number, y2: number, style = ""): string {
  return line(
    [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ],
    style,
  );
}

export function axes({ left, top, right, bottom }: Box, x: Axis, y: Axis): string[] {
  const [centre, middle] = [(left + right) / 2, (top + bottom) / 2];
  const label = (tick: number) => String(Number(tick.toPrecision(6)));
  return [
    ...x.ticks.flatMap((tick) => [
      rule(x.place(tick), top, x.place(tick), bottom, "grid"),
      text({ x: x.place(tick), y: bottom + 16 }, label(tick), "soft", "middle"),
    ]),
    ...y.ticks.flatMap((tick) => [
      rule(left, y.place(tick), right, y.place(tick), "grid"),
      text({ x: left - 8, y: y.place(tick) }, label(tick), "soft", "end"),
    ]),
    rule(left, bottom, right, bottom),
    text({ x: centre, y: bottom + 40 }, x.title, "", "middle"),
    `<g transform="translate(${left - 48} ${middle}) rotate(-90)">${text({ x: 0, y: 0 }, y.title, "", "middle")}</g>`,
  ];
}

/** The subtitle is cut to fit, since it may hold the user's names. */
const LONGEST_SUBTITLE = 115;

export function page(title: string, subtitle: string, height: number, parts: readonly string[]): string {
  const fitted = subtitle.length > LONGEST_SUBTITLE ? `${subtitle.slice(0, LONGEST_SUBTITLE - 1)}…` : subtitle;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${escapeXml(title)}</title>`,
    `<style>${STYLE}</style>`,
    `<rect width="${WIDTH}" height="${height}" rx="8" class="ground"/>`,
    text({ x: 20, y: 26 }, title, "title"),
    text({ x: 20, y: 50 }, fitted, "soft"),
    ...parts.filter(Boolean),
    "</svg>\n",
  ].join("\n");
}
