import { splitCompanySuffix, suffixesAgree } from "./company-suffixes.js";
import { distinct, type Form, type FormIndex, join, shareSentence } from "./name-forms.js";
import { isNumbering } from "./name-key.js";
import { wordSet } from "./word-set.js";

/** Words that add nothing to a company's name. */
const HOLDING_WORDS = wordSet("group holdings holding com");
/** Words that say what a body does. Writers drop them once the name has been given in full. */
const TRADE_WORDS = wordSet(`and group holdings holding com international industries enterprises partners associates
  systems technologies technology software computer computers electronics electric communications networks labs
  laboratories pharmaceuticals chemical chemicals petroleum oil gas energy power resources mining mines steel metals
  motor motors airlines airways air lines shipping rail railway freight foods food brands stores products services
  manufacturing engineering construction instruments equipment bank bancorp bancshares banking financial capital
  insurance trust investments securities management properties realty media records pictures studios entertainment
  press publishing books broadcasting telecom hotel hotels brewing brothers bros sons party university college`);
const CLUB_WORDS = wordSet(
  "fc afc cf rfc united city town rovers wanderers athletic albion hotspur county football club",
);
const CLUB_LETTERS = wordSet("fc afc ac as cf sc");
/** A place keeps its identity without these; "Kansas City" and "Ohio River" do not. */
const PLACE_WORDS = wordSet("islands isles");
const STATE_PREFIX = /^(?:kingdom|republic|city|commonwealth) of $/;

/** Joins a form to a fuller name that is not a person's, if just one of `others` fits. Says whether any did. */
export function joinToFullerName(form: Form, others: FormIndex): boolean {
  const { stem } = splitCompanySuffix(form.key);
  const candidates = others.candidates(...stem.split(" ")).filter((other) => typesAllow(form, other));
  for (const test of [bySuffix, byShortening]) {
    const fitting = distinct(candidates.filter((other) => test(form, other)));
    if (fitting.length === 1) join(form, fitting[0], test === bySuffix ? "company suffix" : "short form");
    if (fitting.length > 0) return true;
  }
  return false;
}

function typesAllow(form: Form, other: Form): boolean {
  return form.type === other.type || (!form.sure && form.title === "" && form.type !== "NORP" && other.type === "ORG");
}

function bySuffix(form: Form, other: Form): boolean {
  const [short, long] = [splitCompanySuffix(form.key), splitCompanySuffix(other.key)];
  if (form.key === other.key || !suffixesAgree(short.suffix, long.suffix)) return false;
  if (short.stem === long.stem) return true;
  const dropped = wordsAfter(long.stem, short.stem);
  return (
    short.suffix === "" &&
    dropped !== undefined &&
    dropped.every((word) => HOLDING_WORDS.has(word)) &&
    !shareSentence(form, other)
  );
}

function byShortening(form: Form, other: Form): boolean {
  const { stem } = splitCompanySuffix(other.key);
  const after = wordsAfter(stem, form.key);
  const before = stem.endsWith(` ${form.key}`) ? stem.slice(0, -form.key.length) : undefined;
  if (other.type === "LOC") {
    if (before !== undefined) return STATE_PREFIX.test(before);
    return after?.length === 1 && (PLACE_WORDS.has(after[0]) || other.key === "new york city");
  }
  // A short name that comes first, or stands beside the long one, is its parent or its namesake: "Sony", "Sony Music".
  if (form.debut <= other.debut || form.type === "NORP" || (!after && !before) || shareSentence(form, other))
    return false;
  if (after?.some(isNumbering) || before?.split(" ").some((word) => isNumbering(word))) return false;
  if (after) {
    if (after.every((word) => CLUB_WORDS.has(word))) return form.type === "ORG";
    if (form.type === "LOC") return false;
    if (after.every((word) => TRADE_WORDS.has(word))) return true;
    // "the Supreme Court" for the Supreme Court of Pakistan, but "Toyota" is not Toyota of America.
    if (after[0] === "of" || after[0] === "for") return form.type === other.type && takesArticle(form);
    return form.words.length > 1 && form.type === other.type && TRADE_WORDS.has(after[after.length - 1]);
  }
  if (form.type !== other.type) return false;
  return CLUB_LETTERS.has(before?.trim() ?? "") || (takesArticle(form) && !before?.endsWith(" of "));
}

/** What is left of `name` after `start`, if it starts so. */
function wordsAfter(name: string, start: string): string[] | undefined {
  return name.startsWith(`${start} `) ? name.slice(start.length + 1).split(" ") : undefined;
}

function takesArticle({ occurrences }: Form): boolean {
  return occurrences.some(
    ({ sentence: { normal }, name }) => normal[name.first - 1] === "the" || normal[name.first] === "the",
  );
}
