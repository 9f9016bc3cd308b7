// Which of a sentence's dates is a predicate's own, and whether it marks its time, its start or its end.
import type { Extraction } from "../core/extraction.js";
import type { Time } from "../core/instance.js";
import type { ParsedSentence, Sentence, TokenRange } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { verbOfEventNoun } from "../language/event-nouns.js";
import { subjectOf } from "../language/grammar.js";
import { covers, dependents, headOf, isCommonNoun, isVerb } from "../language/tree.js";
import { enclosing, isPointInTime, MONTHS, resolveDate, type Tense, yearIn } from "./calendar.js";
import { auxiliariesOf, finiteVerbOf, isInfinitive, isPredicate, sharesVerbGroup } from "./clauses.js";
import { linkOfClause } from "./complements.js";
import { AFTERWARDS, ATTEMPTS, effectOf } from "./cues.js";
import { isDelayed } from "./own-words.js";

const AT = wordSet("in on at during over throughout around");
const SINCE = wordSet("since from effective starting beginning");
const UNTIL = wordSet("until till through");
/** The event is on one side of the date, at a distance that the text does not give. */
const NEAR = wordSet("before after by between");
const RANGE_JOINTS = wordSet("to until till through and -");
const RANGE = new RegExp(`^(.+?) (?:${[...RANGE_JOINTS].join("|")}) (.+)$`);
const PART_OF = /^(?:the )?(?:mid|end|early|late) -/;
const FROM_TODAY = /\b(?:last|this|next|ago|yesterday|today|tonight|tomorrow)\b/;
const AHEAD = /^(?:(?:early|late) )?(?:next|tomorrow)\b/;
const PARTS_OF_DAY = wordSet("morning afternoon evening night");
const BEFORE_PART_OF_DAY = /^(?:last|this|tomorrow|(?:yester|mon|tues|wednes|thurs|fri|satur|sun)day)$/;

/** A date with its preposition. */
export interface Dated extends TokenRange, Pick<Time, "value" | "bound"> {
  /** It lies after the day of writing. */
  readonly isAhead: boolean;
}

/** `previous` is the sentence before, and `written` the document's date. */
export function timeOf(
  sentence: ParsedSentence,
  extraction: Extraction,
  previous: Sentence | undefined,
  written: string | undefined,
): Dated | undefined {
  const date = ownDate(sentence, extraction);
  if (!date) return undefined;
  const { first, end } = withPreposition(sentence, date);
  const preposition = isTemporal(sentence.normal[first]) ? sentence.normal[first] : "";
  const words = wordsOf(sentence, { first: preposition ? first + 1 : date.first, end });
  const tense = preposition === "since" ? "past" : tenseOf(sentence, extraction.anchor);
  const today = FROM_TODAY.test(words) || !tellsOfOtherYears(sentence, date, previous, written) ? written : undefined;
  const { value, bound } = readDate(preposition, words, (part) => resolveDate(part, today, tense));

  const isLater = !!value && !!written && value.slice(0, written.length) > written.slice(0, value.length);
  const isAhead = bound !== "until" && tense !== "past" && (isLater || AHEAD.test(words));
  // "did not join until 2005" joined then.
  const isThen = bound === "until" && isDelayed(sentence, extraction.anchor);
  return { first, end, value, bound: isThen ? undefined : bound, isAhead };
}

/** And with the second half of "from March to May", which may be a date of its own or a year that the tagger missed. */
function withPreposition({ normal, dates }: Sentence, date: TokenRange): TokenRange {
  let { first, end } = date;
  if (isTemporal(normal[first - 1])) first--;
  else if (normal[first - 1] === "of" && normal[first - 2] === "as") first -= 2;
  if ((normal[first] === "from" || normal[first] === "between") && RANGE_JOINTS.has(normal[end])) {
    end = dates.find((next) => next.first === end + 1)?.end ?? (normal[end + 1] === "0000" ? end + 2 : end);
  }
  return { first, end };
}

function readDate(
  preposition: string,
  words: string,
  resolve: (words: string) => string | undefined,
): Pick<Time, "value" | "bound"> {
  const range = PART_OF.test(words) ? null : RANGE.exec(words);
  if (range) {
    // In "from March to May 2005" the year is given once.
    const start = resolve(yearIn(range[1]) ? range[1] : `${range[1]} ${yearIn(range[2]) ?? ""}`.trim());
    const end = resolve(range[2]);
    if (preposition !== "from" && preposition !== "") return { value: enclosing(start, end) };
    // A time has one value. "Until 1995" stays true of "from 1990 to 1995", and "since 1990" does not.
    if (range[2] === "present") return { value: start, bound: "since" };
    return end ? { value: end, bound: "until" } : { value: start };
  }
  if (NEAR.has(preposition)) return {};
  return {
    value: resolve(words),
    bound: SINCE.has(preposition) ? "since" : UNTIL.has(preposition) ? "until" : undefined,
  };
}

function isTemporal(word: string): boolean {
  return AT.has(word) || SINCE.has(word) || UNTIL.has(word) || NEAR.has(word);
}

function wordsOf({ words, normal }: Sentence, { first, end }: TokenRange): string {
  const kept: string[] = [];
  for (let token = first; token < end; token++) {
    const word = normal[token].includes("0") ? words[token].toLowerCase() : normal[token].replace(".", "");
    if (word !== "" && word !== "," && word !== "'s") kept.push(word);
  }
  return kept.join(" ");
}

/** The tagger's dates, and the likes of "last night", which it does not count as dates. */
function datesOf({ dates, normal }: Sentence): readonly TokenRange[] {
  const part = normal.findIndex((word, i) => PARTS_OF_DAY.has(word) && BEFORE_PART_OF_DAY.test(normal[i - 1] ?? ""));
  if (part === -1 || dates.some((date) => covers(date, part - 1))) return dates;
  return [...dates, { first: part - 1, end: part + 1 }];
}

function ownDate(sentence: ParsedSentence, { anchor, triggers }: Extraction): TokenRange | undefined {
  const { tree } = sentence;
  const dates = datesOf(sentence);
  if (dates.length === 0) return undefined;
  const owners = dates.map((date) => ownerOf(sentence, date, anchor));
  const dateOf = (wanted: (owner: number, date: TokenRange) => boolean): TokenRange | undefined => {
    const own = dates.filter(
      (date, i) => owners[i] !== -1 && wanted(owners[i], date) && isPointInTime(wordsOf(sentence, date)),
    );
    // "three years later, in August 1974"
    return (own.length > 1 && own.find((date) => yearIn(wordsOf(sentence, date)))) || own[0];
  };

  let found = dateOf((owner) => owner === anchor) ?? dateOf((owner) => triggers.includes(owner));
  for (let clause = anchor; !found && tree.head[clause] !== -1; clause = tree.head[clause]) {
    const [governor, label] = [tree.head[clause], tree.deprel[clause]];
    // "In 2005 Lee left Acme and joined Bolt": only a date that comes first covers both.
    if (label === "conj" && isPredicate(sentence, clause) && subjectOf(tree, clause) === undefined) {
      if (dependents(tree, clause, "advmod").some((word) => AFTERWARDS.has(sentence.normal[word]))) break;
      found = dateOf((owner, { end }) => owner === governor && end <= governor);
    } else if (label === "xcomp" && linkOfClause(sentence, clause) === "implies") {
      found = dateOf((owner) => owner === governor);
    } else break;
  }
  return found;
}

/** The predicate or event that a date belongs to, or -1. */
function ownerOf(sentence: ParsedSentence, date: TokenRange, anchor: number): number {
  const { tree, normal, xpos, lemma } = sentence;
  const word = headOf(tree, date);
  const before = normal[date.first - 1];
  const hasPreposition = xpos[date.first - 1] === "IN" || before === "to";
  const isOwnPreposition = hasPreposition && /^(?:case|fixed)$/.test(tree.deprel[date.first - 1]);
  if (isOwnPreposition && !isTemporal(before) && !(before === "of" && normal[date.first - 2] === "as")) return -1;
  const isEvent = (noun: number): boolean => isCommonNoun(sentence, noun) && verbOfEventNoun(lemma[noun]) !== undefined;

  let owner = tree.head[word];
  const label = tree.deprel[word];
  if (owner === -1 || /^(?:nsubj|conj|appos|xcomp)/.test(label)) return -1;
  // "the 2005 merger" and "Monday's talks" date their noun alone, not what is done about it.
  if (word < owner && xpos[owner].startsWith("NN") && /^(?:compound|nummod|amod|nmod)/.test(label)) {
    return owner === anchor && isEvent(owner) ? owner : -1;
  }
  // A year in brackets dates the word before it, and a lone "March" after a noun is part of a name.
  if (before === "(") return isVerb(sentence, owner) || owner !== anchor ? -1 : owner;
  if (!hasPreposition && date.end === date.first + 1 && MONTHS.includes(normal[word])) return -1;
  // The parser often hangs "in 2005" under the nearest noun, when it is the verb that is dated.
  const isPeriod = SINCE.has(before) || UNTIL.has(before);
  while (!isPredicate(sentence, owner)) {
    if (tree.deprel[owner] === "appos" || (isPeriod && isCommonNoun(sentence, owner)) || isEvent(owner)) return owner;
    if (tree.head[owner] === -1 || tree.deprel[owner].startsWith("nsubj") || before === "from") return -1;
    owner = tree.head[owner];
    // "predicts growth in 2006"
    if (effectOf(lemma[owner], "object") === "plans") return -1;
  }
  return owner;
}

function tenseOf(sentence: ParsedSentence, predicate: number): Tense {
  const { tree, xpos, lemma } = sentence;
  if (!isPredicate(sentence, predicate)) return undefined;
  const [governor, label] = [tree.head[predicate], tree.deprel[predicate]];
  const auxiliaries = auxiliariesOf(sentence, predicate);
  if (auxiliaries.some((word) => lemma[word] === "have"))
    return auxiliaries.some((word) => /^(?:will|shall)$/.test(lemma[word])) ? "future" : "past";
  if (isInfinitive(sentence, predicate)) {
    const link = governor === -1 ? "plans" : linkOfClause(sentence, predicate);
    if (link === "plans")
      return governor !== -1 && ATTEMPTS.has(lemma[governor]) ? tenseOf(sentence, governor) : "future";
    return tenseOf(sentence, governor);
  }
  if (label === "conj" && sharesVerbGroup(sentence, predicate)) return tenseOf(sentence, governor);
  const finite = finiteVerbOf(sentence, predicate);
  if (finite === undefined)
    return xpos[predicate] === "VBN" ? "past" : governor === -1 ? undefined : tenseOf(sentence, governor);
  if (xpos[finite] === "MD") return sentence.normal[finite] === "could" ? undefined : "future";
  return xpos[finite] === "VBD" ? "past" : undefined;
}

/** After "In 1990 Lee joined Acme", "in March" is not last March. */
function tellsOfOtherYears(
  sentence: Sentence,
  date: TokenRange,
  previous: Sentence | undefined,
  written: string | undefined,
): boolean {
  const years = [
    ...(previous?.dates.map((one) => yearIn(wordsOf(previous, one))) ?? []),
    ...sentence.dates.filter(({ first }) => first < date.first).map((one) => yearIn(wordsOf(sentence, one))),
  ];
  const last = years.findLast((year) => year !== undefined);
  return last !== undefined && last < Number(written?.slice(0, 4)) - 1;
}
