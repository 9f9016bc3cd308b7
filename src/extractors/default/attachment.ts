import type { Mention } from "../../core/mention.js";
import type { ParsedSentence, Tree } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";
import { isInMention, prepositionOf } from "../../language/grammar.js";
import { nounClass } from "../../language/noun-classes.js";
import { headOf, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { KINDS_OF_NAME, MEASURES, OF_EXAMPLE, OF_PARTY, OF_PLACE } from "./words.js";

// Across these, two words stand for one thing or share one role.
const SAME_PLACE: ReadonlySet<Deprel> = new Set(["conj", "appos", "flat", "nmod:desc", "list"]);
export const MODIFIES_NOUN: ReadonlySet<Deprel> = new Set(["nmod", "nmod:poss", "compound", "amod"]);

/** How a mention hangs under a predicate. */
export interface Attachment {
  /** The token whose label ties the mention to the last carrier or, with none, to whatever governs it. */
  readonly token: number;
  readonly preposition: readonly number[];
  /** The common nouns between the predicate and the mention, outermost first: "bought a *stake* in". */
  readonly carriers: readonly number[];
  readonly isUnderPredicate: boolean;
}

/** The highest token that stands for this one: "boss" in "the firm's boss, Ann Lee". It stops below `limits`. */
export function standIn({ head, deprel }: Tree, from: number, limits: readonly number[] = []): number {
  let token = from;
  while (SAME_PLACE.has(deprel[token]) && !limits.includes(token) && !limits.includes(head[token])) token = head[token];
  return token;
}

/** The noun that a name is given to: "group" in "a group called Brio". Otherwise the name itself. */
function bearerOf({ tree: { head, deprel }, normal }: ParsedSentence, name: number, limits: readonly number[]): number {
  const verb = head[name];
  const isNaming = deprel[verb] === "acl" && /^(?:named|called)$/.test(normal[verb]) && verb === head[verb] + 1;
  return isNaming && !limits.includes(verb) && !limits.includes(head[verb]) ? head[verb] : name;
}

export function isAmong(
  { normal }: ParsedSentence,
  preposition: readonly number[],
  words: ReadonlySet<string>,
): boolean {
  return preposition.length > 0 && words.has(normal[preposition[0]]);
}

export function attachmentOf(context: Context, mention: Mention, predicate: readonly number[]): Attachment {
  const { sentence } = context;
  const { tree } = sentence;
  const own = bearerOf(sentence, headOf(tree, mention), predicate);
  let token = standIn(tree, own, predicate);
  let preposition = nearestPreposition(sentence, own, token);
  const alone: Attachment = { token, preposition, carriers: [], isUnderPredicate: false };

  const carriers: number[] = [];
  for (let at = token; !predicate.includes(tree.head[at]); ) {
    const noun = tree.head[at];
    if (!(MODIFIES_NOUN.has(tree.deprel[at]) || tree.deprel[at] === "nmod:unmarked") || isVerb(sentence, noun))
      return alone;
    at = standIn(tree, noun, predicate);
    const outer = nearestPreposition(sentence, noun, at);
    if (carriers.length === 0 && addsNothing(context, noun, tree.deprel[token], preposition, outer)) {
      token = at;
      // The parser often hangs the second phrase of "from A to B" on the first, and its preposition still holds.
      const keepsOwn = isAmong(sentence, preposition, OF_PLACE) || isAmong(sentence, preposition, OF_PARTY);
      if (!keepsOwn) preposition = outer;
    } else if (!isInMention(context, noun) && !(carriers.length > 0 && MEASURES.has(sentence.lemma[noun]))) {
      carriers.unshift(noun);
    }
  }
  return { token, preposition, carriers, isUnderPredicate: true };
}

function nearestPreposition(sentence: ParsedSentence, from: number, to: number): number[] {
  const preposition = prepositionOf(sentence, from);
  return preposition.length > 0 || from === to
    ? preposition
    : nearestPreposition(sentence, sentence.tree.head[from], to);
}

/** "in the city of Deraa" is "in Deraa", and "at a conference in Geneva" is "in Geneva". */
function addsNothing(
  context: Context,
  noun: number,
  label: Deprel,
  inner: readonly number[],
  outer: readonly number[],
): boolean {
  const { sentence } = context;
  const lemma = sentence.lemma[noun];
  if (isInMention(context, noun) || isAmong(sentence, inner, OF_EXAMPLE)) return true;
  if (isAmong(sentence, inner, OF_PLACE)) return isAmong(sentence, outer, OF_PLACE);
  if (!KINDS_OF_NAME.has(lemma)) return false;
  return (
    label === "compound" ||
    (sentence.normal[inner[0]] === "of" && nounClass(lemma) === "location" && lemma !== "capital")
  );
}

/** For when the tree gives none: the preposition just before the mention's noun phrase. */
export function precedingPreposition({ chunk, upos }: ParsedSentence, { first }: Mention): number[] {
  let token = first;
  while (token > 0 && (chunk[token] === "I-NP" || chunk[token - 1].endsWith("-NP"))) token--;
  return upos[token - 1] === "ADP" ? [token - 1] : [];
}
