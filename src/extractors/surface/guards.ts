// A pattern takes the nearest names on trust. These find the plain cases in which its edge would be false.

import type { Sentence, TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { hasTense } from "../../language/tree.js";
import { isAdverb, isRelative, tokensOf } from "./chunks.js";

/** The object of these does what the infinitive after it says. After "left Acme to join Brio", it is the subject. */
const OBJECT_CONTROL = wordSet(`advise allow appoint ask authorise authorize cause challenge choose compel convince
  enable encourage expect force get help hire instruct invite lead name order permit persuade pick press prompt push
  require select send tell urge want warn`);

export const TAKES_STATEMENT = wordSet("say think believe insist hope argue deny");

/** The phrase before a verb belongs to an earlier word: "a man from Acme met Lee", "the man who left Acme met Lee". */
export function isTaken(sentence: Sentence, phrase: TokenRange, verb: number): boolean {
  const { upos, xpos } = sentence;
  for (let token = phrase.end; token < verb; token++) if (isRelative(sentence, token)) return false;
  let before = phrase.first - 1;
  if (upos[before] === "ADP") return true;
  if (upos[before] !== "VERB") return false;
  if (xpos[verb] === "TO" && !OBJECT_CONTROL.has(sentence.lemma[before])) return true;
  while (upos[before - 1] === "AUX" || isAdverb(sentence, before - 1)) before--;
  // After a main verb it may open a statement: "Lee said Acme bought Brio".
  const isReduced = xpos[before - 1] === "TO" || (xpos[before] === "VBG" && xpos[before - 1] !== ",");
  return isRelative(sentence, before - 1) || (isReduced && hasTense(sentence, verb));
}

/** The phrase after a verb is in a statement of its own: "said Acme now owns Brio", "left while Lee stayed". */
export function opensStatement(sentence: Sentence, subject: TokenRange, verb: number, object: TokenRange): boolean {
  const { xpos, upos, lemma } = sentence;
  const reports = (token: number): boolean =>
    upos[token] === "VERB" && TAKES_STATEMENT.has(lemma[token]) && !/^(?:IN|TO|VBG)$/.test(xpos[token + 1]);
  if (upos[object.first - 1] === "SCONJ" || tokensOf({ first: verb, end: object.first }).some(reports)) return true;
  // In "Acme, which owns Brio, left" and "the firm that owns Brio left", the next verb is the first phrase's.
  if (tokensOf({ first: subject.end, end: verb }).some((token) => isRelative(sentence, token))) return false;
  let next = object.end;
  while (isAdverb(sentence, next) || xpos[next] === "``") next++;
  return xpos[object.first - 1] !== "IN" && xpos[object.first - 1] !== "TO" && hasTense(sentence, next);
}

/** "Lee, not the chairman of Acme, left" says of no one that he is the chairman. */
export function isContrast({ normal }: Sentence, first: number): boolean {
  return (
    normal[first] === "not" || normal[first] === "never" || (normal[first] === "no" && normal[first + 1] === "longer")
  );
}
