// Dots with their names, each name where it covers no other, no dot and no line.

import stringWidth from "string-width";
import { type Box, dot, FONT_SIZE, line, type Point, text } from "./svg.js";

export interface Named extends Point {
  readonly name: string;
  readonly style: "best" | "other" | "published" | "";
}

interface Label {
  readonly box: Box;
  /** From the dot to a label that is not beside it. */
  readonly leader: readonly Point[];
  readonly cost: number;
}

const RADIUS = 5;
const HEIGHT = FONT_SIZE + 3;
/** From a dot's centre to its label. */
const DISTANCES = [9, 22, 36, 52, 72, 96, 128, 170];
const DIRECTIONS = 16;
const PASSES = 4;
const COST = { outside: 1e6, onLabel: 1e4, onDot: 3000, onLine: 400, onLeader: 150, ambiguous: 40 };

/** `lines` are drawn by the caller, and are kept clear. */
export function labelledDots(dots: readonly Named[], bounds: Box, lines: readonly Point[] = []): string[] {
  const onLines = lines.slice(1).flatMap((end, i) => along(lines[i], end));
  const choices = dots.map((one) => candidates(one, dots, bounds, onLines));
  const labels: Label[] = [];
  // The first pass is greedy. In the others, each label may move to make room for those placed after it.
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [i, own] of choices.entries()) {
      const others = labels.filter((_, at) => at !== i);
      const costs = own.map((label) => others.reduce((total, other) => total + clash(label, other), label.cost));
      labels[i] = own[costs.indexOf(Math.min(...costs))];
    }
  }
  return [
    ...labels.map(({ leader }) => line(leader.length ? [leader[0], leader[leader.length - 1]] : [])),
    ...dots.map((one) => dot(one, RADIUS, one.style)),
    ...dots.map(({ name, style, x }, i) => {
      const { left, right, top, bottom } = labels[i].box;
      // A width is only a guess, so the text holds on to the end that is nearest its dot.
      const [anchor, at] =
        left >= x
          ? ["start" as const, left]
          : right <= x
            ? ["end" as const, right]
            : ["middle" as const, (left + right) / 2];
      return text({ x: at, y: (top + bottom) / 2 }, name, style, anchor);
    }),
  ];
}

/** A little more than Arial needs, since the font is the reader's. */
export function widthOf(name: string, bold = false): number {
  const count = (letters: RegExp) => name.match(letters)?.length ?? 0;
  const ems =
    0.58 * stringWidth(name) + 0.14 * count(/\p{Lu}/gu) + 0.25 * count(/[MWmw]/g) - 0.25 * count(/[Iijlrft ,.-]/g);
  return ems * FONT_SIZE * (bold ? 1.08 : 1);
}

function candidates(own: Named, dots: readonly Named[], bounds: Box, onLines: readonly Point[]): Label[] {
  const width = widthOf(own.name, own.style === "best");
  const others = dots.filter((one) => one !== own);
  return DISTANCES.flatMap((distance, ring) =>
    Array.from({ length: DIRECTIONS }, (_, step): Label => {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const touch = { x: own.x + distance * cos, y: own.y + distance * sin };
      const lean = (value: number) => Math.max(-1, Math.min(1, 2 * value));
      const [left, top] = [touch.x + ((lean(cos) - 1) * width) / 2, touch.y + ((lean(sin) - 1) * HEIGHT) / 2];
      const box = { left, top, right: left + width, bottom: top + HEIGHT };
      const leader = ring > 0 ? along(own, { x: touch.x - 2 * cos, y: touch.y - 2 * sin }) : [];
      const isInside =
        left >= bounds.left && box.right <= bounds.right && top >= bounds.top && box.bottom <= bounds.bottom;
      const crossed = others.filter((one) =>
        leader.slice(3).some(({ x, y }) => Math.hypot(one.x - x, one.y - y) < RADIUS + 1),
      );
      const cost =
        distance +
        (step % 4 === 0 ? 0 : 3) +
        2 * Math.abs(sin) +
        (isInside ? 0 : COST.outside) +
        COST.onDot * others.filter((one) => holds(box, one, RADIUS + 1)).length +
        COST.ambiguous * (ring === 0 ? others.filter((one) => holds(box, one, 12)).length : 0) +
        COST.onLeader * crossed.length +
        (onLines.some((point) => holds(box, point, 1)) ? COST.onLine : 0);
      return { box, leader, cost };
    }),
  );
}

function clash(a: Label, b: Label): number {
  const gap = 6;
  const meets =
    a.box.left < b.box.right + gap &&
    b.box.left < a.box.right + gap &&
    a.box.top < b.box.bottom &&
    b.box.top < a.box.bottom;
  const strikes = a.leader.some((point) => holds(b.box, point, 1)) || b.leader.some((point) => holds(a.box, point, 1));
  return (meets ? COST.onLabel : 0) + (strikes ? COST.onLine : 0);
}

function holds({ left, top, right, bottom }: Box, { x, y }: Point, margin: number): boolean {
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/** Points of a segment, a few pixels apart. */
function along(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 3));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: from.x + ((to.x - from.x) * i) / steps,
    y: from.y + ((to.y - from.y) * i) / steps,
  }));
}
