import { type ModelFile, readModel } from "../language/model-files.js";
import { type Features, probability } from "../learning/logistic-regression.js";

export interface Judgement {
  readonly confidence: number;
  readonly evidence: Features;
}

/** From an extraction's features to the chance that it is right. The weights are read on first use. */
export function judgeBy(file: ModelFile): (evidence: Features) => Judgement {
  let weights: Features | undefined;
  return (evidence) => {
    weights ??= JSON.parse(readModel(file).toString()) as Features;
    return { confidence: probability(weights, evidence), evidence };
  };
}
