// From the words between two arguments to a predicate with logical roles, by tags alone.
import type { ExtractedArgument, Extraction, Role } from "../../core/extraction.js";
import type { Sentence } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { IN_TITLE } from "../../language/posts/titles.js";
import { isVerb } from "../../language/tree.js";
import { isAdverb, isNoun } from "./chunks.js";

const AUXILIARIES = wordSet("be have do get");
/** Adverbs without which the preposition says something else: "is north of", "pulled out of". */
const DIRECTIONS = wordSet("north south east west ahead away back out off up down close near along together apart far");

export type Filler = Omit<ExtractedArgument, "role" | "marker">;
export type Statement = Omit<Extraction, "confidence" | "rule">;

/** `tokens` hold a verb. `objectHead` carries the status of a bare "is", as it would in a tree. */
export function verbStatement(
  sentence: Sentence,
  tokens: readonly number[],
  [left, right]: readonly [Filler, Filler],
  objectHead = right.end - 1,
): Statement {
  const { lemma, normal } = sentence;
  const { wording, marker } = splitPreposition(sentence, tokens);
  const verbs = wording.filter((token) => isVerb(sentence, token) && !isAuxiliary(sentence, token, wording));
  // A modal alone ("can") is the verb.
  const main = mainVerb(sentence, verbs) ?? wording.find((token) => !isAdverb(sentence, token)) ?? wording[0];
  const rest = wording.filter((token) => token > main && isInLemma(sentence, token, verbs));
  const isCopula = lemma[main] === "be";
  const triggers = wording.filter(
    (token) =>
      (verbs.includes(token) && lemma[token] !== "be") ||
      isNoun(sentence, token) ||
      (isCopula && rest.includes(token) && token === rest.at(-1)),
  );

  const isPassive = !isCopula && isPassiveVerb(sentence, main, wording, marker);
  // "was awarded Y" and "was accused of killing Y" have no active that puts both arguments in a role.
  const passive = isPassive && marker.length > 0 && main === verbs.at(-1);
  const verb = isPassive && !passive ? `be ${normal[main]}` : lemma[main].toLowerCase();
  const role = passive && normal[marker[0]] === "by" ? "subject" : roleAfter(sentence, marker);
  return {
    lemma: [verb, ...rest.map((token) => lemmaWord(sentence, token))].join(" "),
    triggers: triggers.length > 0 ? triggers : [main],
    anchor: isCopula ? (complementHead(sentence, rest) ?? objectHead) : main,
    wording,
    arguments: [
      { ...left, role: passive ? "direct_object" : "subject" },
      { ...right, role, marker },
    ],
    passive,
  };
}

/** The closing preposition belongs to the argument after it. */
export function splitPreposition(
  { xpos }: Sentence,
  tokens: readonly number[],
): { wording: number[]; marker: number[] } {
  const isPreposition = (token: number): boolean => xpos[token] === "IN" || xpos[token] === "TO";
  const last = tokens.findLastIndex((token) => isPreposition(token) || /^(?:VB|NN|MD|RP)/.test(xpos[token]));
  let first = last + 1;
  while (first > 1 && isPreposition(tokens[first - 1])) first--;
  // "bought the" before a name
  const end = tokens.findLastIndex((token, i) => i < first || (first > last && /^(?:RB|RP)/.test(xpos[token])));
  return { wording: tokens.slice(0, end + 1), marker: tokens.slice(first, last + 1) };
}

export function roleAfter({ normal }: Sentence, marker: readonly number[]): Role {
  return marker.length > 0 ? `${marker.map((token) => normal[token]).join("_")}_object` : "direct_object";
}

/** A word as a predicate's lemma has it: the last noun of a run is in the singular. */
export function lemmaWord(sentence: Sentence, token: number): string {
  const isHead = isNoun(sentence, token) && !isNoun(sentence, token + 1);
  return (isHead ? sentence.lemma : sentence.words)[token].toLowerCase();
}

/** Nouns, and the adjectives that are part of a post's name: "prime minister". */
export function namesThing(sentence: Sentence, token: number): boolean {
  const { normal } = sentence;
  // Half of "state-owned" would say something else than the whole.
  if (normal[token + 1] === "-" && !isNoun(sentence, token + 2)) return false;
  return normal[token] !== "ex" && (isNoun(sentence, token) || IN_TITLE.has(normal[token]));
}

function isAuxiliary(sentence: Sentence, token: number, wording: readonly number[]): boolean {
  const next = wording.find((later) => later > token && !isAdverb(sentence, later));
  return AUXILIARIES.has(sentence.lemma[token]) && next !== undefined && isVerb(sentence, next);
}

/**
 * The last of a chain of verbs with one subject: "agreed to buy", "is unlikely to buy", "denied buying".
 * What the others do to it becomes its status.
 */
function mainVerb(sentence: Sentence, verbs: readonly number[]): number | undefined {
  const { xpos, lemma } = sentence;
  const isChained = (verb: number, next: number): boolean =>
    xpos.slice(verb + 1, next).every((tag) => /^(?:TO|R[BP]|VB)/.test(tag) || (tag === "JJ" && lemma[verb] === "be"));
  return verbs.find((verb, i) => i === verbs.length - 1 || !isChained(verb, verbs[i + 1]));
}

function isInLemma(sentence: Sentence, token: number, verbs: readonly number[]): boolean {
  const { xpos, normal, chunk } = sentence;
  if (/^(?:VB|RP|IN|TO)/.test(xpos[token])) return !chunk[token].endsWith("NP");
  if (xpos[token].startsWith("JJ") && !chunk[token].endsWith("NP")) return true;
  // "told staff not to join"
  if (normal[token] === "not") return xpos[token + 1] === "TO" && verbs.some((verb) => verb > token);
  return namesThing(sentence, token) || (isAdverb(sentence, token) && DIRECTIONS.has(normal[token]));
}

function isPassiveVerb(sentence: Sentence, verb: number, wording: readonly number[], marker: number[]): boolean {
  const { xpos, lemma, normal } = sentence;
  if (xpos[verb] !== "VBN" && xpos[verb] !== "VBD") return false;
  const before = wording.findLast((token) => token < verb && !isAdverb(sentence, token));
  if (before !== undefined) return lemma[before] === "be" || lemma[before] === "get";
  return marker.length > 0 && (xpos[verb] === "VBN" || (normal[marker[0]] === "by" && marker[0] === verb + 1));
}

/** The last noun or adjective of the first run of them. */
function complementHead({ xpos }: Sentence, rest: readonly number[]): number | undefined {
  const isComplement = (token: number): boolean => /^(?:NN|JJ)/.test(xpos[token] ?? "");
  return rest.find((token, i) => isComplement(token) && !isComplement(rest[i + 1]));
}
