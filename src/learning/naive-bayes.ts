/** A case has one value of each attribute, written so that it names the attribute: "colour=red". */
export interface Case<Class extends string> {
  readonly values: readonly string[];
  readonly label: Class;
}

/** The key of the classes' own chances. */
const PRIOR = "prior";

/** For each value, the logarithm of its chance in each class. */
export type NaiveBayes = ReadonlyMap<string, readonly number[]>;

/** Categorical naive Bayes, with one added to every count. */
export function fitNaiveBayes<Class extends string>(
  cases: readonly Case<Class>[],
  classes: readonly Class[],
): NaiveBayes {
  const totals = classes.map(() => 0);
  const attributes: Map<string, number[]>[] = [];
  for (const { values, label } of cases) {
    const column = classes.indexOf(label);
    totals[column]++;
    values.forEach((value, attribute) => {
      attributes[attribute] ??= new Map();
      const counts = attributes[attribute].get(value) ?? classes.map(() => 0);
      counts[column]++;
      attributes[attribute].set(value, counts);
    });
  }
  const model = new Map([[PRIOR, totals.map((total) => Math.log((total + 1) / (cases.length + classes.length)))]]);
  for (const values of attributes) {
    for (const [value, counts] of values) {
      model.set(
        value,
        counts.map((count, column) => Math.log((count + 1) / (totals[column] + values.size))),
      );
    }
  }
  return model;
}

/** The logarithm of each class's joint chance with the values. One never seen counts for none. */
export function logChances(model: NaiveBayes, values: readonly string[]): number[] {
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
