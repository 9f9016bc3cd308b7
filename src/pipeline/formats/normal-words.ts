// The normalised columns of ReVerb's, EXEMPLAR's and CoreNLP's formats.
import type { Instance } from "../../core/instance.js";
import type { Sentence } from "../../core/sentence.js";
import type { TriplePart } from "./token-triples.js";
import { joined } from "./wording.js";

const MODAL = /\b(?:will|would|can|could|may|might|must|shall|should)(?=not\b|n['’]t\b|\b)/;
const SUPPLIED_VERB = /^(?:is|are|was|were)$/;

/** A word of a triple. One that the sentence lacks has no token. */
export interface Word {
  readonly lemma: string;
  readonly token?: number;
}

export function lemmasOf({ words, lemma }: Sentence, { text, tokens }: TriplePart): Word[] {
  const found: Word[] = [];
  let from = 0;
  const addUntil = (end: number): void => {
    for (const word of text.slice(from, end).match(/\S+/g) ?? [])
      found.push({ lemma: word.replace(SUPPLIED_VERB, "be") });
  };
  for (const token of tokens) {
    const at = text.indexOf(words[token], from);
    if (at < 0) continue;
    addUntil(at);
    found.push({ lemma: lemma[token], token });
    from = at + words[token].length;
  }
  addUntil(text.length);
  return found;
}

/** The predicate's lemma, after the words that its status needs: "may not buy". */
export function qualifiedLemma({ predicate, uncertain, negated, former }: Instance): string {
  const modal = uncertain ? (MODAL.exec(predicate.text)?.[0] ?? "may") : "";
  return joined(modal, negated ? "not" : "", former ? "formerly" : "", predicate.lemma);
}
