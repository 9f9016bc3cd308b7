import type { Features } from "../../learning/logistic-regression.js";
import { type Judgement, judgeBy } from "../judge.js";
import type { Draft } from "./draft.js";
import type { Syntax } from "./syntax.js";

const judge = judgeBy("phrase-confidence.json");

/** The chance that a draft is right, by the weights that training/calibrate-phrases.ts fitted. */
export function judged(syntax: Syntax, draft: Draft): Judgement {
  return judge(featuresOf(syntax, draft));
}

/** Always the same names in the same order, which keeps these objects cheap to make. */
function featuresOf({ sentence, deprel, head }: Syntax, draft: Draft): Features {
  const { anchor, subject, rule, top } = draft;
  const [first] = draft.arguments;
  const objects = draft.arguments.filter(({ role }) => role !== first.role);
  const words = objects.reduce((count, object) => count + object.end - object.first, 0);
  let depth = 0;
  for (let at = head[top]; at !== -1; at = head[at]) depth++;
  return {
    bias: 1,
    "own subject": Number(rule === "clause"),
    "relative clause": Number(rule === "relative-clause"),
    "adverbial participle": Number(rule === "adverbial-participle"),
    "purpose clause": Number(rule === "purpose-clause"),
    "object clause": Number(rule === "object-clause"),
    "no verb": Number(draft.wording.length === 0),
    coordinated: Number(deprel[top] === "conj"),
    "inside a statement": Number(deprel[top] === "ccomp"),
    "inside an adverbial": Number(deprel[top] === "advcl"),
    depth: Math.log(1 + depth),
    "sentence length": Math.log(sentence.words.length / 25),
    "past tense": Number(sentence.xpos[anchor] === "VBD"),
    copula: Number(draft.lemma === "be" && draft.wording.length > 0),
    passive: Number(draft.passive === true),
    "subject is a name": Number(sentence.upos[subject] === "PROPN"),
    "subject is a noun": Number(sentence.upos[subject] === "NOUN"),
    "subject is a wh-word": Number(sentence.xpos[subject].startsWith("W")),
    "subject words": Math.log(first.end - first.first),
    "subject distance": Math.log(1 + Math.abs((draft.wording[0] ?? anchor) - first.end)),
    "no object": Number(objects.length === 0),
    "object words": Math.log(1 + words) - 2,
    "long objects": Math.max(0, words - 12) / 10,
    "direct object": Number(objects.some(({ role }) => role === "direct_object")),
    "reports a statement": Number(objects.some(({ clause, marker }) => clause !== undefined && !marker)),
  };
}
