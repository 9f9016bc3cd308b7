// The shape of a clause, as far as status and time depend on it.
import type { ParsedSentence } from "../core/sentence.js";
import { subjectOf, verbLemma } from "../language/grammar.js";
import { dependent, dependents, hasTense, isVerb } from "../language/tree.js";

import { isCue, PARTITIVES } from "./cues.js";

export function auxiliariesOf({ tree }: ParsedSentence, token: number): number[] {
  return dependents(tree, token, "aux", "aux:pass", "cop");
}

/** A verb, or a noun or adjective that is said of something. */
export function isPredicate(sentence: ParsedSentence, token: number): boolean {
  const { tree } = sentence;
  if (isVerb(sentence, token) || dependent(tree, token, "cop") !== undefined) return true;
  const label = tree.deprel[token];
  if (label === "conj") return !isVerb(sentence, tree.head[token]) && isPredicate(sentence, tree.head[token]);
  return label === "xcomp" || label === "ccomp" || label === "advcl" || subjectOf(tree, token) !== undefined;
}

/** The word that carries a clause's tense, if it has one. */
export function finiteVerbOf(sentence: ParsedSentence, token: number): number | undefined {
  return [...auxiliariesOf(sentence, token), token].find((word) => hasTense(sentence, word));
}

/** The word that opens a clause, or the preposition of a noun: "if", "without", "to". */
export function openerOf({ tree, xpos }: ParsedSentence, token: number): number | undefined {
  for (let word = 0; word < token; word++) {
    if (tree.head[word] !== token) continue;
    const label = tree.deprel[word];
    if (label === "mark" || label === "case" || (label === "advmod" && xpos[word] === "WRB")) return word;
  }
  return undefined;
}

export function openingWord(sentence: ParsedSentence, token: number): string {
  const opener = openerOf(sentence, token);
  return opener === undefined ? "" : sentence.normal[opener];
}

export function isGerund(sentence: ParsedSentence, token: number): boolean {
  return sentence.xpos[auxiliariesOf(sentence, token)[0] ?? token] === "VBG";
}

export function isInfinitive(sentence: ParsedSentence, token: number): boolean {
  const { tree, normal } = sentence;
  const to = dependents(tree, token, "mark").find((word) => normal[word] === "to");
  return to !== undefined && !isGerund(sentence, token);
}

/** Whether a later conjunct leans on the auxiliaries of the one before: "may sell A and buy B". */
export function sharesVerbGroup(sentence: ParsedSentence, token: number): boolean {
  const { tree, xpos } = sentence;
  if (subjectOf(tree, token) !== undefined) return false;
  const [own] = auxiliariesOf(sentence, token);
  if (own !== undefined) return xpos[own] === "VB";
  const first = tree.head[token];
  if (!isVerb(sentence, token) || !hasTense(sentence, token)) return true;
  // The tagger cannot tell "sold" from "has sold", or "buy" from "will buy", this far from the auxiliary.
  if (xpos[token] === "VBD") return xpos[first] === "VBN";
  return xpos[token] === "VBP" && [first, ...auxiliariesOf(sentence, first)].some((word) => xpos[word] === "VB");
}

/** The word that holds a noun's place in the clause: the "one" of "one of the owners". */
export function placeOf(sentence: ParsedSentence, token: number): number {
  const { tree, lemma } = sentence;
  const isPart = tree.deprel[token] === "nmod" && PARTITIVES.has(lemma[tree.head[token]]);
  return isPart && openingWord(sentence, token) === "of" ? tree.head[token] : token;
}

/** The form under which a word is listed among the cues. */
export function cueLemma(sentence: ParsedSentence, token: number): string {
  const lemma = sentence.lemma[token].toLowerCase();
  if (!isVerb(sentence, token)) return lemma;
  // The particle of "went on to" is often parsed as an adverb.
  const phrase = `${lemma} ${sentence.normal[token + 1]}`;
  return isCue(phrase) ? phrase : verbLemma(sentence, token);
}
