// Fig. 7.5: how soon each ranking reaches the sentences that the next depth improves.

import { scaleLinear } from "d3-scale";
import type { Budgets, Ranking } from "../benchmark/report.js";
import { RANKED_SHARES } from "../benchmark/selection.js";
import { type Axis, axes, dot, line, page, rule, text } from "./svg.js";

const HEIGHT = 470;
const [TOP, BOTTOM, PANEL_WIDTH] = [106, 376, 310];
const CURVES = [
  { ranker: "learned", name: "Learned selector", style: "best" },
  { ranker: "improvement", name: "Improvement score", style: "other" },
  { ranker: "random", name: "Random selection", style: "published" },
] as const;

export function recallAtKChart({ alphaRanking, betaRanking }: Budgets, set: string): string {
  const subtitle = `Of the sentences that a deeper model improves, the share among the top k of a ranking. On ${set}.`;
  return page("Which sentences to send deeper", subtitle, HEIGHT, [
    ...panel(68, "To the parser (α)", alphaRanking),
    ...panel(466, "To the deep model (β)", betaRanking),
    ...CURVES.flatMap(({ name, style }, i) => {
      const [x, y] = [140 + 190 * i, HEIGHT - 22];
      return [rule(x, y, x + 29, y, style), text({ x: x + 38, y }, name)];
    }),
  ]);
}

function panel(left: number, title: string, ranking: Ranking): string[] {
  const box = { left, top: TOP, right: left + PANEL_WIDTH, bottom: BOTTOM };
  const axis = (name: string, range: readonly number[]): Axis => {
    const place = scaleLinear([0, 1], range);
    return { title: name, place, ticks: place.ticks(5) };
  };
  const [x, y] = [axis("k, as a share of the sentences", [box.left, box.right]), axis("Recall at k", [BOTTOM, TOP])];
  return [
    text({ x: left, y: TOP - 20 }, `${title}: ${ranking.improved} improved`),
    ...axes(box, x, y),
    ...CURVES.toReversed().flatMap(({ ranker, style }) => {
      const recalls = ranker === "random" ? RANKED_SHARES : ranking[ranker];
      const points = recalls.map((recall, i) => ({ x: x.place(RANKED_SHARES[i]), y: y.place(recall) }));
      return [line(points, style), ...(ranker === "random" ? [] : points.map((point) => dot(point, 3.5, style)))];
    }),
  ];
}
