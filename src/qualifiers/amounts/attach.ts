// Which extractions an amount describes: those of the nearest predicate above it in the tree.
import type { Extraction } from "../../core/extraction.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { firstConjunct, isRelativePronoun, subjectOf } from "../../language/grammar.js";
import { covers, dependents, headOf, isVerb } from "../../language/tree.js";
import { isInfinitive, isPredicate, openingWord } from "../clauses.js";
import type { FoundAmount } from "./find-amounts.js";

/** These only give the size of a noun, or of the clause that they hang on: "a deal valued at $5m". */
const SIZING = wordSet("worth value price total amount estimate represent equal comprise compare cost");
/** What is paid in these, or for these, is the price of what they are to do: "a $5m deal to buy Brio". */
const DEALS = wordSet(`deal bid offer agreement contract plan proposal order transaction pact
  pay spend agree sign`);
/** With these, the amount is the size of the subject: "Acme's bid for Brio *totals* $5m". */
const MEASURING = wordSet("reach stand come rise fall grow widen narrow");
/** What follows these is another matter: "despite a $5m loss". */
const APART = wordSet("according excluding despite unlike after following since before amid because due besides");
/** After "with", these say how big a party is: "bought Brio, a grocer with sales of $5m". */
const SIZES = wordSet("sale revenue turnover asset deposit earning earnings income");
/** After these, an amount is a term of the deed, though the parser often hangs it on the last noun. */
const OF_THE_DEED = wordSet("for at to from by");

export function describedBy(sentence: ParsedSentence, amount: FoundAmount, all: readonly Extraction[]): Extraction[] {
  const at = (token: number) => all.filter(({ anchor, triggers }) => anchor === token || triggers.includes(token));
  const passed: number[] = [];
  const above = nearestAbove(sentence, amount, at, passed);
  const nearest = above.length > 0 ? above : all.filter((extraction) => takesAsPhrase(sentence, extraction, amount));
  return [...new Set([...nearest, ...passed.flatMap((token) => purposeOf(sentence, token, amount)).flatMap(at)])];
}

/** Climbs the tree from the amount, and notes each token on the way in `passed`. */
function nearestAbove(
  sentence: ParsedSentence,
  amount: FoundAmount,
  at: (token: number) => Extraction[],
  passed: number[],
): Extraction[] {
  const { tree, lemma, names } = sentence;
  const own = headOf(tree, amount);
  let isTerm = OF_THE_DEED.has(amount.preposition ?? "");
  let fallback: Extraction[] = [];
  // "the $5m that it paid for Brio"
  const gaps = dependents(tree, own, "acl:relcl")
    .filter((verb) => hasObjectGap(sentence, verb))
    .flatMap(at);
  if (gaps.length > 0) return gaps;

  for (let token = own, below = own; token !== -1; below = token, token = tree.head[token]) {
    passed.push(token);
    const isClause = isPredicate(sentence, token) && tree.deprel[token] !== "amod" && !isInside(amount, token, own);
    const found = at(token).filter((extraction) => !isReport(extraction, amount));
    // In "chose two pilots, Lee and Roe", the count is of those chosen.
    if (token === own && amount.kind === "count" && !isClause && found.every(isLasting)) continue;
    const lasting = isClause ? [] : found.filter(isLasting);
    // "sold its stake in Brio for $5m" gives the price of the sale, not of the stake.
    if (isTerm && found.length > 0 && lasting.length === found.length && !DEALS.has(lemma[token])) {
      if (fallback.length === 0) fallback = found;
    } else if (found.length > 0) {
      return found;
    }

    if (isClause && !(SIZING.has(lemma[token]) && isDependentClause(sentence, token))) {
      const givesSize = token === own || SIZING.has(lemma[token]) || MEASURING.has(lemma[token]);
      const subject = givesSize ? subjectOf(tree, token) : undefined;
      const nearby = subject !== undefined ? [subject] : completing(sentence, token, amount, isTerm);
      return fallback.length > 0 ? fallback : nearby.flatMap(at);
    }
    const opener = openingWord(sentence, token);
    if (APART.has(opener) || sentence.normal[token] === "addition") break;
    if (opener === "with" && SIZES.has(lemma[token])) break;
    isTerm ||= token < amount.first && (SIZING.has(lemma[token]) || OF_THE_DEED.has(opener));
    // "Acme, with sales of $5m, bought Brio" says how big Acme is.
    const isName = token !== own && names.some((name) => covers(name, token));
    if (isName && token < amount.first && (!isTerm || token < tree.head[token])) break;
    if (tree.deprel[token] === "appos" && !isTerm && token !== own && below !== own) break;
  }
  return fallback;
}

/** "two people who came from Rome": the noun is an argument of a clause that lies under it. */
function takesAsPhrase(
  sentence: ParsedSentence,
  { anchor, arguments: found }: Extraction,
  amount: FoundAmount,
): boolean {
  const { tree } = sentence;
  const noun = tree.head[firstConjunct(tree, anchor)];
  const phrase = found.find((one) => !one.extraction && covers(one, amount.first) && covers(one, noun));
  return phrase !== undefined && amount.first <= noun && tree.deprel[firstConjunct(tree, anchor)].startsWith("acl");
}

function isInside(amount: FoundAmount, token: number, own: number): boolean {
  return token !== own && covers(amount, token);
}

/** A post, a holding or a likeness, as against a deed. */
function isLasting({ lemma }: Extraction): boolean {
  return /^(?:be|have)\b/.test(lemma);
}

/** The amount lies in another instance, which this one is about. */
function isReport(extraction: Extraction, { first }: FoundAmount): boolean {
  return extraction.rule === "nested" || extraction.arguments.some((one) => one.extraction && covers(one, first));
}

function isDependentClause({ tree }: ParsedSentence, token: number): boolean {
  const label = tree.deprel[firstConjunct(tree, token)];
  if (label === "acl:relcl") return !tree.deprel[tree.head[token]].startsWith("nsubj");
  return label === "acl" || (label === "advcl" && subjectOf(tree, token) === undefined);
}

function hasObjectGap(sentence: ParsedSentence, verb: number): boolean {
  const subject = subjectOf(sentence.tree, verb);
  return subject !== undefined && !isRelativePronoun(sentence, subject);
}

/** "paid $5m to buy Brio", "a $5m offer to buy Brio" */
function purposeOf(sentence: ParsedSentence, token: number, { kind, end }: FoundAmount): number[] {
  if (kind !== "money" || !DEALS.has(sentence.lemma[token])) return [];
  return dependents(sentence.tree, token, "acl", "advcl", "xcomp").filter(
    (verb) => verb >= end && isInfinitive(sentence, verb),
  );
}

/** In "agreed to buy Brio for $5m" the parser may hang the price on "agreed". */
function completing(sentence: ParsedSentence, verb: number, { first }: FoundAmount, isTerm: boolean): number[] {
  const { tree } = sentence;
  // A subject belongs to all of "are allowed to trade".
  if (first < verb) return dependents(tree, verb, "obj").length > 0 ? [] : dependents(tree, verb, "xcomp");
  if (!isTerm) return [];
  const holders = [verb, ...dependents(tree, verb, "obj", "obl").filter((noun) => !isVerb(sentence, noun))];
  return holders.flatMap((holder) => dependents(tree, holder, "xcomp", "acl")).filter((token) => token < first);
}
