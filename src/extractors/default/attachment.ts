import type { Mention } from "../../core/mention.js";
import type { Deprel } from "../../core/tags.js";
import { isInMention, prepositionOf } from "../../language/grammar.js";
import { nounClass } from "../../language/noun-classes.js";
import { headOf, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { KINDS_OF_NAME, OF_PLACE } from "./words.js";

// Across these, two words stand for one thing or share one role.
const SAME_PLACE: ReadonlySet<Deprel> = new Set(["conj", "appos", "flat", "nmod:desc", "list"]);
const IN_NOUN_PHRASE: ReadonlySet<Deprel> = new Set(["nmod", "nmod:poss", "nmod:unmarked", "compound", "amod"]);

/** How a mention hangs under a predicate. */
export interface Attachment {
  /** The token whose label ties the mention to the last carrier or, with none, to whatever governs it. */
  readonly token: number;
  readonly preposition: readonly number[];
  /** The common nouns between the predicate and the mention, outermost first: "bought a *stake* in". */
  readonly carriers: readonly number[];
  readonly isUnderPredicate: boolean;
}

/** The highest token that stands for the mention: "boss" in "the firm's boss, Ann Lee". It stops at `limits`. */
export function standIn({ sentence: { tree } }: Context, from: number, limits: readonly number[] = []): number {
  let token = from;
  while (SAME_PLACE.has(tree.deprel[token]) && !limits.includes(token) && !limits.includes(tree.head[token])) {
    token = tree.head[token];
  }
  return token;
}

export function attachmentOf(context: Context, mention: Mention, predicate: readonly number[]): Attachment {
  const { sentence } = context;
  const { head, deprel } = sentence.tree;
  const own = headOf(sentence.tree, mention);
  let token = standIn(context, own, predicate);
  let preposition = nearestPreposition(context, own, token);
  const alone: Attachment = { token, preposition, carriers: [], isUnderPredicate: false };

  const carriers: number[] = [];
  for (let at = token; !predicate.includes(head[at]); ) {
    if (!IN_NOUN_PHRASE.has(deprel[at]) || isVerb(sentence, head[at])) return alone;
    const noun = head[at];
    at = standIn(context, noun, predicate);
    const outer = nearestPreposition(context, noun, at);
    if (carriers.length === 0 && addsNothing(context, noun, deprel[token], preposition, outer)) {
      const keepsOwn =
        isOfPlace(context, preposition) ||
        (outer.length === 0 &&
          preposition.length > 0 &&
          sentence.normal[preposition[0]] !== "of" &&
          isInMention(context, noun));
      [token, preposition] = [at, keepsOwn ? preposition : outer];
    } else if (!isInMention(context, noun)) {
      carriers.unshift(noun);
    }
  }
  return { token, preposition, carriers, isUnderPredicate: true };
}

function nearestPreposition({ sentence }: Context, from: number, to: number): number[] {
  const preposition = prepositionOf(sentence, from);
  return preposition.length > 0 || from === to
    ? preposition
    : nearestPreposition({ sentence, mentions: [] }, sentence.tree.head[from], to);
}

/** "in the city of Deraa" is "in Deraa", and "at a conference in Geneva" is "in Geneva". */
function addsNothing(
  context: Context,
  noun: number,
  label: Deprel,
  inner: readonly number[],
  outer: readonly number[],
): boolean {
  const { normal, lemma } = context.sentence;
  if (isInMention(context, noun)) return true;
  if (isOfPlace(context, inner)) return isOfPlace(context, outer);
  const word = inner.length > 0 ? normal[inner[0]] : "";
  if (["such", "including", "like"].includes(word)) return true;
  const isKind = KINDS_OF_NAME.has(lemma[noun]);
  return (
    isKind &&
    (label === "compound" || (word === "of" && nounClass(lemma[noun]) === "location" && lemma[noun] !== "capital"))
  );
}

function isOfPlace({ sentence }: Context, preposition: readonly number[]): boolean {
  return preposition.length > 0 && OF_PLACE.has(sentence.normal[preposition[0]]);
}
