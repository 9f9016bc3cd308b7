import { RelatumError } from "../../core/errors.js";
import { type TrainedModel, tableOf, type WeightTable } from "../../core/trained.js";
import { Crf, type CrfWeights } from "../../learning/crf.js";

export const LABELS = ["O-REL", "B-REL", "I-REL"] as const;
export const [OUTSIDE, BEGINNING, INSIDE] = [0, 1, 2];

/** A feature whose weights are all smaller changes no decision, and most features are such. */
const LEAST_WEIGHT = 0.05;

export function crfOf(model: TrainedModel): Crf {
  const [states, transitions] = ["states", "transitions"].map((name) => tableOf(model, name, LABELS));
  if (transitions.rows.join() !== LABELS.join()) {
    const problem = `The transitions of the ${model.kind} model must have the rows ${LABELS.join(", ")}.`;
    throw new RelatumError("model-unreadable", problem, { remedy: "Train it again." });
  }
  return new Crf({ features: states.rows, states: states.weights, transitions: transitions.weights });
}

export function tablesOf({ features, states, transitions }: CrfWeights): WeightTable[] {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const rounded = (weights: ArrayLike<number>) => Array.from(weights, (weight) => Number(weight.toFixed(3)) + 0);
  const all = rounded(states);
  const kept = features
    .map((name, row) => ({ name, weights: all.slice(row * LABELS.length, (row + 1) * LABELS.length) }))
    .filter(({ weights }) => weights.some((weight) => Math.abs(weight) >= LEAST_WEIGHT))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return [
    { name: "transitions", columns: LABELS, rows: LABELS, weights: rounded(transitions) },
    {
      name: "states",
      columns: LABELS,
      rows: kept.map(({ name }) => name),
      weights: kept.flatMap((row) => row.weights),
    },
  ];
}
