import fc from "fast-check";
import { expect, test } from "vitest";
import { ClassExamples, OneAgainstAll } from "../../src/learning/one-against-all.js";

const FITTING = { passes: 20, leastCount: 1, mostFeatures: 100 };

test("its chances are the shares of the classes under each feature", () => {
  const counts = new Map([
    [-7, [70, 20, 10]],
    [12, [10, 30, 60]],
  ]);
  const examples = new ClassExamples(3);
  for (const [key, byClass] of counts) {
    for (const [label, count] of byClass.entries()) for (let i = 0; i < count; i++) examples.add([1, key], label);
  }
  const classifier = new OneAgainstAll(examples.fit(FITTING), 3);
  for (const [key, byClass] of counts) {
    const chances = classifier.chances([1, key]);
    for (const [label, count] of byClass.entries()) expect(chances[label]).toBeCloseTo(count / 100, 1);
  }
});

test("rare features are left out", () => {
  const examples = new ClassExamples(2);
  examples.add([1, 2], 0);
  examples.add([1, 3], 0);
  expect(examples.fit({ ...FITTING, leastCount: 2 }).keys).toEqual([1]);
});

test("chances add up to 1, for features seen or not", () => {
  const keys = fc.uniqueArray(fc.integer({ min: 0, max: 12 }));
  const property = fc.property(fc.array(fc.tuple(keys, fc.nat(2))), keys, (rows, asked) => {
    const examples = new ClassExamples(3);
    for (const [own, label] of rows) examples.add(own, label);
    const chances = new OneAgainstAll(examples.fit(FITTING), 3).chances(asked);
    expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1, 9);
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});
