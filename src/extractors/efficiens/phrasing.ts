// Puts a classified predicate and its arguments into words that read true between the names.
import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { inOrder, prepositionOf, relativePronounRole, verbLemma } from "../../language/grammar.js";
import { IN_TITLE } from "../../language/posts/titles.js";
import { isUnder } from "../../language/tree.js";
import { standIn } from "../default/attachment.js";
import { KEPT } from "../wording.js";
import type { ArgumentRole, Candidate, Predicate } from "./candidates.js";
import { isPassiveVerb, pastAdverbs, phraseEnd, phraseStart, prepositionBefore } from "./shallow-syntax.js";
import type { View } from "./view.js";

export interface Filler {
  readonly candidate: Candidate;
  readonly role: ArgumentRole;
  readonly chance: number;
}

const MOST_NOUN_WORDS = 3;

/** Leaves out what no edge could say truly: a prepositional object with no preposition. */
export function sayable(view: View, predicate: Predicate, fillers: readonly Filler[]): Filler[] {
  return fillers.filter((one) => one.role !== "prep_object" || prepositional(view, predicate, one.candidate));
}

/** `object` is the verb's own noun, without which "leave the grid at the show of" would read "leave at show of". */
export function phrased(
  view: View,
  predicate: Predicate,
  fillers: readonly Filler[],
  object?: number,
): Omit<Extraction, "confidence"> {
  const { type, verb, noun } = predicate;
  const { words, lemma } = view.sentence;
  const event = type === "possessive+noun" ? eventOf(view, noun as number, fillers) : undefined;
  const nouns = noun === undefined ? [] : event ? [noun] : withModifiers(view, noun);
  const name = nouns.map((token) => (token === noun ? lemma[token] : words[token]).toLowerCase());
  const opening = verb !== undefined ? verbWords(view, verb) : isOwned(view, predicate, fillers) ? "have" : "be";
  const objectWords = object === undefined ? [] : [lemma[object].toLowerCase()];
  const takesObject = verb !== undefined ? type !== "copula+noun" : event !== undefined;
  return {
    lemma: event ?? [opening, ...objectWords, ...joiningWords(view, predicate), ...name].join(" "),
    triggers: inOrder([verb, ...nouns]),
    anchor: (verb ?? noun) as number,
    wording: view.parsed ? undefined : shallowWording(view, predicate, nouns),
    arguments: fillers
      .map((filler) => argumentOf(view, predicate, filler, takesObject))
      .map((one): ExtractedArgument => (event && one.role === "of_object" ? { ...one, role: "direct_object" } : one))
      .sort((a, b) => a.first - b.first),
    passive: verb !== undefined && isPassiveVerb(view, verb),
    rule: type,
  };
}

/** "Acme's purchase of Brio" is "purchase"; with only modifiers before the noun, the verb would have nothing to take. */
function eventOf({ sentence }: View, noun: number, fillers: readonly Filler[]): string | undefined {
  const hasComplement = fillers.some(({ candidate, role }) => candidate.head > noun || role === "direct_object");
  return hasComplement ? verbOfEventNoun(sentence.lemma[noun].toLowerCase()) : undefined;
}

/** "Acme's stake in Brio" is something that Acme has; "Acme's Brio unit" is something that Brio is. */
function isOwned({ sentence: { xpos } }: View, { type, noun }: Predicate, fillers: readonly Filler[]): boolean {
  const isOtherOwner = ({ role, candidate: { first, end } }: Filler): boolean =>
    role !== "subject" && end <= (noun as number) && (xpos[end] === "POS" || xpos[first] === "PRP$");
  return type === "possessive+noun" && !fillers.some(isOtherOwner);
}

function verbWords({ sentence, parsed }: View, verb: number): string {
  if (parsed) return verbLemma(parsed, verb);
  const particle = [verb + 1, phraseEnd(sentence, verb + 1) + 1].find((token) => sentence.xpos[token] === "RP");
  return [sentence.lemma[verb], ...inOrder([particle]).map((token) => sentence.normal[token])].join(" ").toLowerCase();
}

/** With no tree: the triggers, after the auxiliaries, negation and governing verbs that stand just before them. */
function shallowWording({ sentence }: View, { type, verb, noun }: Predicate, nouns: readonly number[]): number[] {
  const { xpos, upos, normal } = sentence;
  const tokens = [...nouns, verb];
  if (noun !== undefined) {
    for (let token = phraseStart(sentence, noun); token < noun; token++)
      if (KEPT.has(normal[token])) tokens.push(token);
  }
  if (type === "possessive+noun") return inOrder(tokens);
  if (verb !== undefined && xpos[verb + 1] === "RP") tokens.push(verb + 1);
  for (let token = (verb ?? phraseStart(sentence, noun as number)) - 1; token >= 0; token--) {
    const governs = upos[token] === "VERB" && xpos[token + 1] === "TO";
    if (upos[token] === "AUX" || upos[token] === "PART" || governs || KEPT.has(normal[token])) tokens.push(token);
    else if (upos[token] !== "ADV") break;
  }
  return inOrder(tokens.filter((token) => token === undefined || xpos[token] !== "POS"));
}

/** "chief executive", "tender offer" */
function withModifiers({ sentence: { xpos, normal, chunk }, isMention, isDate }: View, noun: number): number[] {
  const tokens = [noun];
  for (let token = noun - 1; tokens.length < MOST_NOUN_WORDS && chunk[token + 1] === "I-NP" && token >= 0; token--) {
    const isWord = /^\p{L}/u.test(normal[token]) && !isMention[token] && !isDate[token];
    // Half of "oil-rich" or of "12 month" would say something else than the whole.
    const isHalf = normal[token - 1] === "-" || xpos[token - 1] === "CD";
    if (!isWord || isHalf || !(xpos[token].startsWith("NN") || IN_TITLE.has(normal[token]))) break;
    tokens.unshift(token);
  }
  return tokens;
}

/** The preposition inside the predicate: "resign *as* chairman", "be *in* talks". */
function joiningWords(view: View, { type, verb, noun }: Predicate): string[] {
  if (noun === undefined || (type !== "verb+prep+noun" && type !== "copula+noun")) return [];
  const { sentence } = view;
  const marker = markerOf(view, noun, noun, verb);
  const belongs = type === "verb+prep+noun" || sentence.lemma[pastAdverbs(sentence, marker[0])] === "be";
  return belongs ? marker.map((token) => sentence.normal[token]) : [];
}

/** A phrase's preposition: the tree's if there is one, or else the nearest before it and after `limit`. */
function markerOf({ sentence, parsed }: View, first: number, head: number, limit?: number): number[] {
  if (parsed) {
    const own = prepositionOf(parsed, head);
    const marker = own.length > 0 ? own : prepositionOf(parsed, standIn(parsed.tree, head, inOrder([limit])));
    if (marker.length > 0) return marker;
  }
  const last = prepositionBefore(sentence, first, limit !== undefined && limit < first ? limit : -1);
  if (last === undefined) return [];
  const isDouble = sentence.chunk[last] === "I-PP" && sentence.chunk[last - 1] === "B-PP";
  return isDouble ? [last - 1, last] : [last];
}

function argumentOf(view: View, predicate: Predicate, filler: Filler, takesObject: boolean): ExtractedArgument {
  const { end, mention } = filler.candidate;
  // The chunker starts a phrase at the "'s" of "Acme's bid".
  const { first: start } = filler.candidate;
  const first = start > 0 && view.sentence.xpos[start] === "POS" ? phraseStart(view.sentence, start - 1) : start;
  const { verb, noun } = predicate;
  // "bought the Bolt unit"
  const modifiesNoun =
    verb !== undefined && noun !== undefined && verb < first && end <= noun && phraseEnd(view.sentence, first) >= noun;
  const isBare = filler.role === "subject" || (filler.role === "direct_object" && takesObject && !modifiesNoun);
  const place = isBare
    ? { role: filler.role }
    : (prepositional(view, predicate, filler.candidate) ?? { role: "of_object" as const });
  const isAgent = filler.role === "subject" && view.sentence.normal[first - 1] === "by";
  const rule = `classifier, ${Math.round(filler.chance * 100)}%`;
  return { first, end, mention, ...place, ...(isAgent && { marker: [first - 1] }), rule };
}

function prepositional(
  view: View,
  { verb, noun }: Predicate,
  { first, end, head }: Candidate,
): { role: Role; marker?: number[] } | undefined {
  const { sentence, parsed } = view;
  const trigger = (verb ?? noun) as number;
  if (noun !== undefined && head < noun && (verb === undefined || head > verb)) {
    // "the Acme chairman" and "Acme's stake" have no preposition; any before them is the whole phrase's.
    if (verb === undefined || phraseEnd(sentence, head) >= noun) return { role: "of_object" };
  }
  // "Houston-based"
  if (sentence.normal[end] === "-" && end + 1 === verb) return { role: "in_object" };
  // Its own preposition belongs to the outer clause: "to Rome, where he lives".
  const relative = parsed && isUnder(parsed.tree, trigger, head) && relativePronounRole(parsed, trigger);
  if (relative) return { role: relative };
  if (head < trigger && sentence.normal.slice(end, end + 2).includes("where")) return { role: "in_object" };
  const marker = markerOf(view, first, head, noun !== undefined && noun < first ? noun : verb);
  if (marker.length > 0) return { role: `${marker.map((token) => sentence.normal[token]).join("_")}_object`, marker };
  if (verb === undefined || (noun !== undefined && head > noun)) return { role: "of_object" };
  // What is left after a verb is an indirect object: "sold Acme a licence".
  return head > verb ? { role: "to_object" } : undefined;
}
