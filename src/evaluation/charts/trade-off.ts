// Fig. 6.1 and 7.4: F against time.

import { scaleLog } from "d3-scale";
import { otherSystemMeans } from "../benchmark/published.js";
import { type BenchmarkReport, undominated } from "../benchmark/report.js";
import { labelledDots, type Named, widthOf } from "./labels.js";
import { HEIGHT, PLOT, scoreAxis, setsOf, styleOf } from "./scatter.js";
import { type Axis, axes, line, page, rule, text } from "./svg.js";

/** The room beside the fastest and the slowest dot, as a factor of time. */
const MARGIN = 1.6;
const MOST_TICKS = 10;

export function tradeOffChart(report: BenchmarkReport, published: boolean): string {
  const systems = report.systems.filter(({ kind }) => kind !== "restructured");
  const best = undominated(systems);
  const all = [
    ...systems.map((system) => ({ name: system.name, style: styleOf(system, best), ...system.mean })),
    ...(published ? otherSystemMeans() : []).map((one) => ({
      ...one,
      style: "published" as const,
      milliseconds: null,
    })),
  ];
  // Systems that were not timed on this machine stand in a strip of their own, beyond the time axis.
  const untimed = all.filter(({ milliseconds }) => milliseconds === null);
  const strip = untimed.length > 0 ? Math.max(120, ...untimed.map(({ name }) => widthOf(name) + 50)) : 0;
  const plot = { ...PLOT, right: PLOT.right - strip };

  const x = timeAxis(
    all.flatMap(({ milliseconds }) => milliseconds ?? []),
    [plot.left, plot.right],
  );
  const y = scoreAxis(
    "F (higher is better)",
    all.map(({ f }) => f),
    [plot.bottom, plot.top],
  );
  const placed = ({ f, milliseconds }: { f: number; milliseconds: number | null }) => ({
    x: milliseconds === null ? plot.right + 32 : x.place(milliseconds),
    y: y.place(f),
  });
  const named = (one: (typeof all)[number]): Named => ({ name: one.name, style: one.style, ...placed(one) });
  const front = best.map(({ mean }) => placed(mean));
  const aside = { ...PLOT, left: plot.right + 18, right: PLOT.right + 16 };

  return page(
    "Accuracy against time, for the methods as relatum implements them",
    `The line joins the methods that no other beats in both. ${setsOf(report)}`,
    HEIGHT,
    [
      ...axes(plot, x, y),
      line(front, "best"),
      ...labelledDots(all.filter((one) => !untimed.includes(one)).map(named), plot, front),
      ...(strip > 0 ? [rule(aside.left - 2, plot.top, aside.left - 2, plot.bottom, "published")] : []),
      ...labelledDots(untimed.map(named), aside),
      ...stripNotes(strip > 0, published).map(([words, style], i) =>
        text({ x: aside.left + 8, y: plot.bottom + 8 + 17 * i }, words, style),
      ),
    ],
  );
}

function stripNotes(hasStrip: boolean, published: boolean): [words: string, style: string][] {
  const notes: [string, string][] = [
    ["Not timed here.", "soft"],
    ["As published, on", "published"],
    ["the thesis's sets", "published"],
  ];
  return hasStrip ? notes.slice(0, published ? 3 : 1) : [];
}

function timeAxis(times: readonly number[], range: readonly [number, number]): Axis {
  // A pass over one short sentence may be quicker than the clock's step.
  const least = Math.max(0.001, Math.min(...times));
  const place = scaleLog([least / MARGIN, Math.max(least, ...times) * MARGIN], range).clamp(true);
  const all = place.ticks();
  const startingWith = (digits: RegExp) => all.filter((tick) => digits.test(tick.toExponential(0)));
  const ticks = [all, startingWith(/^[125]/)].find(({ length }) => length <= MOST_TICKS) ?? startingWith(/^1/);
  return { title: "Milliseconds a sentence on one core, logarithmic (lower is better)", place, ticks };
}
