import { minimise } from "./lbfgs.js";

/** Values, or weights, by feature name. A missing one is 0. */
export type Features = Readonly<Record<string, number>>;

export interface Example {
  readonly features: Features;
  /** From 0 to 1. */
  readonly target: number;
}

export function logistic(sum: number): number {
  return 1 / (1 + Math.exp(-sum));
}

export function probability(weights: Features, features: Features): number {
  let sum = 0;
  for (const name in features) sum += (weights[name] ?? 0) * features[name];
  return logistic(sum);
}

/** A chance as a feature, kept finite. */
export function logit(chance: number): number {
  const kept = Math.min(Math.max(chance, 0.003), 0.997);
  return Math.log(kept / (1 - kept));
}

/** Maximum likelihood with an L2 penalty. A pass costs only as much as the features that the examples have. */
export function fitLogisticRegression(examples: readonly Example[], penalty = 1): Features {
  const names = [...new Set(examples.flatMap(({ features }) => Object.keys(features)))].sort();
  const places = new Map(names.map((name, place) => [name, place]));
  const rows = examples.map(({ features, target }) => ({
    columns: Int32Array.from(Object.keys(features), (name) => places.get(name) as number),
    values: Float64Array.from(Object.values(features)),
    target,
  }));
  const loss = (weights: Float64Array, gradient: Float64Array): number => {
    let total = 0;
    for (const { columns, values, target } of rows) {
      let sum = 0;
      for (let i = 0; i < columns.length; i++) sum += weights[columns[i]] * values[i];
      // log(1 + e^sum), in a form that cannot overflow.
      total += Math.max(sum, 0) + Math.log1p(Math.exp(-Math.abs(sum))) - target * sum;
      const error = logistic(sum) - target;
      for (let i = 0; i < columns.length; i++) gradient[columns[i]] += error * values[i];
    }
    return total;
  };
  const fitted = minimise(loss, names.length, { penalty });
  return Object.fromEntries(names.map((name, place) => [name, fitted[place]]));
}
