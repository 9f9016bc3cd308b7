// The features of one context (§3.1.2, §3.9.2).

import { stemmer } from "stemmer";
import { wordSet } from "../core/word-set.js";
import { patternTerm, rankedTerms, wordsOf } from "../language/outlines/patterns.js";
import type { Feature } from "./settings.js";
import { isStopWord } from "./stop-words.js";

export interface Term {
  /** Its words, unstemmed. */
  readonly text: string;
  readonly weight: number;
}

/** What one context says of a pair. */
export interface Reading<Kind extends Term = Term> {
  readonly terms: readonly Kind[];
  /** Above 0 if the entity that was given first is the subject, below 0 if the other is; further from 0 if surer. */
  readonly direction: number;
}

/** With the noun after them they are a post of their own, where "finance minister" is a kind of minister. */
const MAKES_NEW_POST = wordSet("prime vice");
/** After a verb they bring in another party than its object: "buy from" is not "buy", as "meet with" is "meet". */
const MAKES_NEW_ROLE = wordSet("from to in");
const PARTICIPLE = /ed$|^(?:born|sold|bought|held)$/;
/** These leave the meaning to their noun: "hold talks", "take stake". */
const LIGHT_VERBS = wordSet("be have become remain make take hold give get reach sign file enter agree plan");

// Powers of two, so that their sums are exact in any order.
const WEIGHTS = { pattern: 0.5, afterHead: 0.5, beforeHead: 0.25 };
const DIRECTIONS = { predicate: 1, pattern: 0.5, wordOrder: 1 / 64 };

/** What all forms of a term share. */
export function termKey(text: string): string {
  return text.split(" ").map(stemmer).join(" ");
}

/** `mayMatch` is false where a filter rules the patterns out. */
export function readContext(between: string, mayMatch: boolean, features: ReadonlySet<Feature>): Reading {
  const terms: Term[] = [];
  const add = (words: readonly string[]) => {
    if (!words.includes("") && !words.every(isStopWord)) terms.push({ text: words.join(" "), weight: 1 });
  };
  const words = features.has("unigrams") || features.has("bigrams") ? wordsOf(between) : [];
  if (features.has("unigrams")) for (const word of words) add([word]);
  if (features.has("bigrams")) for (let i = 1; i < words.length; i++) add([words[i - 1], words[i]]);
  if (features.has("pos")) add(rankedTerms(between).find((words) => !words.every(isStopWord)) ?? []);
  const match = mayMatch && features.has("patterns") ? patternTerm(between) : undefined;
  if (!match) return { terms, direction: DIRECTIONS.wordOrder };
  // Beside our own predicates a pattern must be cut up as they are, or the two would never meet.
  if (features.has("predicates")) terms.push(...phraseTerms(match.term, between.includes("V"), WEIGHTS.pattern));
  else add(match.term.split(" "));
  return { terms, direction: match.backwards ? -DIRECTIONS.pattern : DIRECTIONS.pattern };
}

export function readPredicate(relation: string, mutual: boolean): Reading {
  return { terms: phraseTerms(relation, true, 1), direction: mutual ? 0 : DIRECTIONS.predicate };
}

/** A phrase's words, its head the heaviest: "minister" in "be finance minister of", "buy" in "buy stake in". */
function phraseTerms(phrase: string, hasVerb: boolean, weight: number): Term[] {
  const words = phrase
    .replace(/\b(?:former|formerly) /, "")
    .replace(/\bvice-/, "vice ")
    .split(" ");
  const head = headOf(words, hasVerb);
  if (head < 0) return [];
  const isVerb = hasVerb && (head === 0 || (head === 1 && PARTICIPLE.test(words[head])));
  const first = MAKES_NEW_POST.has(words[head - 1]) ? head - 1 : head;
  const end = isVerb && MAKES_NEW_ROLE.has(words[head + 1]) ? head + 2 : head + 1;
  const others = (some: string[], share: number) =>
    some.filter((word) => !isStopWord(word)).map((text) => ({ text, weight: weight * share }));
  return [
    ...others(words.slice(0, first), WEIGHTS.beforeHead),
    { text: words.slice(first, end).join(" "), weight },
    ...others(words.slice(end), WEIGHTS.afterHead),
  ];
}

/** The verb, or after a light one the last word of the first noun phrase. -1 if all are stop words. */
function headOf(words: readonly string[], hasVerb: boolean): number {
  const start = words.findIndex((word) => !isStopWord(word));
  if (hasVerb && !LIGHT_VERBS.has(words[0])) return start;
  let head = words.findIndex((word, i) => !isStopWord(word) && (i > 0 || !hasVerb));
  if (head < 0) return start;
  while (head + 1 < words.length && !isStopWord(words[head + 1])) head++;
  return head;
}
