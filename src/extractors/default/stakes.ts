// Parts of things: "51% of Brio" is a stake in Brio, and "Cray's stake" is none in Cray.
import type { Role } from "../../core/extraction.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { ORGANISATION_NOUNS } from "../../language/anaphors.js";
import { isInMention, prepositionOf } from "../../language/grammar.js";
import { covers, dependents, headOf, isCommonNoun } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { standIn } from "./attachment.js";
import type { Placed } from "./placement.js";
import { MEASURES } from "./words.js";

const PERCENT = wordSet("% pct percent cent");
const SHARES = wordSet("share stock common capital equity stake");
const HOLDINGS = wordSet("stake interest holding shareholding");
const BUYING = wordSet("buy acquire purchase");
const GETTING = wordSet("take gain win obtain assume secure accept");
const OWNING = wordSet("sell own hold retain have offer");
const DEALING = wordSet("sell own hold control retain keep raise increase cut reduce halve pay");

function isPercent({ lemma, normal }: ParsedSentence, noun: number): boolean {
  return PERCENT.has(lemma[noun]) && (lemma[noun] !== "cent" || normal[noun - 1] === "per");
}

function phraseWith(sentence: ParsedSentence, noun: number, preposition: string): number | undefined {
  return dependents(sentence.tree, noun, "nmod").find(
    (token) => sentence.normal[prepositionOf(sentence, token)[0]] === preposition,
  );
}

/** What a label calls a percentage, whose number is the instance's amount. A bare one ("fell 5%") has no word. */
export function percentWord(sentence: ParsedSentence, noun: number): "stake" | "part" | undefined {
  if (!isPercent(sentence, noun)) return undefined;
  const { tree, lemma, names } = sentence;
  const whole = phraseWith(sentence, noun, "of");
  const verb = /^(?:obj|nsubj:pass)$/.test(tree.deprel[noun]) ? lemma[tree.head[noun]] : "";
  const isProperty = BUYING.has(verb) || OWNING.has(verb);
  if (whole === undefined) return isProperty ? "stake" : undefined;
  const heads = [whole, ...dependents(tree, whole, "appos", "flat")];
  const name = names.find((one) => heads.some((token) => covers(one, token)));
  // Rebels control part of a country, but what is bought is a firm, whatever the recogniser took it for.
  const isFirm = name ? isProperty || name.type !== "LOC" : ORGANISATION_NOUNS.has(lemma[whole]);
  return isFirm || SHARES.has(lemma[whole]) || (isProperty && sentence.normal[whole] === "it") ? "stake" : "part";
}

/** "sells 60% of its oil to" needs the oil, though no argument hangs under it. */
export function withWhole(context: Context, nouns: readonly number[]): readonly number[] {
  const { sentence } = context;
  const last = nouns.at(-1);
  const whole = last !== undefined && percentWord(sentence, last) === "part" && phraseWith(sentence, last, "of");
  return whole && isCommonNoun(sentence, whole) && !isInMention(context, whole) ? [...nouns, whole] : nouns;
}

export function isBarePercent(sentence: ParsedSentence, noun: number): boolean {
  return isPercent(sentence, noun) && !percentWord(sentence, noun);
}

/** The nouns that lead to an argument, less those that only repeat a stake ("5% of the *shares* of") or give a sum. */
export function withoutMeasures(sentence: ParsedSentence, { carriers, argument }: Placed): number[] {
  const { lemma, tree } = sentence;
  const isSum = (noun: number) =>
    argument.role !== "of_object" && MEASURES.has(lemma[noun]) && dependents(tree, noun, "nummod").length > 0;
  return carriers.filter((noun) => !isBarePercent(sentence, noun) && !repeatsStake(sentence, noun) && !isSum(noun));
}

function repeatsStake(sentence: ParsedSentence, noun: number): boolean {
  const above = sentence.tree.head[noun];
  return SHARES.has(sentence.lemma[noun]) && above !== -1 && percentWord(sentence, above) === "stake";
}

/** "Of" would not tell the firm that a stake is in from the one that holds it. `verb` is what is done to the stake. */
export function roleByStake(sentence: ParsedSentence, { argument }: Placed, verb: string): Role {
  if (argument.role !== "of_object") return argument.role;
  const { tree, lemma } = sentence;
  const token = standIn(tree, headOf(tree, argument));
  const noun = tree.head[token];
  if (noun === -1) return argument.role;
  // The shares of "5% of Brio's shares" are not Brio's to sell.
  if (repeatsStake(sentence, noun)) return "in_object";
  const isStake = lemma[noun] === "stake" || percentWord(sentence, noun) === "stake";
  const namesFirm = phraseWith(sentence, noun, "in") !== undefined;
  const isHolder =
    tree.deprel[token] === "nmod:poss"
      ? isStake || HOLDINGS.has(lemma[noun]) || (namesFirm && SHARES.has(lemma[noun]))
      : namesFirm && lemma[noun] === "stake";
  if (!isHolder) return isStake ? "in_object" : argument.role;
  if (BUYING.has(verb) || GETTING.has(verb)) return "from_object";
  return DEALING.has(verb) ? "held_by_object" : argument.role;
}
