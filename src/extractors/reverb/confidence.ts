import type { Sentence, TokenRange } from "../../core/sentence.js";
import type { Features } from "../../learning/logistic-regression.js";
import { type Judgement, judgeBy } from "../judge.js";
import { isNoun, tokensOf } from "../surface/chunks.js";
import type { NounPhrase } from "./noun-phrases.js";

const judge = judgeBy("reverb-confidence.json");

export interface Triple {
  readonly subject: NounPhrase;
  readonly relation: TokenRange;
  readonly object: NounPhrase;
}

/** The paper's kinds of feature, with the weights that training/calibrate-reverb.ts fitted. */
export function judged(sentence: Sentence, triple: Triple, linksEntities: boolean): Judgement {
  return judge(featuresOf(sentence, triple, linksEntities));
}

function featuresOf(sentence: Sentence, { subject, relation, object }: Triple, linksEntities: boolean): Features {
  const { xpos, upos, normal, chunk } = sentence;
  const { length } = normal;
  const lastWord = normal[relation.end - 1];
  const left = xpos.slice(subject.end, relation.first);
  const tokens = tokensOf(relation);
  const closesSentence = upos.slice(object.end).every((tag) => tag === "PUNCT");
  return {
    bias: 1,
    "arguments are entities": Number(linksEntities),
    "covers the sentence": Number(subject.first === 0 && left.length === 0 && closesSentence),
    "subject opens the sentence": Number(subject.first === 0),
    "ends in for": Number(lastWord === "for"),
    "ends in on": Number(lastWord === "on"),
    "ends in of": Number(lastWord === "of"),
    "ends in to": Number(lastWord === "to"),
    "ends in in": Number(lastWord === "in"),
    "verbs alone": Number(tokens.every((token) => /^(?:VB|MD|RB|RP)/.test(xpos[token]))),
    "has a noun": Number(tokens.some((token) => isNoun(sentence, token))),
    "10 words or fewer": Number(length <= 10),
    "over 20 words": Number(length > 20),
    "wh-word before the relation": Number(left.some((tag) => tag.startsWith("W"))),
    "conjunction before the relation": Number(left.includes("CC")),
    "subject is a name": Number(upos[subject.base.end - 1] === "PROPN"),
    "object is a name": Number(upos[object.base.end - 1] === "PROPN"),
    "noun phrase before the subject": Number(chunk.slice(0, subject.first).includes("B-NP")),
    "preposition before the subject": Number(upos[subject.first - 1] === "ADP"),
    "phrase after the object": Number(chunk[object.end] === "B-NP" || chunk[object.end] === "B-VP"),
  };
}
