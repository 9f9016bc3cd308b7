// The sums of money, percentages and counts of a sentence. It needs no tree.
import type { Amount, TextSpan } from "../../core/instance.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { covers, isCommonNoun, isVerb } from "../../language/tree.js";
import type { Currencies } from "./currencies.js";
import { mayBeNumber, type Numeral, readNumber, times } from "./numbers.js";

export interface FoundAmount extends TokenRange, Omit<Amount, keyof TextSpan> {
  readonly kind: "money" | "percentage" | "count";
}

/** An amount but for what stands around it. `factor` turns cents into dollars. */
type Quantity = Omit<FoundAmount, "of" | "preposition" | "per"> & { readonly factor: number; readonly scale: number };

/** How long, how far and how old are no amounts of anything. */
const EXTENTS = wordSet(`second minute hour hr day week fortnight month mth quarter qtr year yr decade century time
  mile km kms kilometre kilometer metre meter foot ft inch yard mph kph degree point gmt half third fifth`);
/** Units whose word need not be a plural noun. */
const MEASURES = wordSet("tonne ton lb kg gram ounce oz barrel bbl bushel bpd head acre hectare staff people aircraft");
const PER_SHARE = wordSet("share shr apiece");
const APPROXIMATORS = wordSet(`about around approximately roughly nearly almost some over under only just between more
  less than up least most as much many a an the record estimated net total further additional another annual`);
/** Before a number with no unit, these compare it with the amount before: "to 52 pct from 44". */
const COMPARING = wordSet("from to versus vs against and , with of");
const NO_THING = wordSet("cash total pct percent % worth");
const JOINTS = wordSet("- to and");
const MODIFIER = /^(?:NN|JJ|VBN|VBG|HYPH)/;
const MOST_MODIFIERS = 7;

export function findAmounts(sentence: Sentence, currencies: Currencies): FoundAmount[] {
  const found: FoundAmount[] = [];
  let lastAbsolute: Quantity | undefined;
  for (let token = 0; token < sentence.words.length; token++) {
    if (!mayBeNumber(sentence, token)) continue;
    const stated = quantityAt(sentence, token, currencies);
    const quantity = stated ?? (lastAbsolute && comparedWith(sentence, token, lastAbsolute));
    if (!quantity) continue;
    token = quantity.end - 1;
    if (isConversion(sentence, quantity, found.at(-1))) continue;
    if (quantity.kind !== "percentage") lastAbsolute = quantity;
    const { factor: _, scale: __, ...amount } = withMinus(sentence, quantity);
    const rate = rateAfter(sentence, quantity, found.at(-1));
    found.push({ ...amount, ...rate, ...surroundings(sentence, { ...quantity, ...rate }) });
  }
  return found;
}

/** "a margin of -5%". A hyphen or a dash touches the word before it too, or else neither. */
function withMinus({ words, start, end }: Sentence, quantity: Quantity): Quantity {
  const { first, kind, value, upTo } = quantity;
  const sign = first - 1;
  const isMinus = /^[-−]$/.test(words[sign] ?? "") && end[sign] === start[first] && end[sign - 1] < start[sign];
  return isMinus && kind !== "count" && upTo === undefined ? { ...quantity, first: sign, value: -value } : quantity;
}

function quantityAt(sentence: Sentence, token: number, currencies: Currencies): Quantity | undefined {
  const low = singleAt(sentence, token, currencies);
  if (low && !JOINTS.has(sentence.normal[low.end])) return low;
  const number = readNumber(sentence, token, low?.kind === "money");
  if (!number) return undefined;
  // "50 to 100 mln dlrs", "between $5m and $6m"; but "from 5 to 6 pct" is a change, and two amounts.
  const [first, joint] = [low?.first ?? token, low?.end ?? number.end];
  const [opener, word] = [sentence.normal[first - 1], sentence.normal[joint]];
  const isRange = word === "and" ? opener === "between" : JOINTS.has(word);
  if (!isRange || (word === "to" && low && !isOpenEnded(sentence, first))) return low;
  const second = currencies.before(sentence, joint + 2) ? joint + 2 : joint + 1;
  const upper = readNumber(sentence, second, low?.kind === "money");
  const high = upper && (singleAt(sentence, second, currencies) ?? (low && measured(low, second, upper)));
  if (!high || (low && low.unit !== high.unit) || (!low && isYear(sentence, token))) return low;
  const scale = number.scale === 1 && number.figure <= upper.figure ? upper.scale : number.scale;
  const value = times(number.figure, scale * (low ?? high).factor);
  if (opener === "from" && word === "to") return { ...high, first, end: joint, value };
  return value < high.value ? { ...high, first, value, upTo: high.value } : low;
}

/** "costs $5m to $6m", as against "rose by $5m to $6m" and "raised its bid $1 to $6". */
function isOpenEnded({ normal, lemma }: Sentence, first: number): boolean {
  return /^(?:of|at|about|around|some|for|be|cost|worth)$/.test(lemma[first - 1] ?? "") && normal[first - 2] !== "by";
}

function measured(
  like: Pick<Quantity, "kind" | "unit" | "factor">,
  first: number,
  { figure, scale, end }: Numeral,
): Quantity {
  const { kind, unit, factor } = like;
  return { first, end, kind, unit, factor, scale, value: times(figure, scale * factor) };
}

function singleAt(sentence: Sentence, token: number, currencies: Currencies): Quantity | undefined {
  const { normal } = sentence;
  const sign = currencies.before(sentence, token);
  const number = readNumber(sentence, token, sign !== undefined);
  if (!number) return undefined;
  const next = normal[number.end] === "-" ? number.end + 1 : number.end;
  const name = currencies.after(sentence, next);
  const currency = sign && (sign.unit !== "USD" || !name) ? sign : name;
  if (currency) {
    const end = name && (!sign || name.factor === 1) ? name.end : number.end;
    return measured({ ...currency, kind: "money" }, sign?.first ?? token, { ...number, end });
  }
  const isPerCent = normal[next] === "per" && normal[next + 1] === "cent";
  if (isPerCent || /^(?:%|percent|pc)$/.test(normal[next])) {
    return measured({ kind: "percentage", unit: "%", factor: 1 }, token, {
      ...number,
      end: next + (isPerCent ? 2 : 1),
    });
  }
  const noun = isLabel(sentence, token, number) ? undefined : countedNoun(sentence, number);
  if (noun === undefined) return undefined;
  return measured({ kind: "count", unit: unitOf(sentence, noun), factor: 1 }, token, { ...number, end: noun + 1 });
}

function unitOf({ lemma, normal }: Sentence, noun: number): string {
  if (normal[noun] === "people") return "person";
  return /^(?:lbs|shrs|kgs|bbls)$/.test(normal[noun])
    ? normal[noun].slice(0, -1).replace("shr", "share")
    : lemma[noun].toLowerCase();
}

function isYear({ words }: Sentence, token: number): boolean {
  return /^(?:1[5-9]|20)\d\d$/.test(words[token]);
}

/** A number that names something: "Boeing 747 jets", "the 1986 results", "Category 5 storms". */
function isLabel(sentence: Sentence, token: number, { scale }: Numeral): boolean {
  const { words, upos, normal, names, dates, start, end } = sentence;
  if (normal[token - 1] === "-" && end[token - 1] === start[token]) return true;
  if (/^(?:first|last|next|past|top)$/.test(normal[token - 1] ?? "")) return true;
  if (scale > 1 || words[token].includes(",")) return false;
  if (isYear(sentence, token) || (upos[token - 1] === "PROPN" && normal[token][0] === "0")) return true;
  return names.some((name) => covers(name, token)) || dates.some((date) => covers(date, token));
}

/** The plural that follows, past its modifiers: "841,887 Cynergy common *shares*". */
function countedNoun(sentence: Sentence, { end: first, figure, scale }: Numeral): number | undefined {
  const { xpos, normal, lemma } = sentence;
  if (normal[first] === "-" || EXTENTS.has(lemma[first])) return undefined;
  for (let at = first; at < Math.min(first + MOST_MODIFIERS, xpos.length); at++) {
    const unit = unitOf(sentence, at);
    if (MEASURES.has(unit) || unit === "share") return at;
    if (!MODIFIER.test(xpos[at]) && normal[at + 1] !== "-") return undefined;
    if (xpos[at] !== "NNS" || xpos[at + 1] === "NNS") continue;
    return figure * scale <= 1 || EXTENTS.has(unit) || /\d/.test(unit) ? undefined : at;
  }
  return undefined;
}

/** "rose to 200 billion dlrs from *188 billion*" */
function comparedWith(sentence: Sentence, token: number, earlier: Quantity): Quantity | undefined {
  const { normal, xpos } = sentence;
  const number = normal[token][0] === "0" ? readNumber(sentence, token, false) : undefined;
  if (!number || isLabel(sentence, token, number) || number.scale > 1 !== earlier.scale > 1) return undefined;
  if (/^(?:NN|JJ|HYPH|SYM)/.test(xpos[number.end] ?? "") && !/^(?:last|next)$/.test(normal[number.end]))
    return undefined;
  const opener = openerOf(sentence, token);
  // "Lee won 8 seats, and Roe won 6"
  const repeatsVerb = isVerb(sentence, opener) && normal.lastIndexOf(normal[opener], earlier.first) >= 0;
  const isComparison = repeatsVerb || (COMPARING.has(normal[opener]) && (normal[opener] !== "of" || number.scale > 1));
  return isComparison ? measured(earlier, token, number) : undefined;
}

/** "$11.5bn (£6bn)" is one price. */
function isConversion({ normal }: Sentence, { first, kind }: Quantity, previous: FoundAmount | undefined): boolean {
  if (previous?.kind !== kind || kind === "percentage") return false;
  const between = normal.slice(previous.end, first);
  const opening = between.findIndex((word) => word === "(" || word === "[");
  return opening >= 0 && opening <= 2 && !between.includes(")") && !between.includes("]");
}

/** "a share", "per barrel", "for each Brio share", "-a-share" */
function rateAfter(
  sentence: Sentence,
  { end, kind }: Quantity,
  previous?: FoundAmount,
): { per: string; end: number } | undefined {
  const { normal, xpos } = sentence;
  if (kind === "percentage") return undefined;
  let at = end;
  if (normal[at] === "(") at = normal.indexOf(")", at) + 1;
  if (normal[at] === "in" && normal[at + 1] === "cash") at += 2;
  else if (normal[at] === "cash" || normal[at] === "-") at++;
  if (kind === "money" && PER_SHARE.has(normal[at]) && (normal[at] !== "share" || !isCommonNoun(sentence, at + 1)))
    return { per: "share", end: at + 1 };
  // "5m shares at $2 each"
  if (normal[at] === "each" && previous?.kind === "count" && !/^(?:NN|JJ)/.test(xpos[at + 1] ?? ""))
    return { per: previous.unit, end: at + 1 };
  if (normal[at] === "for" && /^(?:each|every)$/.test(normal[at + 1])) at++;
  if (!/^(?:a|an|per|each|every|\/)$/.test(normal[at])) return undefined;
  const isArticle = normal[at][0] === "a";
  at += normal[at + 1] === "-" ? 2 : 1;
  const first = at;
  while (!isArticle && at < first + MOST_MODIFIERS && /^(?:NNP|JJ|VBN)/.test(xpos[at] ?? "")) at++;
  if (!isArticle && normal[at + 1] === "share") at++;
  if (!isCommonNoun(sentence, at) || /^(?:ago|earlier|later|before)$/.test(normal[at + 1])) return undefined;
  const per = unitOf(sentence, at);
  const isUnit = per === "share" || per === "unit" || MEASURES.has(per) || EXTENTS.has(per);
  return isArticle && !isUnit ? undefined : { per, end: at + 1 };
}

/** The word before an amount and its "about" or "up to". */
function openerOf({ normal }: Sentence, first: number): number {
  let at = first - 1;
  for (;;) {
    const isPair = /^(?:up to|at least|at most|close to)$/.test(`${normal[at - 1]} ${normal[at]}`);
    if (!isPair && !APPROXIMATORS.has(normal[at])) return at;
    at -= isPair ? 2 : 1;
  }
}

function surroundings(sentence: Sentence, { first, end, kind }: Quantity): Pick<Amount, "of" | "preposition"> {
  const { normal, upos, xpos } = sentence;
  const opener = openerOf(sentence, first);
  const preposition = upos[opener] === "ADP" || /^(?:to|worth)$/.test(normal[opener]) ? normal[opener] : undefined;
  let noun: number | undefined;
  if (kind !== "count") {
    const next = normal[end] === "(" ? normal.indexOf(")", end) + 1 : end;
    for (let at = next; at < next + MOST_MODIFIERS && /^(?:NN|JJ|HYPH)/.test(xpos[at] ?? ""); at++) {
      if (isCommonNoun(sentence, at) && !EXTENTS.has(sentence.lemma[at])) noun = at;
    }
  }
  if ((preposition === "of" || preposition === "worth") && isCommonNoun(sentence, opener - 1)) noun ??= opener - 1;
  const of = noun === undefined || NO_THING.has(sentence.lemma[noun]) ? undefined : unitOf(sentence, noun);
  return { ...(of && { of }), ...(preposition && { preposition }) };
}
