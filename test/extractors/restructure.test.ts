import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RESTRUCTURINGS } from "../../src/core/options.js";
import { fitNaiveBayes, likeliest } from "../../src/learning/naive-bayes.js";
import { formatStream, simplify } from "../../src/pipeline/extract.js";
import { train } from "../../src/pipeline/train/train.js";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { edgesIn, instancesIn } from "./found.js";

async function simpler(text: string, options = {}): Promise<string[]> {
  return (await simplify(text, { workers: 1, ...options })).map((sentence) => sentence.text);
}

describe.each(RESTRUCTURINGS)("--restructure %s", (restructure) => {
  it.each([
    [
      "Sales fell, said Tom Baker, a spokesman for Nokia, a phone maker in southern Finland.",
      "Sales fell, said Tom Baker. Tom Baker is a spokesman for Nokia. Nokia is a phone maker in southern Finland.",
    ],
    [
      "Tom Baker denied that Nokia, which owns Motorola, bought Siemens.",
      "Tom Baker denied that Nokia bought Siemens. Nokia owns Motorola.",
    ],
    [
      "Analysts said Nokia, a supplier of Apple, would not sell Siemens.",
      "Analysts said Nokia would not sell Siemens. Nokia is a supplier of Apple.",
    ],
    ["Nokia, which owns Siemens, sued Apple.", "Nokia sued Apple. Nokia owns Siemens."],
    ["Siemens, which Nokia bought in 2006, sued Apple.", "Siemens sued Apple. Nokia bought Siemens in 2006."],
    ["Tom Baker, born in Leeds, moved to Paris.", "Tom Baker moved to Paris. Tom Baker was born in Leeds."],
    ["Tom Baker, whose firm bought Siemens, left.", "Tom Baker left. Tom Baker's firm bought Siemens."],
    ["The chairman of Nokia, Tom Baker, left Paris.", "Tom Baker left Paris. Tom Baker is the chairman of Nokia."],
  ])("divides %s", async (text, expected) => {
    expect((await simpler(text, { restructure })).join(" ")).toBe(expected);
  });

  it.each([
    "No company that bought Siemens survived.",
    "Nokia moved to Austin, Texas, in May.",
    "Nokia bought Siemens, Motorola and Apple.",
    "Tom Baker, not the chairman of Nokia, left.",
  ])("leaves whole %s", async (text) => {
    expect(await simpler(text, { restructure })).toEqual([text]);
  });

  it("lets ReVerb read an apposition, with spans in the original text", async () => {
    const text = "Prices rose.\n\nTom Baker, a former director of Nokia, resigned.";
    expect(await edgesIn(text, { method: "reverb" })).toEqual([]);
    const [{ predicate, arguments: found, former }] = await instancesIn(text, { method: "reverb", restructure });
    const words = [...predicate.triggers, ...found].map(({ start, end }) => text.slice(start, end));
    expect([words, predicate.text, former]).toEqual([["director", "Tom Baker", "Nokia"], "is a former director", true]);
  });

  it.each(["reverb", "exemplar", "default"])(
    "keeps the status of what %s finds in a denial or a quotation",
    async (method) => {
      const options = { method, restructure };
      expect(await edgesIn("Tom Baker denied that Nokia, which owns Motorola, bought Siemens.", options)).toEqual([
        "Nokia | own | Motorola",
        "Nokia | reportedly not buy | Siemens",
      ]);
      expect(await edgesIn('"Nokia, which owns Motorola, is broke," Tom Baker said.', options)).toEqual([
        "Nokia | reportedly own | Motorola",
      ]);
    },
  );

  it("gives sound spans and nested ids, whatever the words", async () => {
    const words =
      `Nokia|Tom Baker|Paris|Siemens's|,|,|,|which|who|whose|where|in which|that|the chairman of|a firm|owned by
      |bought|said|is|not|to|and|in|2006|he|(|)|"|.`.split(/\s*\|/);
    const kinds = fc.constantFrom(
      { method: "reverb", arguments: "phrases" },
      { method: "sonex-p" },
      { method: "default" },
      { method: "default", arguments: "phrases" },
    );
    const texts = fc.array(fc.constantFrom(...words), { maxLength: 16, size: "max" }).map((some) => some.join(" "));
    let count = 0;
    const property = fc.asyncProperty(texts, kinds, async (text, kind) => {
      const found = await instancesIn(text, { ...kind, restructure, minConfidence: 0 });
      count += found.length;
      for (const { sentence, predicate, arguments: all } of found) {
        for (const { start, end } of [...predicate.triggers, ...all]) {
          expect(sentence.start <= start && start < end && end <= sentence.end).toBe(true);
        }
        for (const { instance } of all) if (instance) expect(found.map(({ id }) => id)).toContain(instance);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
    expect(count).toBeGreaterThan(10);
  });
});

it("prints partial sentences, with their spans on request", async () => {
  const text = "Nokia, which owns Siemens, left.";
  const { stdout, status } = await relatum(["simplify", "--json", "--workers", "1", "--text", text]);
  const rows = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(rows.map((row) => [row.text, row.spans.map(({ start, end }) => text.slice(start, end))])).toEqual([
    ["Nokia left.", ["Nokia", "left."]],
    ["Nokia owns Siemens.", ["Nokia", "owns Siemens"]],
  ]);
});

describe("training NB-SR", () => {
  async function treebankOf(text: string): Promise<string> {
    let conllu = "";
    for await (const piece of formatStream(text, "conllu", { workers: 1 })) conllu += piece;
    return conllu;
  }
  const RELATIVE = "Nokia, which owns Siemens, sued Apple. ".repeat(5);

  it("learns from trees or plain text alike, and only what they show", async () => {
    const folder = scratch({ "trees.conllu": await treebankOf(RELATIVE), "plain.txt": RELATIVE });
    const [model, fromText] = [
      await train("nb-sr", join(folder, "trees.conllu")),
      await train("nb-sr", join(folder, "plain.txt")),
    ];
    expect(fromText.tables).toEqual(model.tables);
    const options = { restructure: "nb", trained: [model] };
    expect(await simpler("Apple, which owns Beats, sued Nokia.", options)).toHaveLength(2);
    expect(await simpler("Police found a car stolen in Leeds.", options)).toHaveLength(1);
    expect(await simpler("Police found a car stolen in Leeds.", { restructure: "nb" })).toHaveLength(2);
  });

  it("refuses data with nothing to cut, and names the line of a tree with a cycle", async () => {
    const row = (id: number, head: number) => `${id}\tword\tword\tNOUN\tNN\t_\t${head}\tdep\t_\t_\n`;
    const folder = scratch({
      "flat.txt": "Nokia bought Siemens.",
      "cycle.conllu": `# text = x\n${row(1, 2)}${row(2, 1)}`,
    });
    await expect(train("nb-sr", join(folder, "flat.txt"))).rejects.toMatchObject({ code: "input-unreadable" });
    await expect(train("nb-sr", join(folder, "cycle.conllu"))).rejects.toThrow(/line 2.*no root/);
  });
});

it("naive Bayes weighs a value against the classes' sizes, and passes over a rare one", () => {
  const cases = (count: number, label: "pear" | "plum", value: string) => Array(count).fill({ values: [value], label });
  const classes = ["pear", "plum"] as const;
  const model = fitNaiveBayes(
    [...cases(14, "pear", "green"), ...cases(3, "plum", "blue"), ...cases(1, "plum", "red")],
    classes,
  );
  expect(model.get("blue")?.map(Math.exp)).toEqual([expect.closeTo(2.25 / 15), expect.closeTo(3.75 / 5)]);
  expect(["green", "blue", "red"].map((value) => likeliest(model, classes, [value]))).toEqual(["pear", "plum", "pear"]);
});
