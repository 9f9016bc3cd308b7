// A report as tables of text, for the terminal and for Markdown alike.

import { SELECTORS } from "../../core/options.js";
import type { BenchmarkOptions } from "./options.js";
import * as papers from "./published.js";
import {
  type BenchmarkReport,
  type Budgets,
  RANKERS,
  type Ranker,
  type Result,
  type SetSummary,
  type SystemResults,
  undominated,
} from "./report.js";
import { gainKept, recallGain, SHARES, throughputGain } from "./selection.js";

export interface BenchmarkTable {
  /** "summary", "set:web", "automatic", "published", "budgets", "selection" or "restructuring:web". */
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export const decimal = (value: number | null | undefined, digits = 2) => value?.toFixed(digits) ?? "";
const percent = (value: number | null, sign = "+") =>
  value === null ? "" : `${value < 0 ? "" : sign}${Math.round(value * 100)}%`;
const sizeOf = ({ sentences, relations }: SetSummary) => `Sentences: ${sentences}; with a relation: ${relations}.`;

export function benchmarkTables(
  report: BenchmarkReport,
  { published = true }: Pick<BenchmarkOptions, "published"> = {},
): BenchmarkTable[] {
  const { sets, systems, automatic, budgets } = report;
  const compared = systems.filter(({ kind }) => kind !== "restructured");
  const restructured = systems.filter(({ name }) => Object.hasOwn(papers.RESTRUCTURED, name));

  const bySet = (id: string, title: string, shown: readonly SystemResults[], printed: typeof papers.BINARY) =>
    sets.map((set, i) => {
      const paperSet = published ? papers.paperSetOf(set.name) : undefined;
      const beside = paperSet && ((name: string) => printed[name]?.[papers.PAPER_SETS.indexOf(paperSet)]);
      return {
        id: `${id}:${set.name}`,
        title: `${set.name}: ${title}`,
        note: `${sizeOf(set)}${paperSet ? ` The paper's figures are for all of ${paperSet}.` : ""}`,
        ...scoreTable(
          shown.map(({ name, results }) => [name, results[i]]),
          beside,
        ),
      };
    });

  return [
    summaryTable(report, compared),
    ...bySet("set", "binary relations (Table 6.2)", compared, papers.BINARY),
    ...(automatic ? [automaticTable(automatic, systems, published)] : []),
    ...(published ? [publishedTable()] : []),
    ...(budgets ? budgetTables(budgets, sets[0], published) : []),
    ...(restructured.length > 0
      ? bySet("restructuring", "re-structuring (the second paper's Table 1)", restructured, papers.RESTRUCTURED)
      : []),
  ];
}

function summaryTable({ sets, machine, placeholders }: BenchmarkReport, systems: SystemResults[]): BenchmarkTable {
  const best = undominated(systems);
  const swapped = placeholders ? ' The entities are swapped for "Europe" and "Asia".' : "";
  return {
    id: "summary",
    title: "F against time (Fig. 6.1 and 7.4)",
    note: `Milliseconds of CPU for a sentence, on one core and without loading (${machine}).${swapped}`,
    header: ["method", ...sets.map(({ name }) => `F, ${name}`), "mean F", "ms", "undominated"],
    rows: systems
      .toSorted((a, b) => (a.mean.milliseconds ?? Number.MAX_VALUE) - (b.mean.milliseconds ?? Number.MAX_VALUE))
      .map((system) => [
        system.name,
        ...[...system.results, system.mean].map(({ f }) => decimal(f)),
        decimal(system.mean.milliseconds),
        best.includes(system) ? "yes" : "",
      ]),
  };
}

function scoreTable(
  results: readonly (readonly [name: string, result?: Result])[],
  beside?: (name: string) => papers.Printed | null | undefined,
): Pick<BenchmarkTable, "header" | "rows"> {
  return {
    header: ["method", "P", "R", "F", "ms", ...(beside ? ["paper's P", "paper's R", "paper's F"] : [])],
    rows: results.map(([name, result]) => [
      name,
      ...[result?.precision, result?.recall, result?.f, result?.milliseconds].map((value) => decimal(value)),
      ...(beside?.(name) ?? []).map((value) => decimal(value)),
    ]),
  };
}

function automaticTable(set: SetSummary, systems: readonly SystemResults[], published: boolean): BenchmarkTable {
  const ours = systems.flatMap(({ name, automatic }) => (automatic ? [[name, automatic] as const] : []));
  const others = Object.keys(papers.OTHER_SYSTEMS).filter((name) => published && name in papers.AUTOMATIC);
  return {
    id: "automatic",
    title: `${set.name}: automatic annotations (Table 6.4)`,
    note: `${sizeOf(set)}${published ? " The paper's figures are for its own 12,000 sentences." : ""}`,
    ...scoreTable(
      [...ours, ...others.map((name) => [name] as const)],
      published ? (name) => papers.AUTOMATIC[name] : undefined,
    ),
  };
}

function publishedTable(): BenchmarkTable {
  return {
    id: "published",
    title: "Other systems, as published (Table 6.2)",
    note: "Precision, recall and F on the thesis's own sets. They were not measured here.",
    header: ["system", ...papers.PAPER_SETS],
    rows: Object.entries(papers.OTHER_SYSTEMS).map(([name, bySet]) => [
      name,
      ...bySet.map((printed) => printed?.map((value) => decimal(value)).join(" / ") ?? ""),
    ]),
  };
}

function budgetTables(budgets: Budgets, set: SetSummary, published: boolean): BenchmarkTable[] {
  const { grid, alphaRanking, betaRanking } = budgets;
  const selectors = SELECTORS.toReversed();
  const printed = published ? (["random", "improvement"] as const) : [];
  const figure = (name: string, of: (ranker: Ranker) => number | null, paper: number, sign?: string) => [
    name,
    ...[...RANKERS.map(of), ...(published ? [paper] : [])].map((value) => percent(value, sign)),
  ];
  const { SELECTION } = papers;
  return [
    {
      id: "budgets",
      title: `${set.name}: Efficiens within budgets (Table 7.1)`,
      note: "F and milliseconds for each selector. Random selection's F is its expectation, not one draw's.",
      header: ["α", "β", ...selectors.flatMap((name) => [name, "ms"]), ...printed.map((name) => `paper's ${name}`)],
      rows: grid.map((row) => [
        decimal(row.alpha, 1),
        decimal(row.beta, 1),
        ...selectors.flatMap((name) => [decimal(row[name].f, 3), decimal(row[name].milliseconds)]),
        ...printed.map((name) =>
          decimal(papers.BUDGET_F[name][SHARES.indexOf(row.alpha)][SHARES.indexOf(row.beta)], 3),
        ),
      ]),
    },
    {
      id: "selection",
      title: `${set.name}: the selectors against random selection (Table 7.2 and Fig. 7.5)`,
      note: `Sentences that the parser improves: ${alphaRanking.improved}; the deep model: ${betaRanking.improved}.`,
      header: ["figure", ...RANKERS, ...(published ? ["paper's improvement"] : [])],
      rows: [
        figure("The parser's gain that α = 0.4 keeps", (one) => gainKept(grid, one, 0.4), SELECTION.gainKept, ""),
        figure("Throughput at equal F", (one) => throughputGain(grid, one), SELECTION.throughput),
        figure("Recall at k, for α", (one) => recallGain(alphaRanking[one]), SELECTION.alphaRecall),
        figure("Recall at k, for β", (one) => recallGain(betaRanking[one]), SELECTION.betaRecall),
      ],
    },
  ];
}
