import { readModel } from "../../language/model-files.js";
import { type Features, probability } from "../../learning/logistic-regression.js";
import type { Draft } from "./draft.js";
import type { Syntax } from "./syntax.js";

let weights: Features | undefined;

/** The chance that a draft is right, by the weights that training/calibrate-phrases.ts fitted. */
export function judged(syntax: Syntax, draft: Draft): { confidence: number; evidence: Features } {
  weights ??= JSON.parse(readModel("phrase-confidence.json").toString()) as Features;
  const evidence = featuresOf(syntax, draft);
  return { confidence: probability(weights, evidence), evidence };
}

function featuresOf(syntax: Syntax, draft: Draft): Features {
  const { sentence, deprel, head } = syntax;
  const { anchor, subject } = draft;
  const [first] = draft.arguments;
  const objects = draft.arguments.filter(({ role }) => role !== first.role);
  const words = objects.reduce((count, { first, end }) => count + end - first, 0);
  let depth = 0;
  for (let at = head[anchor]; at !== -1; at = head[at]) depth++;
  return {
    bias: 1,
    [draft.rule]: 1,
    [`as ${deprel[anchor]}`]: 1,
    [`subject ${sentence.upos[subject]}`]: 1,
    [`tag ${sentence.xpos[anchor]}`]: 1,
    depth: Math.log(1 + depth),
    "sentence length": Math.log(sentence.words.length / 25),
    "no object": Number(objects.length === 0),
    "object words": Math.log(1 + words) - 2,
    "long objects": Math.max(0, words - 12) / 10,
    "subject words": Math.log(first.end - first.first),
    "subject distance": Math.log(1 + Math.abs((draft.wording[0] ?? anchor) - first.end)),
    "subject after": Number(subject > anchor),
    "relative subject": Number(sentence.xpos[subject][0] === "W"),
    "passive with no object": Number(objects.length === 0 && draft.passive === true),
    passive: Number(draft.passive === true),
    statement: Number(objects.some(({ clause, marker }) => clause !== undefined && !marker)),
    "direct object": Number(objects.some(({ role }) => role === "direct_object")),
  };
}
