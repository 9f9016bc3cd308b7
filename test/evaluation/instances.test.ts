import { expect, it } from "vitest";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { file, instance, spanOf } from "./files.js";

const text = "Dale Wire reported that Acme sold Brio to Corvo.";
const row = {
  id: "r",
  text,
  entities: ["Dale Wire", "Acme", "Brio", "Corvo"].map((name) => spanOf(text, name)),
  instances: [
    {
      triggers: [spanOf(text, "sold")],
      status: "attributed",
      arguments: [
        { role: "subject", entity: 1 },
        { role: "direct_object", entity: 2 },
        { role: "to_object", entity: 3 },
      ],
    },
    {
      triggers: [spanOf(text, "reported")],
      status: "asserted",
      arguments: [
        { role: "subject", entity: 0 },
        { role: "direct_object", instance: 0 },
      ],
    },
  ],
};

const ALL = ["subject:Acme", "direct_object:Brio", "for_object:Corvo"];
const inner = { role: "direct_object", instance: "r#0", ...spanOf(text, "Acme sold Brio to Corvo") };
const report = instance(row, "reported", ["subject:Dale Wire", inner], { id: "r#1" });
const sale = (slots: string[], trigger = "sold", status = "attributed") =>
  instance(row, trigger, slots, { id: "r#0", status });
const score = (...predictions: object[]) => evaluate(file(row), { predictions: file(...predictions) });

it("gives full marks for the labelled instances, whatever the preposition", async () => {
  const { task, scores, figures, misses } = await score(sale(ALL), report);
  expect(task).toBe("instances");
  expect(scores).toMatchObject({
    nary: { f: 1, expected: 3 },
    nested: { f: 1, expected: 1 },
    links: { f: 1, expected: 3 },
    linksWithTrigger: { f: 1, expected: 3 },
  });
  expect(figures.statusAccuracy).toEqual({ value: 1, cases: 2 });
  expect(misses).toEqual([]);
});

it("counts each argument with its role", async () => {
  const { scores } = await score(sale(["subject:Acme", "to_object:Brio"]));
  expect(scores.nary).toMatchObject({ precision: 1 / 2, recall: 1 / 3 });
  expect(scores.links).toMatchObject({ precision: 1, recall: 1 / 3 });
  expect(scores.nested).toMatchObject({ extracted: 0, recall: 0 });
});

it("credits only the links when the trigger is wrong", async () => {
  const { scores, misses } = await score(sale(ALL, "that"), report);
  expect(scores).toMatchObject({
    nary: { f: 0 },
    nested: { f: 0, extracted: 1 },
    links: { f: 1 },
    linksWithTrigger: { f: 0 },
  });
  expect(misses[0].expected).toContain("reported(subject: Dale Wire, direct_object: [sold]) asserted");
});

it("notices a claim that is marked as a fact", async () => {
  const { figures, misses } = await score(sale(ALL, "sold", "asserted"), report);
  expect(figures.nonFactsAsserted).toEqual({ value: 1, cases: 1 });
  expect(misses[0].kind).toBe("status");
});

it("refuses an argument that points nowhere", async () => {
  await expect(evaluate(file(row, { ...row, id: "s", entities: [] }))).rejects.toThrow(/line 2: an argument must/);
});
