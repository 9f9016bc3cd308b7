// What the two charts of methods share.

import { scaleLinear } from "d3-scale";
import type { BenchmarkReport, SystemResults } from "../benchmark/report.js";
import type { Named } from "./labels.js";
import type { Axis } from "./svg.js";

export const HEIGHT = 500;
export const PLOT = { left: 68, top: 76, right: 776, bottom: 436 };
/** Room for a label above the highest dot and below the lowest. */
const MARGIN = 0.03;

/** For a score from 0 to 1. It shows the part that holds the values. */
export function scoreAxis(title: string, values: readonly number[], range: readonly [number, number]): Axis {
  const domain = [Math.max(0, Math.min(...values) - MARGIN), Math.min(1, Math.max(...values) + MARGIN)];
  const place = scaleLinear(domain, range).nice(7);
  return { title, place, ticks: place.ticks(7) };
}

export function styleOf(system: SystemResults, best: readonly SystemResults[]): Named["style"] {
  if (system.kind === "other") return "other";
  return best.includes(system) ? "best" : "";
}

export function setsOf({ sets }: BenchmarkReport): string {
  const names = new Intl.ListFormat("en-GB").format(sets.map(({ name }) => name));
  return sets.length > 1 ? `Mean over ${names}.` : `On ${names}.`;
}
