import fc from "fast-check";
import { expect, test } from "vitest";
import { fitLogisticRegression, probability } from "../../src/learning/logistic-regression.js";

test("with one feature for each group, it learns each group's share", () => {
  const group = (name, right, all) =>
    Array.from({ length: all }, (_, i) => ({ features: { [name]: 1 }, target: Number(i < right) }));
  const weights = fitLogisticRegression([...group("often", 80, 100), ...group("seldom", 10, 100)], 0.001);
  expect(probability(weights, { often: 1 })).toBeCloseTo(0.8, 2);
  expect(probability(weights, { seldom: 1 })).toBeCloseTo(0.1, 2);
});

test("it stops where the penalised likelihood is flat", () => {
  const value = fc.integer({ min: -3, max: 3 });
  const example = fc.record({ features: fc.record({ a: value, b: value }), target: fc.constantFrom(0, 0.5, 1) });
  fc.assert(
    fc.property(fc.array(example, { minLength: 1, maxLength: 30 }), (examples) => {
      const weights = fitLogisticRegression(examples, 1);
      for (const name of ["a", "b"]) {
        const slope = examples.reduce(
          (sum, { features, target }) => sum + features[name] * (target - probability(weights, features)),
          0,
        );
        expect(slope).toBeCloseTo(weights[name], 2);
      }
    }),
    { seed: 6, numRuns: 50 },
  );
});
