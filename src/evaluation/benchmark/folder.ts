import { access, constants, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { explainedWriting } from "../../pipeline/train/model-file.js";
import { precisionRecallChart } from "../charts/precision-recall.js";
import { recallAtKChart } from "../charts/recall-at-k.js";
import { tradeOffChart } from "../charts/trade-off.js";
import { markdownReport } from "./markdown.js";
import type { BenchmarkOptions } from "./options.js";
import type { BenchmarkReport } from "./report.js";
import { benchmarkTables } from "./tables.js";

type Shown = Pick<BenchmarkOptions, "published">;

export function prepareFolder(folder: string): Promise<void> {
  return explainedWriting(folder, async () => {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  });
}

export function chartsOf(report: BenchmarkReport, { published = true }: Shown = {}): Record<string, string> {
  return {
    "trade-off.svg": tradeOffChart(report, published),
    "precision-recall.svg": precisionRecallChart(report, published),
    ...(report.budgets && { "recall-at-k.svg": recallAtKChart(report.budgets, report.sets[0].name) }),
  };
}

export async function writeReport(folder: string, report: BenchmarkReport, shown: Shown): Promise<void> {
  const charts = chartsOf(report, shown);
  const files = {
    ...charts,
    "results.md": markdownReport(benchmarkTables(report, shown), Object.keys(charts)),
    "results.json": `${JSON.stringify(report, null, 2)}\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    await explainedWriting(path, () => writeFile(path, text));
  }
}
