// Fig. 6.2: precision against recall.

import { otherSystemMeans } from "../benchmark/published.js";
import { type BenchmarkReport, unbeaten } from "../benchmark/report.js";
import { labelledDots } from "./labels.js";
import { HEIGHT, PLOT, scoreAxis, setsOf, styleOf } from "./scatter.js";
import { axes, line, page, text } from "./svg.js";

export function precisionRecallChart(report: BenchmarkReport, published: boolean): string {
  const systems = report.systems.filter(({ kind }) => kind !== "restructured");
  const best = unbeaten(systems, ({ mean }) => [mean.precision, mean.recall]);
  const all = [
    ...systems.map((system) => ({ name: system.name, style: styleOf(system, best), ...system.mean })),
    ...(published ? otherSystemMeans() : []).map((one) => ({ ...one, style: "published" as const })),
  ];
  const x = scoreAxis(
    "Recall",
    all.map(({ recall }) => recall),
    [PLOT.left, PLOT.right],
  );
  const y = scoreAxis(
    "Precision",
    all.map(({ precision }) => precision),
    [PLOT.bottom, PLOT.top],
  );
  const placed = (one: { precision: number; recall: number }) => ({
    x: x.place(one.recall),
    y: y.place(one.precision),
  });
  const front = best.map(({ mean }) => placed(mean));
  const note = "Hollow: as published, on the thesis's sets";
  return page(
    "Precision against recall, for the methods as relatum implements them",
    `The line joins the methods that no other beats in both. ${setsOf(report)}`,
    HEIGHT,
    [
      ...axes(PLOT, x, y),
      line(front, "best"),
      ...labelledDots(
        all.map((one) => ({ name: one.name, style: one.style, ...placed(one) })),
        PLOT,
        front,
      ),
      published ? text({ x: PLOT.right, y: PLOT.bottom + 40 }, note, "published", "end") : "",
    ],
  );
}
