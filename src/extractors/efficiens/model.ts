// A trained Efficiens as the tables of a model file, and back.
import type { CandidateKind, Selector } from "../../core/options.js";
import type { Depth } from "../../core/sentence.js";
import { type TrainedModel, tableOf, type WeightTable } from "../../core/trained.js";
import type { Features } from "../../learning/logistic-regression.js";
import type { ClassWeights } from "../../learning/one-against-all.js";
import { ROLES, TYPES } from "./candidates.js";

export interface ModuleWeights {
  readonly predicates: ClassWeights;
  readonly arguments: ClassWeights;
  readonly confidence: Features;
}

export interface GateWeights {
  readonly selector: Features;
  /** By `scoresName`: the score that each of `SHARES` of typical sentences exceeds. */
  readonly thresholds: ReadonlyMap<string, readonly number[]>;
}

export const SHARES = Array.from({ length: 101 }, (_, i) => i / 100);
const SHARE_NAMES = SHARES.map(String);
const WEIGHT = ["weight"];

export const scoresName = (selector: Selector, kind: CandidateKind): string => `${selector} ${kind}`;

export function moduleTables(depth: Depth, weights: ModuleWeights): WeightTable[] {
  const classTable = (name: string, columns: readonly string[], { keys, weights }: ClassWeights): WeightTable => ({
    name: `${depth} ${name}`,
    columns,
    rows: keys.map((key) => key.toString(36)),
    weights,
  });
  return [
    classTable("predicates", TYPES, weights.predicates),
    classTable("arguments", ROLES, weights.arguments),
    featureTable(`${depth} confidence`, weights.confidence),
  ];
}

export function moduleWeights(model: TrainedModel, depth: Depth): ModuleWeights {
  const classWeights = (name: string, columns: readonly string[]): ClassWeights => {
    const { rows, weights } = tableOf(model, `${depth} ${name}`, columns);
    return { keys: rows.map((row) => Number.parseInt(row, 36)), weights };
  };
  return {
    predicates: classWeights("predicates", TYPES),
    arguments: classWeights("arguments", ROLES),
    confidence: featuresIn(model, `${depth} confidence`),
  };
}

export function gateTables(depth: Depth, { selector, thresholds }: GateWeights): WeightTable[] {
  const weights = [...thresholds.values()].flat().map((score) => Number(score.toFixed(7)));
  return [
    featureTable(`${depth} selector`, selector),
    { name: `${depth} thresholds`, columns: SHARE_NAMES, rows: [...thresholds.keys()], weights },
  ];
}

export function gateWeights(model: TrainedModel, depth: Depth): GateWeights {
  const { rows, weights } = tableOf(model, `${depth} thresholds`, SHARE_NAMES);
  return {
    selector: featuresIn(model, `${depth} selector`),
    thresholds: new Map(rows.map((row, i) => [row, weights.slice(i * SHARES.length, (i + 1) * SHARES.length)])),
  };
}

function featureTable(name: string, features: Features): WeightTable {
  const weights = Object.values(features).map((weight) => Number(weight.toFixed(4)));
  return { name, columns: WEIGHT, rows: Object.keys(features), weights };
}

function featuresIn(model: TrainedModel, name: string): Features {
  const { rows, weights } = tableOf(model, name, WEIGHT);
  return Object.fromEntries(rows.map((row, i) => [row, weights[i]]));
}
