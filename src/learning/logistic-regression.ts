/** Values, or weights, by feature name. A missing one is 0. */
export type Features = Readonly<Record<string, number>>;

export interface Example {
  readonly features: Features;
  /** From 0 to 1. */
  readonly target: number;
}

export function probability(weights: Features, features: Features): number {
  let sum = 0;
  for (const name in features) sum += (weights[name] ?? 0) * features[name];
  return 1 / (1 + Math.exp(-sum));
}

/** Maximum likelihood with an L2 penalty, by coordinate descent on a bound of the curvature, which cannot diverge. */
export function fitLogisticRegression(examples: readonly Example[], penalty = 1): Features {
  const weights: Record<string, number> = {};
  const sums = new Float64Array(examples.length);
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))].sort();
  const columns = names.map((name) => Float64Array.from(examples, ({ features }) => features[name] ?? 0));
  for (let largestStep = 1; largestStep > 1e-5; ) {
    largestStep = 0;
    names.forEach((name, index) => {
      const column = columns[index];
      let slope = -penalty * (weights[name] ?? 0);
      let curvature = penalty;
      column.forEach((value, i) => {
        slope += value * (examples[i].target - 1 / (1 + Math.exp(-sums[i])));
        curvature += (value * value) / 4;
      });
      const step = slope / curvature;
      weights[name] = (weights[name] ?? 0) + step;
      column.forEach((value, i) => {
        sums[i] += step * value;
      });
      largestStep = Math.max(largestStep, Math.abs(step));
    });
  }
  return weights;
}
