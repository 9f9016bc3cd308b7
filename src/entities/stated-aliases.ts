import type { Alias } from "../core/mention.js";
import { abbreviates, acronymKey, acronymsOf, looksLikeAcronym } from "./acronyms.js";
import { join, type Occurrence } from "./name-forms.js";
import { nameKey } from "./name-key.js";

const STATED = "stated in the text";
const LONGEST_LINK = 9;

const WHEN =
  "(?:also|formerly|previously|originally|once|then|now|later|better|best|more|most|commonly|popularly|widely|officially|otherwise|often|sometimes|usually|simply|locally|professionally|collectively)";
const OPENING = "(?:[,(;-]|--|(?:, )?(?:(?:which|who) )?(?:is|was|are|were))";
const NAMING = `(?:(?:known|referred to) (?:\\w+ly )?as|known by (?:the|his|her|its) (?:\\w+ )?(?:name|nickname|acronym|initials|pseudonym)|nicknamed|abbreviated(?: as| to)?|(?:doing business|trading) as|renamed(?: as| to)?|short for)`;
const ARTICLE = `(?: ["'])?(?: the)?(?: ["'])?`;
/** What may stand between a name and another name for the same thing, in the tokens' normal forms. */
const LINK = new RegExp(
  `^(?:${[
    `(?:${OPENING} )?(?:${WHEN} )*${NAMING}`,
    `${OPENING} (?:${WHEN} )+(?:called|named|spelled|spelt|written)`,
    `(?:[,(] )?(?:formerly|aka|a\\.k\\.a\\.?|alias|nee)`,
    `\\( (?:now|previously|later|also|or|originally)`,
    `(?:, which )?(?:has |had )?changed (?:its|his|her) name (?:to|from)`,
  ].join("|")})${ARTICLE}$`,
);
const NEW_NAME_LAST = /renamed|name to|now|later|short for/;
const ANOTHER = new RegExp(`^(?:,|(?:, )?or(?: simply)?)${ARTICLE}$`);
/** "(URA)", "<BP>" or "(NYSE: BP)", straight after a name. */
const SHORTHAND =
  /\.? ?(?:<(?<ticker>[A-Z][A-Z\d.]{0,9})>|\((?:NYSE|NASDAQ|Nasdaq|LSE|TSX|ASX|AMEX): ?(?<listed>[A-Z][A-Z.]{0,6})\)|\((?:the )?["“]?(?<short>\p{Lu}[\p{L}\d.&-]{1,14})["”]?\))/uy;

/** The abbreviation or ticker that the text gives in brackets after a name, whether or not it was taken for a name. */
export function shorthandAfter(text: string, { sentence, name, spelling }: Occurrence): Alias | undefined {
  SHORTHAND.lastIndex = sentence.end[name.end - 1];
  const { ticker, listed, short } = SHORTHAND.exec(text)?.groups ?? {};
  if (ticker ?? listed) return { name: ticker ?? listed, reason: "ticker" };
  if (short === undefined || name.type === "PER") return undefined;
  return abbreviates(short, spelling) || sharesInitials(short, spelling)
    ? { name: short, reason: "acronym" }
    : undefined;
}

/** An acronym from another language has much the same letters in another order: "CERN", "MSF". */
function sharesInitials(short: string, name: string): boolean {
  const words = nameKey(name).split(" ");
  const letters = [...acronymKey(short)];
  const shared = letters.filter((letter) => words.some((word) => word[0] === letter));
  return looksLikeAcronym(short) && words.length > 2 && letters.length > 2 && shared.length * 2 > letters.length;
}

/** Joins the names of one sentence that it says are the same. */
export function joinStatedAliases(occurrences: readonly Occurrence[]): void {
  let listing = false;
  for (let i = 1; i < occurrences.length; i++) {
    const [first, second] = [occurrences[i - 1], occurrences[i]];
    const { normal } = first.sentence;
    const wasListing: boolean = listing;
    listing = false;
    if (second.name.first - first.name.end > LONGEST_LINK) continue;
    const link = normal.slice(first.name.end, second.name.first).join(" ");
    if (link === "(" && normal[second.name.end] === ")") {
      if (acronymsOf(second.form.key).includes(first.form.key)) join(first.form, second.form, "acronym");
      continue;
    }
    const stated =
      LINK.test(link) ||
      (first.form.type === "PER" && /^[,(] born$/.test(link)) ||
      (wasListing && isLastOfList(occurrences, i));
    if (!stated || !typesAgree(first, second) || !endsPhrase(second)) continue;
    if (NEW_NAME_LAST.test(link)) join(first.form, second.form, STATED);
    else join(second.form, first.form, STATED);
    listing = true;
  }
}

/** "known as A, B or C": the list counts only if it ends with "or". */
function isLastOfList(occurrences: readonly Occurrence[], from: number): boolean {
  for (let i = from; i < Math.min(from + 3, occurrences.length); i++) {
    const link = occurrences[i].sentence.normal.slice(occurrences[i - 1].name.end, occurrences[i].name.first).join(" ");
    if (!ANOTHER.test(link)) return false;
    if (link.includes("or")) return true;
  }
  return false;
}

function typesAgree(first: Occurrence, second: Occurrence): boolean {
  if (first.form.type === second.form.type) return true;
  // In "a firm in Leeds, known as Acme" the nearest name is not the one meant.
  const { xpos } = first.sentence;
  const before = first.name.first - (xpos[first.name.first - 1] === "DT" ? 2 : 1);
  return (
    xpos[before] !== "IN" &&
    xpos[before] !== "," &&
    first.form.type !== "NORP" &&
    second.form.type !== "NORP" &&
    !second.name.given
  );
}

/** False in "known as the Paris of the East" and "formerly Acme's chairman". */
function endsPhrase({ sentence: { xpos, normal }, name }: Occurrence): boolean {
  return !/^(?:NN|JJ|POS|HYPH)/.test(xpos[name.end] ?? "") && normal[name.end] !== "of";
}
