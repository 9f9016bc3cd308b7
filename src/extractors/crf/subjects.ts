// The CRFs see no content words and nothing outside the two arguments, so they cannot tell "Saudi officials blamed"
// from "Saudi tourists blamed". These checks keep an edge from naming the wrong doer.

import type { Sentence, TokenRange } from "../../core/sentence.js";
import { nounClass } from "../../language/noun-classes.js";
import { hasTense } from "../../language/tree.js";
import { AGENTS, ORGANS } from "../default/words.js";
import { lettersOf, type Piece } from "./pieces.js";

/** Whether a name acts through this noun: "Saudi officials", "Acme's board". */
export function actsForName({ lemma }: Sentence, noun: number): boolean {
  return AGENTS.has(lemma[noun]) || ORGANS.has(lemma[noun]);
}

/** `group` runs from the first argument to a verb or a copula, inclusive. */
export function hasAnotherSubject(sentence: Sentence, first: TokenRange, group: readonly Piece[]): boolean {
  const letters = lettersOf(group);
  const headOf = (at: number) => group[at].tokens.at(-1) as number;
  const verbs = letters.search(/T?B*[VB]$/);
  const before = letters.slice(0, verbs);
  // "Lee's son met", "Acme chairman Lee met", but not "Acme's plan to buy".
  const owned = /^'?[EN]*N(?!T)/.exec(letters)?.[0].length;
  if (owned && (letters[owned] === "E" || !actsForName(sentence, headOf(owned - 1)))) return true;
  // "urged Brio to buy", "urged investors to buy", but not "announced plans to buy".
  if (letters[verbs] === "T" && /VP?[EN']*[EN]$/.test(before)) {
    return before.endsWith("E") || nounClass(sentence.lemma[headOf(verbs - 1)]) === "person";
  }
  // "said Brio bought", "which Brio bought", "if Acme wins, Brio plans to buy".
  const tensed = group.findLastIndex(({ tokens }) => hasTense(sentence, tokens[0]));
  if (tensed >= 0 && /[VWS,][EN']*[EN]$/.test(letters.slice(0, tensed))) return true;
  // "denied that Brio, which owns Cray, bought"
  if (tensed >= 0 && /S[EN']*[EN],[^S]*,$/.test(letters.slice(0, tensed))) return true;
  // "the head of Acme bought", "the head of Acme plans to buy"
  return tensed >= 0 && !/[WV&]/.test(before.slice(0, tensed)) && followsPreposition(sentence, first);
}

function followsPreposition({ upos }: Sentence, { first }: TokenRange): boolean {
  return upos[upos[first - 1] === "DET" ? first - 2 : first - 1] === "ADP";
}
