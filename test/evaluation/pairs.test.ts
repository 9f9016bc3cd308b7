import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { file, instance, pair, spanOf } from "./files.js";

const text = "Acme Corp quietly bought Brio from Corvo in Leeds after it sold shares.";
const row = pair("r", text, ["Acme Corp", "Brio"], "bought", { allowed: [spanOf(text, "quietly bought")] });
const BOTH = ["subject:Acme Corp", "direct_object:Brio"];

async function verdict(gold: object, ...predictions: object[]): Promise<string> {
  const { misses } = await evaluate(file(gold), { predictions: file(...predictions) });
  return misses[0]?.kind ?? "right";
}

describe("one pair", () => {
  it.each([
    ["right", "bought", BOTH],
    ["right", "quietly bought", BOTH],
    ["right", "bought", ["subject:Acme", "direct_object:Brio from Corvo"]],
    ["wrong trigger", "quietly", BOTH],
    ["word not allowed", "bought shares", BOTH],
    ["missed", "bought", ["subject:Acme Corp", "direct_object:Corvo"]],
    ["missed", "bought", ["subject:Acme Corp", "subject:Brio"]],
    ["missed", "bought", ["in_object:Acme Corp", "from_object:Brio"]],
    ["missed", "bought", [`subject:${text}`]],
  ])("is %s for %s %j", async (kind, triggers, slots) => {
    expect(await verdict(row, instance(row, triggers, slots))).toBe(kind);
  });

  it("links arguments of one role when the tie is mutual", async () => {
    const slots = ["between_object:Acme Corp", "between_object:Brio"];
    expect(await verdict(row, instance(row, "bought", slots, { mutual: true }))).toBe("right");
  });

  it("counts a pronoun as its antecedent", async () => {
    const pronoun = { role: "subject", ...spanOf(text, "it "), antecedent: spanOf(text, "Acme Corp") };
    expect(await verdict(row, instance(row, "bought", [pronoun, BOTH[1]]))).toBe("right");
  });

  it("does not take a nested instance for the entities inside it", async () => {
    const inner = { role: "direct_object", ...spanOf(text, "Brio from Corvo"), instance: "r#1" };
    expect(await verdict(row, instance(row, "bought", [BOTH[0], inner]))).toBe("missed");
  });

  it("does not take a phrase for a name in it, where the output says which arguments are entities", async () => {
    const acme = { role: "subject", ...spanOf(text, "Acme Corp"), entity: "Acme Corp" };
    expect(await verdict(row, instance(row, "bought", [acme, "direct_object:Brio from Corvo"]))).toBe("missed");
  });

  it("finds no more links with anchored arguments than between entities", async () => {
    const rows = file(pair("a", "Acme Corp built a bridge as long as Manhattan.", ["Acme Corp", "Manhattan"]));
    const [anchored, entities] = [await evaluate(rows, { arguments: "anchored" }), await evaluate(rows)];
    expect(anchored.scores).toEqual(entities.scores);
  });

  it("looks only at the most confident link", async () => {
    const right = instance(row, "bought", BOTH, { confidence: 0.6 });
    expect(await verdict(row, right, instance(row, "sold", BOTH, { confidence: 0.9 }))).toBe("wrong trigger");
    expect(await verdict(row, instance(row, "sold", BOTH, { confidence: 0.5 }), right)).toBe("right");
  });
});

describe("a file of pairs", () => {
  const cases = [
    { trigger: "bought", labelled: "asserted", status: "asserted", confidence: 1 },
    { trigger: "bought", labelled: "negated", status: "asserted", confidence: 0.9 },
    { trigger: "bought", labelled: "uncertain", status: "uncertain", confidence: 0.95 },
    { trigger: undefined, labelled: null, status: "asserted", confidence: 0.95 },
    { trigger: "bought", labelled: "asserted", status: "asserted", confidence: 0.2 },
  ];
  const rows = cases.map((each, n) => pair(`r${n}`, text, ["Acme", "Brio"], each.trigger, { status: each.labelled }));
  const predictions = file(...cases.map((each, n) => instance(rows[n], "bought", BOTH, each)));
  const evaluation = evaluate(file(...rows), { predictions, minConfidence: 0.5 });

  it("scores what passes the threshold", async () => {
    const { scores, misses } = await evaluation;
    expect(scores.pairs).toEqual({ precision: 0.75, recall: 0.75, f: 0.75, extracted: 4, expected: 4 });
    expect(misses.map(({ kind }) => kind)).toEqual(["wrong status", "spurious", "below threshold"]);
    expect(misses[2].extracted).toEqual(["bought(subject: Acme Corp, direct_object: Brio) asserted 0.20"]);
  });

  it("judges status among the correct ones", async () => {
    const { figures } = await evaluation;
    expect(figures.statusAccuracy).toEqual({ value: 2 / 3, cases: 3 });
    expect(figures.nonFactsAsserted).toEqual({ value: 0.5, cases: 2 });
  });

  it("measures calibration below the threshold too", async () => {
    const { figures, reliability } = await evaluation;
    expect(reliability).toMatchObject([
      { from: 0.2, cases: 1, precision: 1 },
      { from: 0.9, cases: 4, precision: 0.75 },
    ]);
    expect(figures.calibrationError.value).toBeCloseTo((0.8 + 4 * 0.2) / 5);
    expect(figures.calibrationErrorAboveThreshold.value).toBeCloseTo(0.2);
  });
});
