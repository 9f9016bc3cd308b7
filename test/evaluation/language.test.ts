import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { file } from "./files.js";

/** Words are written "form|UPOS|head|label". */
function conllu(...words: string[]): (string | number)[][] {
  return words.map((word, index) => {
    const [form, upos, head, label] = word.split("|");
    return [index + 1, form, form, upos, "_", "_", head, label, "_", "_"];
  });
}

describe("syntax", () => {
  const words = conllu("It|PRON|3|nsubj:pass", "was|AUX|3|aux:pass", "sold|VERB|0|root", ".|PUNCT|3|punct");
  const gold = file("# text = It was sold.", ["1-2", ..."_________"], ...words, ["4.1", ..."_________"]);

  it("counts punctuation and ignores subtypes", async () => {
    const predictions = file(...conllu("It|PRON|3|nsubj", "was|AUX|3|cop", "sold|ADJ|0|root", ".|PUNCT|2|punct"));
    const { figures, misses } = await evaluate(gold, { predictions });
    expect(figures).toMatchObject({
      labelledAttachment: { value: 0.5, cases: 4 },
      unlabelledAttachment: { value: 0.75 },
      universalTags: { value: 0.75 },
    });
    expect(misses[0].extracted).toEqual(["cop(sold, was) punct(was, .)"]);
  });

  it("refuses output on other tokens", async () => {
    await expect(evaluate(gold, { predictions: file(...words.slice(0, 3)) })).rejects.toThrow(/line 1: .*tokens/);
  });

  it("keeps a token that holds a space as one word", async () => {
    const spaced = conllu(
      "She|PRON|2|nsubj",
      "sold|VERB|0|root",
      "10 000|NUM|4|nummod",
      "cars|NOUN|2|obj",
      ".|PUNCT|2|punct",
    );
    expect((await evaluate(file(...spaced))).figures.universalTags.value).toBeGreaterThanOrEqual(0.8);
  });

  it("lines up the pieces of an overlong sentence", async () => {
    const clauses = Array.from({ length: 50 }, (_, n) => [
      `the|DET|${4 * n + 2}|det`,
      `dog|NOUN|${4 * n + 3}|nsubj`,
      n === 0 ? "barked|VERB|0|root" : "barked|VERB|3|parataxis",
      ";|PUNCT|3|punct",
    ]);
    const { figures, misses } = await evaluate(file(...conllu(...clauses.flat())));
    expect(figures.universalTags.cases).toBe(200);
    expect(figures.universalTags.value).toBeGreaterThan(0.9);
    expect(misses[0].expected[0]).not.toContain("det(");
  });
});

describe("names", () => {
  const tokens = "Mary Smith joined Microsoft in London .".split(" ");
  const row = (...names: [number, number, string][]) => ({
    tokens,
    entities: names.map(([start, end, type]) => ({ start, end, type })),
  });
  const gold = file(row([0, 2, "PER"], [3, 4, "ORG"], [5, 6, "LOC"]));

  it("wants the exact span and type, and passes over other types", async () => {
    const predictions = file(row([1, 2, "PER"], [2, 3, "MISC"], [3, 4, "ORG"]));
    const { scores } = await evaluate(gold, { predictions });
    expect(scores).toMatchObject({
      names: { precision: 1 / 2, recall: 1 / 3 },
      organisations: { f: 1 },
      people: { f: 0 },
    });
  });

  it("scores the shipped tagger", async () => {
    expect((await evaluate(gold)).scores.names.f).toBe(1);
  });
});
