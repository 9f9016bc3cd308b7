import { readdirSync, readFileSync, statSync } from "node:fs";
import { note } from "../../src/cli/output.js";
import { sum } from "../../src/evaluation/scores.js";
import { attempt, type Bench, DATA, ratio, rounded } from "../bench.js";
import { writeJsonLines } from "../corpus.js";
import { printMarkdown } from "../markdown.js";
import { measure, projectPath, relatum, run, scratchFile, withNodeFlags } from "../process.js";

/** What probes/models.cjs writes. All in processor time, from the first call of a model to the end. */
interface Probed {
  readonly seconds: number;
  readonly models: readonly { bytes: number; seconds: number; operationsPerSecond: number }[];
}

function probed(bench: Bench): Promise<Probed> {
  return bench.once("probed", async () => {
    note("Timing the models");
    const report = scratchFile("json");
    const command = relatum("extract", writeJsonLines(await bench.corpus(DATA.bbc)), "--workers", "1");
    const probe = withNodeFlags(command, "--require", projectPath("bench/probes/models.cjs"));
    measure(["env", `RELATUM_PROBE=${report}`, ...probe], 1);
    return JSON.parse(readFileSync(report, "utf8"));
  });
}

export async function shareOutsideModels(bench: Bench): Promise<number> {
  const { seconds, models } = await probed(bench);
  return 1 - sum(models.map((model) => model.seconds)) / seconds;
}

function int8Peak(): number {
  const program = scratchFile("peak");
  run(["cc", "-O2", "-march=native", projectPath("bench/probes/peak.c"), "-o", program]);
  return Number(readFileSync(measure([program], 1).output, "utf8"));
}

/** The runtime is given bytes, so a model is known by its size. */
function nameOf(bytes: number): string | undefined {
  return readdirSync(projectPath("models")).find((name) => statSync(projectPath(`models/${name}`)).size === bytes);
}

export async function models(bench: Bench): Promise<void> {
  const { seconds: whole, models: each } = await probed(bench);
  const peak = await attempt("the int8 peak", int8Peak);
  const row = (name: string | undefined, seconds: number, rate?: number) => [
    name,
    seconds,
    Math.round((100 * seconds) / whole),
    rounded(ratio(rate, 1e9)),
    rounded(ratio(rate, ratio(peak, 100))),
  ];
  const inside = sum(each.map(({ seconds }) => seconds));
  const operations = sum(each.map((model) => model.seconds * model.operationsPerSecond));
  await printMarkdown(
    `The models in \`extract\` on BBC. One core's int8 peak is ${rounded(ratio(peak, 1e9)) ?? "unknown, in"} billion operations a second.`,
    ["where", "processor seconds", "% of the time", "billion int8 operations/s", "% of the peak"],
    [
      ...each.map((model) => row(nameOf(model.bytes), model.seconds, model.operationsPerSecond)),
      row("all models", inside, operations / inside),
      row("outside them", whole - inside),
    ],
  );
}
