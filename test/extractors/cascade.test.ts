import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { AnalysisOptions } from "../../src/core/options.js";
import { depthOf } from "../../src/core/sentence.js";
import { build, extract, formatStream } from "../../src/index.js";
import { readShown } from "../../src/pipeline/analyse.js";
import { analysisPart } from "../../src/pipeline/options.js";

const NEWS = readFileSync(new URL("../../examples/news.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const EASY = "Google acquired YouTube.";
const HARD =
  "Ann Lee, whom Siemens, a rival of Bosch in Germany, had sent to Brazil with Bob Roe, later joined Nokia, leaving Roe in Recife.";
const asDocuments = (texts: string[]) => texts.map((text, i) => ({ id: String(i), text }));

async function depths(documents: typeof NEWS, options: AnalysisOptions): Promise<string[]> {
  return (await readShown(documents, options)).flatMap(({ sentences }) => sentences.map(depthOf));
}
const count = (all: string[], depth: string) => all.filter((one) => one === depth).length;

describe.each(["default", "efficiens"] as const)("the budget of %s", (method) => {
  test("a buffer spends exactly its shares", async () => {
    const found = await depths(asDocuments(Array(20).fill(EASY)), { method, alpha: 0.4, beta: 0.5, buffer: 10 });
    for (const buffer of [found.slice(0, 10), found.slice(10)]) {
      expect(["tagger", "parser", "deep"].map((depth) => count(buffer, depth))).toEqual([6, 2, 2]);
    }
  });

  test("an unparsed sentence still has its instances", async () => {
    expect(await extract(EASY, { method, alpha: 0 })).toMatchObject([
      { method, depth: "tagger", predicate: { lemma: "acquire" } },
    ]);
  });

  test("an explanation says that the budget left a sentence unparsed", async () => {
    let explained = "";
    for await (const text of formatStream("Prices rose in France and Spain.", "explain", { method, alpha: 0 }))
      explained += text;
    expect(explained).toMatch(/None for "France" and "Spain": the budget/);
  });

  test("without a buffer, a document's result does not depend on the others", async () => {
    const options = { method, alpha: 0.5, beta: 0.3, workers: 1 };
    const documents = NEWS.slice(0, 6);
    const together = await extract(documents, options);
    expect(new Set(together.map(({ depth }) => depth)).size).toBeGreaterThan(1);
    expect((await Promise.all(documents.map((one) => extract(one, options)))).flat()).toEqual(together);
  });
});

test.each(["learned", "improvement"] as const)("the %s selector parses the harder sentence", async (selector) => {
  const options = { method: "efficiens", alpha: 0.5, buffer: 2, selector } as const;
  expect(await depths(asDocuments([EASY, HARD]), options)).toEqual(["tagger", "parser"]);
});

test.each(["learned", "improvement", "random"] as const)(
  "under the %s selector a larger budget parses more",
  async (selector) => {
    const [small, large] = await Promise.all(
      [0.5, 0.9].map((alpha) => depths(NEWS, { method: "efficiens", alpha, selector })),
    );
    expect(count(large, "parser")).toBeGreaterThan(count(small, "parser"));
    expect(small.filter((depth, i) => depth === "parser" && large[i] !== "parser")).toEqual([]);
  },
);

test("naming the default budget changes nothing", () => {
  expect(analysisPart({ method: "exemplar", alpha: 1, beta: 0 })).toEqual(analysisPart({ method: "exemplar" }));
  expect(analysisPart({ alpha: 1, selector: "random", buffer: 10 })).toEqual(analysisPart({}));
});

test.each<AnalysisOptions>([
  { alpha: 1.5 },
  { method: "exemplar", alpha: 0.5 },
  { candidates: "nouns" },
  { model: "deep", beta: 0.5 },
  { arguments: "anchored", alpha: 0.5 },
  { restructure: "dep", alpha: 0.5 },
  { selector: "improvement" },
  { buffer: 10 },
  { alpha: 0.5, seed: 3 },
  { method: "efficiens", arguments: "anchored" },
  { method: "efficiens", arguments: "phrases", candidates: "proper" },
])("%j is a wrong call", async (options) => {
  await expect(extract(EASY, options)).rejects.toMatchObject({ code: "bad-option" });
});

test("a network takes no buffer", async () => {
  await expect(build(EASY, "unwritten.db", { alpha: 0.5, buffer: 10 })).rejects.toMatchObject({ code: "bad-option" });
});
