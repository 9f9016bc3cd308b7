import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchTuples } from "../../src/evaluation/carb-matcher.js";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { file } from "./files.js";

function tuple(written: string) {
  const [relation, ...rest] = written.split("|");
  return { relation, arguments: rest };
}

describe("CaRB's matcher", () => {
  it.each([
    ["bought|Acme|the old mill", "bought|Acme|mill", 1, 3 / 5],
    ["bought|Acme|mill|in May", "bought|Acme|mill in May", 1, 1],
    ["bought|Acme|mill", "sold|Acme|mill", 0, 0],
    ["bought|Acme|mill", "bought|Acme", 0, 0],
    ["closed|Acme", "closed|Acme|in May", 1, 1],
    ["is|Ann|chief", "be|Ann|chief", 1, 1],
    ["said|Ann|it rained", "said|it rained|Ann", 1, 1],
    ["saw|Ann|Bob", "saw|Bob|Ann", 1 / 3, 1 / 3],
    ["saw|Ann|Bob", "saw|Ann Ann|bob", 2 / 4, 2 / 3],
  ])("scores %s against %s", (gold, predicted, precision, recall) => {
    expect(matchTuples(tuple(gold), tuple(predicted))).toEqual({ precision, recall });
  });

  it("gives full credit to a tuple itself, and never more to another", () => {
    const slot = fc
      .array(fc.constantFrom("said", "a", "b"), { minLength: 1, maxLength: 4 })
      .map((words) => words.join(" "));
    const anyTuple = fc.record({ relation: slot, arguments: fc.array(slot, { maxLength: 4 }) });
    const property = fc.property(anyTuple, anyTuple, (gold, other) => {
      expect(matchTuples(gold, gold)).toEqual({ precision: 1, recall: 1 });
      expect(Math.max(...Object.values(matchTuples(gold, other)))).toBeLessThanOrEqual(1);
    });
    fc.assert(property, { seed: 1 });
  });
});

it.each([
  [["Acme", "bought", "Brio", "Acme bought Brio."]],
  [["Acme bought Brio.", "Acme", "bought", "Brio"]],
  [["Acme bought Brio.", "Acme", "Brio", "purchase"]],
  [["s1", "Acme bought Brio.", "Acme", "Brio"]],
])("does not take %j for CaRB's columns, unless told to", async (row) => {
  const table = file(row);
  await expect(evaluate(table)).rejects.toThrow(/line 1: these columns do not look like CaRB's/);
  const predictions = file([row[0], 1, ...row.slice(1)]);
  expect((await evaluate(table, { task: "carb", predictions })).scores.allTuples.f).toBe(1);
});

describe("CaRB", () => {
  const sentence = "Acme -LRB- UK -RRB- bought mills and sold barns .";
  const gold = file([sentence, "bought", "Acme", "mills", "C: a note"], [sentence, "sold", "Acme", "barns"]);
  const respelt = "Acme (UK) bought mills and sold barns.";
  const predictions = file(
    [respelt, 0.9, "bought", "Acme", "mills"],
    [respelt, 0.5, "bought", "Acme", "mills"],
    [respelt, 0.4, "sold", "Acme", "barns"],
    [respelt, 0.1, "and", "mills", "barns"],
    ["A sentence without labels .", 0.7, "is", "it", "ignored"],
  );

  it("finds the best threshold and the area under the curve", async () => {
    const { task, scores, figures } = await evaluate(gold, { predictions });
    expect(task).toBe("carb");
    expect(scores.bestThreshold).toMatchObject({ precision: 2 / 3, recall: 1, extracted: 3 });
    expect(scores.allTuples).toMatchObject({ precision: 2 / 4, recall: 1 });
    expect(figures.areaUnderCurve.value).toBeCloseTo(0.5 + (0.5 * (1 / 2 + 2 / 3)) / 2);
  });

  it("does not take a system's output for labels, nor labels for output", async () => {
    await expect(evaluate(predictions)).rejects.toThrow(/does not look like a benchmark/);
    await expect(evaluate(gold, { predictions: gold })).rejects.toThrow(/line 1: expected a sentence, a confidence/);
  });

  it("refuses the output for other sentences", async () => {
    const other = file(["Something else .", 1, "is", "it", "wrong"]);
    await expect(evaluate(gold, { predictions: other })).rejects.toThrow(/Nothing in/);
  });
});

describe("BenchIE", () => {
  const gold = file(
    "sent_id:7\tAnn Lee , Jr. runs the old mill and paints boats .",
    "7--> Cluster 1:",
    "Ann Lee[, Jr.] --> runs --> [the] [very old] mill",
    "7-->Cluster 2:",
    "Ann Lee --> paints --> boats",
  );
  const score = async (...triples: string[]) =>
    (await evaluate(gold, { predictions: file(...triples.map((each) => [7, ...each.split("|")])) })).scores.facts;

  it.each([
    ["Ann Lee|runs|mill", 1],
    ["Ann Lee, Jr.|runs|the very old mill|0.8", 1],
    ["Ann Lee|runs|the mill", 1],
    ["Ann Lee|runs|old mill", 0],
    ["Ann Lee|runs|The mill", 0],
    ["Ann Lee|runs the|mill", 0],
  ])("gives %s a precision of %d", async (triple, precision) => {
    expect((await score(triple)).precision).toBe(precision);
  });

  it("ignores a fact found twice, and counts every wrong triple", async () => {
    const facts = await score("Ann Lee|runs|mill", "Ann Lee|runs|the mill", "Ann|is|old", "Ann|is|old");
    expect(facts).toMatchObject({ precision: 1 / 3, recall: 1 / 2 });
  });

  it("copes with a wording of many optional parts", async () => {
    const long = file("sent_id:1\tx", "1--> Cluster 1:", `a --> b --> ${"[c] ".repeat(60)}d`);
    const { scores } = await evaluate(long, { predictions: file([1, "a", "b", `${"c ".repeat(30)}d`]) });
    expect(scores.facts.f).toBe(1);
  });
});
