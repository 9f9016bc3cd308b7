import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Crf } from "../../src/learning/crf.js";
import { CrfExamples } from "../../src/learning/crf-training.js";
import { minimise } from "../../src/learning/lbfgs.js";
import recorded from "./fixtures/crfsuite-chains.json" with { type: "json" };

const LABELS = 3;
const SEEDED = { seed: 4, numRuns: 40 };

function examplesOf(sequences: readonly { tokens: string[][]; labels: number[] }[]): CrfExamples {
  const examples = new CrfExamples(LABELS);
  for (const { tokens, labels } of sequences) examples.add(tokens, labels);
  return examples;
}

const near = (values: readonly number[], digits: number) => values.map((value) => expect.closeTo(value, digits));
const numbers = (length: number, size = 3) =>
  fc.array(fc.double({ min: -size, max: size, noNaN: true }), { minLength: length, maxLength: length });

describe("beside CRFsuite", () => {
  const weights = examplesOf(recorded.training).fit({ penalty: recorded.penalty });

  test("it learns the same weights", () => {
    const states: Record<string, number[]> = recorded.states;
    expect(weights.features.toSorted()).toEqual(Object.keys(states).sort());
    const expected = weights.features.flatMap((name) => states[name]);
    expect(Array.from(weights.states)).toEqual(near(expected, 3));
    expect(Array.from(weights.transitions)).toEqual(near(recorded.transitions, 3));
  });

  test("it gives new sequences the same labels and probabilities", () => {
    const crf = new Crf(weights);
    for (const { tokens, best, marginals } of recorded.unseen) {
      expect(crf.best(crf.scores(tokens))).toEqual(best);
      expect([...crf.marginals(crf.scores(tokens))]).toEqual(near(marginals, 3));
    }
  });
});

test("the gradient is the slope of the loss", () => {
  const token = fc.record({ names: fc.subarray(["a", "b", "c"]), label: fc.nat(LABELS - 1) });
  const sequence = fc
    .array(token, { maxLength: 6 })
    .map((tokens) => ({ tokens: tokens.map(({ names }) => names), labels: tokens.map(({ label }) => label) }));
  fc.assert(
    fc.property(fc.array(sequence, { maxLength: 4 }), numbers(18), (sequences, values) => {
      const { loss, parameters } = examplesOf(sequences);
      const weights = Float64Array.from(values.slice(0, parameters));
      const gradient = new Float64Array(parameters);
      loss(weights, gradient);
      const moved = (i: number, by: number) => loss(weights.with(i, weights[i] + by), new Float64Array(parameters));
      const slopes = Array.from(weights, (_, i) => (moved(i, 1e-5) - moved(i, -1e-5)) / 2e-5);
      expect([...gradient]).toEqual(near(slopes, 5));
    }),
    SEEDED,
  );
});

test("marginals and the best labelling agree with trying every labelling", () => {
  const length = 4;
  const paths = Array.from({ length: LABELS ** length }, (_, number) =>
    Array.from({ length }, (_, token) => Math.floor(number / LABELS ** token) % LABELS),
  );
  fc.assert(
    fc.property(numbers(LABELS ** 2), numbers(length * LABELS, 50), (transitions, scores) => {
      const crf = new Crf({ features: [], states: [], transitions });
      const total = (path: number[]) =>
        path.reduce(
          (sum, label, i) => sum + scores[i * LABELS + label] + (i && transitions[path[i - 1] * LABELS + label]),
          0,
        );
      const mass = (some: number[][]) => some.reduce((sum, path) => sum + Math.exp(total(path)), 0);
      const expected = scores.map(
        (_, at) => mass(paths.filter((path) => path[Math.floor(at / LABELS)] === at % LABELS)) / mass(paths),
      );
      expect([...crf.marginals(Float64Array.from(scores))]).toEqual(near(expected, 8));
      expect(total(crf.best(Float64Array.from(scores)))).toBeCloseTo(Math.max(...paths.map(total)), 8);
    }),
    SEEDED,
  );
});

test("leaving out rare features is the same as never having had them", () => {
  const withRare = recorded.training.map(({ tokens, labels }, i) => ({
    tokens: tokens.map((names, token) => [`once ${i} ${token}`, ...names]),
    labels,
  }));
  expect(examplesOf(withRare).fit({ leastCount: 2 })).toEqual(examplesOf(recorded.training).fit());
});

test("the optimiser finds the bottom of a bowl that is far steeper one way than another", () => {
  const steepness = [0.01, 1, 30, 1000];
  fc.assert(
    fc.property(numbers(steepness.length), (centre) => {
      const bowl = (weights: Float64Array, gradient: Float64Array) => {
        gradient.set(weights.map((weight, i) => steepness[i] * (weight - centre[i])));
        return weights.reduce((sum, weight, i) => sum + (steepness[i] * (weight - centre[i]) ** 2) / 2, 0);
      };
      expect([...minimise(bowl, centre.length, { penalty: 0 })]).toEqual(near(centre, 4));
    }),
    SEEDED,
  );
});
