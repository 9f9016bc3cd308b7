import type { Sentence, TokenRange } from "../../core/sentence.js";
import { isAdverb, isFinite, isRelative } from "./chunks.js";

/**
 * Whether the noun phrase nearest to a verb plainly belongs to an earlier word, and so is not the verb's subject:
 * "a man from Acme met Lee", "the man who left Acme met Lee". An edge from it would be false.
 */
export function isTaken(sentence: Sentence, phrase: TokenRange, verb: number): boolean {
  const { upos, xpos } = sentence;
  for (let token = phrase.end; token < verb; token++) if (isRelative(sentence, token)) return false;
  let before = phrase.first - 1;
  if (upos[before] === "ADP") return true;
  if (upos[before] !== "VERB") return false;
  while (upos[before - 1] === "AUX" || isAdverb(sentence, before - 1)) before--;
  // After a main verb it may open a statement: "Lee said Acme bought Brio".
  return (
    isRelative(sentence, before - 1) || (xpos[before] === "VBG" && xpos[before - 1] !== "," && isFinite(sentence, verb))
  );
}
