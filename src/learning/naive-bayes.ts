/** A case has one value of each attribute, written so that it names the attribute: "colour=red". */
export interface Case<Class extends string> {
  readonly values: readonly string[];
  readonly label: Class;
}

/** The key of the classes' own chances. */
const PRIOR = "prior";

/** For each value, the logarithm of its chance in each class. */
export type NaiveBayes = ReadonlyMap<string, readonly number[]>;

/** A rarer value is left out. As many cases again are shared among the classes, so that no count is 0. */
const LEAST_COUNT = 3;

/** Categorical naive Bayes. Smoothing follows the classes' sizes; adding one to each count would favour a rare class. */
export function fitNaiveBayes<Class extends string>(
  cases: readonly Case<Class>[],
  classes: readonly Class[],
): NaiveBayes {
  const totals = classes.map(() => 1);
  const counts = new Map<string, number[]>();
  for (const { values, label } of cases) {
    const column = classes.indexOf(label);
    totals[column]++;
    for (const value of values) {
      const row = counts.get(value) ?? classes.map(() => 0);
      row[column]++;
      counts.set(value, row);
    }
  }
  const priors = totals.map((total) => total / (cases.length + classes.length));
  const model = new Map([[PRIOR, priors.map(Math.log)]]);
  for (const [value, row] of counts) {
    if (row.reduce((sum, count) => sum + count) < LEAST_COUNT) continue;
    const chances = row.map((count, column) => (count + LEAST_COUNT * priors[column]) / totals[column]);
    model.set(value, chances.map(Math.log));
  }
  return model;
}

/** The logarithm of each class's joint chance with the values. One never seen counts for none. */
function logChances(model: NaiveBayes, values: readonly string[]): number[] {
  const sums = [...(model.get(PRIOR) ?? [])];
  for (const value of values) {
    const logs = model.get(value);
    if (logs) for (let column = 0; column < logs.length; column++) sums[column] += logs[column];
  }
  return sums;
}

export function likeliest<Class extends string>(
  model: NaiveBayes,
  classes: readonly Class[],
  values: readonly string[],
): Class {
  const sums = logChances(model, values);
  return classes[sums.indexOf(Math.max(...sums))] ?? classes[0];
}
