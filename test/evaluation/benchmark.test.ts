import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { CONTENDERS } from "../../src/evaluation/benchmark/contenders.js";
import { undominated } from "../../src/evaluation/benchmark/report.js";
import { gainKept, recallAtK, recallGain, throughputGain } from "../../src/evaluation/benchmark/selection.js";
import { type BenchmarkOptions, benchmark, benchmarkTables, evaluate } from "../../src/index.js";
import { file } from "./files.js";
import { budgetRow, reportOf, system } from "./report.js";

const LINES = [
  "[[[Acme Corp]]] ---> {{{bought}}} <--- [[[Brio Foods]]].",
  "[[[Ann Lee]]], who left Leeds in May after a row with her staff, ---> {{{founded}}} <--- [[[Cray Group]]].",
  "[[[Bob Roe]]], ---> the {{{chairman}}} of <--- [[[Dunn Bank]]], resigned.",
  "[[[Mary Smith]]] sang, and [[[Carl Moe]]] slept.",
];
const gold = file(...LINES);
const relatum = (...words: string[]) =>
  spawnSync(process.execPath, ["dist/cli/main.js", ...words], { encoding: "utf8" });

describe("every method", () => {
  const measured = benchmark(gold, { repeats: 1, automatic: file(LINES[0]) });

  it("gets the score that eval gives it, and a time", async () => {
    const { systems } = await measured;
    for (const [i, { name, options }] of CONTENDERS.entries()) {
      const { scores } = await evaluate(gold, options);
      expect(systems[i]).toMatchObject({ name, results: [scores.pairs] });
      expect(systems[i].mean.milliseconds).toEqual(expect.any(Number));
    }
    expect(systems.find(({ name }) => name === "ReVerb")?.automatic).toMatchObject({ f: 1, expected: 1 });
  }, 180_000);

  it("has a grid of 31 budgets, whose corners are Efficiens's three modules", async () => {
    const { systems, budgets } = await measured;
    const corners = budgets?.grid.filter(({ alpha, beta }) => alpha % 1 === 0 && beta % 1 === 0);
    const modules = systems.filter(({ name }) => name.startsWith("Efficiens")).map(({ mean }) => mean.f);
    expect(budgets?.grid).toHaveLength(31);
    expect(corners?.map(({ random }) => random.f)).toEqual(modules);
    expect(corners?.map(({ learned }) => learned.f)).toEqual(modules);
  });
});

describe("the figures", () => {
  it("keeps the methods that no other beats, ties too, and none without a time", () => {
    const systems = [
      system("slow and best", 0.8, 9),
      system("as good but slower", 0.5, 3),
      system("twin", 0.5, 2),
      system("other twin", 0.5, 2),
      system("as fast but worse", 0.2, 1),
      system("fastest", 0.3, 1),
      system("untimed", 0.9, null),
    ];
    expect(undominated(systems).map(({ name }) => name)).toEqual(["fastest", "twin", "other twin", "slow and best"]);
  });

  it("gives recall at k, and its gain over a random ranking", () => {
    const scores = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    const at = (...improved: number[]) =>
      recallAtK(
        scores,
        scores.map((score) => improved.includes(score)),
      );
    expect(at(9, 5)).toEqual([0, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 1, 1, 1]);
    expect(recallGain(at(...scores))).toBeCloseTo(0);
    expect(recallGain(at())).toBeNull();
  });

  it("compares throughput at equal F, and the share of the parser's gain", () => {
    const grid = [
      budgetRow(0, [0.501, 1], [0.501, 1]),
      budgetRow(0.4, [0.506, 2], [0.511, 2]),
      budgetRow(1, [0.521, 4], [0.521, 4]),
    ];
    // Of the levels .505 to .520, only .510 is reached sooner, in half the time.
    expect(throughputGain(grid, "learned")).toBeCloseTo(0.25);
    expect(gainKept(grid, "learned", 0.4)).toBeCloseTo(0.5);
  });

  it("sets a paper's figures only beside a set of its name", () => {
    const reverbRow = (name: string, published?: boolean) => {
      const report = reportOf([system("ReVerb", 0.5, 1)], { sets: [{ name, sentences: 2, relations: 1 }] });
      return benchmarkTables(report, { published }).find(({ id }) => id === `set:${name}`)?.rows[0];
    };
    expect(reverbRow("web-500")?.slice(5)).toEqual(["0.92", "0.29", "0.44"]);
    expect(reverbRow("website")).toHaveLength(5);
    expect(reverbRow("web-500", false)).toHaveLength(5);
  });
});

describe("the command", () => {
  it("prints the tables and writes the folder, with another system beside ours", () => {
    const [set, folder] = ["own.txt", "results/new"].map((name) => join(dirname(gold), name));
    copyFileSync(gold, set);
    const other = ["--system", `A|B=${file(LINES[0])}`, "--system-time", "A|B=70"];
    const { status, stdout } = relatum("benchmark", set, "--methods", "sonex-p", "-o", folder, ...other);
    expect(status).toBe(0);
    expect(stdout).toMatch(/A\|B +1\.00 +0\.33 +0\.50 +70\.00/);
    expect(readdirSync(folder)).toEqual(["precision-recall.svg", "results.json", "results.md", "trade-off.svg"]);
    expect(readFileSync(join(folder, "results.md"), "utf8")).toMatch(/F, own.*\| A\\\|B +\| 0\.50/s);
  });

  it("converts to JSON Lines and back", () => {
    const rows = file(relatum("markup", gold, "--jsonl").stdout);
    expect(relatum("markup", rows).stdout).toBe(`${LINES.join("\n")}\n`);
  });

  it.each<[string, BenchmarkOptions]>([
    ["for each set", { systems: [{ name: "Mine", outputs: [gold, gold] }] }],
    ["Two systems", { systems: [{ name: "ReVerb", outputs: [gold] }] }],
    ["as they are written", { placeholders: true, systems: [{ name: "Mine", outputs: [gold] }] }],
    ["uses the meta-crf model", { methods: ["reverb"], trained: [{ kind: "meta-crf", tables: [] }] }],
    ["labelled pair", { automatic: file("Plain text.") }],
    ["Cannot write", { output: gold }],
  ])("refuses before it measures: %s", async (cause, options) => {
    const onStep = () => expect.unreachable();
    await expect(benchmark(gold, { ...options, onStep })).rejects.toThrow(cause);
  });
});
