import { wordSet } from "../core/word-set.js";
import { looksLikeAcronym } from "./acronyms.js";
import { splitCompanySuffix, suffixesAgree } from "./company-suffixes.js";
import { countryNamed } from "./countries.js";
import { distinct, type Form, type FormIndex, join, shareSentence } from "./name-forms.js";
import { isNumbering } from "./name-key.js";

/** Words that add nothing to a company's name. */
const HOLDING_WORDS = wordSet("group holdings holding com");
/** Words that say what a body does. Writers drop them once the name has been given in full. */
const TRADE_WORDS = wordSet(`and group holdings holding com international industries enterprises partners associates
  systems technologies technology software computer computers electronics electric communications networks labs
  laboratories pharmaceuticals chemical chemicals petroleum oil gas energy power resources mining mines steel metals
  motor motors airlines airways air lines shipping rail railway freight foods food brands stores products services
  manufacturing engineering construction instruments equipment bank bancorp bancorporation bancshares banking financial capital
  insurance trust investments securities management properties realty media records pictures studios entertainment
  press publishing books broadcasting telecom hotel hotels brewing brothers bros sons party university college
  aircraft aerospace shipbuilding development medical consulting film films magazine resorts semiconductor`);
const CLUB_WORDS = wordSet(
  "fc afc cf rfc fk sk sc if il bk united city town rovers wanderers athletic albion hotspur county football club",
);
const DROPPED_START = /^(?:fc|afc|ac|as|cf|sc|fk|sk|club|club atletico|university of|house of)$/;
/** A ship's prefix, and a radio station's band. */
const SHIP = /^(?:hms|hmas|hmcs|uss|usns|ins|sms|ss|rms|mv)$/;
const BANDS = wordSet("fm am");
/** A place keeps its identity without these; "Kansas City" and "Ohio River" do not. */
const PLACE_WORDS = wordSet("islands isles");
const STATE_PREFIX = /^(?:kingdom|republic|city|commonwealth) of$/;
/** "The Ohio" is the river, though "Ohio" is not. */
const NAMED_WITH_THE = wordSet("river mountains desert ocean sea bridge canal");

const REGIONS = wordSet("europe asia africa americas pacific north south east west overseas global worldwide");
/** After a name these make the name of a division or a service: "BBC News", "Google Video". */
const DIVISIONS = wordSet(`news sport sports radio television online digital mobile wireless video music retail direct
  express interactive plus service credit finance leasing research`);
/** With a place, a year or a sport before it, each of these is another event. */
const SERIES = /^(?:olympics|olympic games|paralympics|world cup|world championships?|grand prix|grand slam)$/;
const FAMILY_TIES = wordSet("parent subsidiary unit arm division affiliate venture owner sister");

type Names = ReadonlyMap<string, readonly Form[]>;

/** Joins a form to a fuller name that is not a person's, if just one of `others` fits. Says whether any did. */
export function joinToFullerName(form: Form, others: FormIndex, names: Names): boolean {
  const { stem } = splitCompanySuffix(form.key);
  const namesakes = [...others.candidates(...stem.split(" ")), ...others.candidates(wholeStem(form))];
  const candidates = namesakes.filter((other) => typesAllow(form, other));
  for (const test of [bySuffix, byShortening]) {
    const fitting = distinct(candidates.filter((other) => test(form, other, names)));
    if (fitting.length === 1) join(form, fitting[0], test === bySuffix ? "company suffix" : "short form");
    if (fitting.length > 0) return true;
  }
  return false;
}

/** Whether the key `short` is `full` without last words that say only what kind of body it is. */
export function dropsOnlyKind(short: string, full: string): boolean {
  return wordsAfter(full, short)?.every((word) => TRADE_WORDS.has(word) || CLUB_WORDS.has(word)) ?? false;
}

/** An index term for the whole name, so that "Acme" finds "Acme Inc" however many other names have the word. */
export function wholeStem({ key }: Form): string {
  return `=${splitCompanySuffix(key).stem}`;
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

function byShortening(form: Form, other: Form, names: Names): boolean {
  const { stem } = splitCompanySuffix(other.key);
  const after = wordsAfter(stem, form.key);
  const before = stem.endsWith(` ${form.key}`) ? stem.slice(0, -form.key.length - 1) : undefined;
  if (!after && !before) return losesMiddle(form, other);
  if (SHIP.test(before ?? "") || BANDS.has(after?.join(" ") ?? "")) return !shareSentence(form, other);
  if (other.type === "LOC") return isSamePlace(form, other, names, before, after);
  if (after && stem !== other.key && takesUpCompany(form, other, names, after)) return true;
  // A short name that comes first, or stands beside the long one, is its parent or its namesake: "Sony", "Sony Music".
  if (form.debut <= other.debut || form.type === "NORP" || shareSentence(form, other)) return false;
  if ((after ?? before?.split(" "))?.some(isNumbering) || isCalledRelative(form)) return false;
  return after ? losesEnd(form, other, names, after) : losesStart(form, other, names, before as string);
}

/** Once a text has given "Tarn Courier Corp" in full, "Tarn" is that company, even if it looks like a surname. */
function takesUpCompany(form: Form, other: Form, names: Names, after: readonly string[]): boolean {
  const dropped = after.join(" ");
  const isOwnBody =
    /^(?:of|for)\b/.test(dropped) ||
    names.has(dropped) ||
    after.some((word) => isNumbering(word) || REGIONS.has(word) || DIVISIONS.has(word) || countryNamed(word));
  if (isOwnBody || form.type === "NORP" || !comesAfter(form, other) || isCalledRelative(form)) return false;
  return form.type !== "LOC" || speaks(form) || hasShares(form);
}

function hasShares({ occurrences }: Form): boolean {
  return occurrences.some(({ sentence: { lemma, xpos }, name: { end } }) =>
    /^(?:share|stock|common|shareholder|stockholder)$/.test(lemma[end + Number(xpos[end] === "POS")] ?? ""),
  );
}

function comesAfter({ occurrences: [short] }: Form, { occurrences: [long] }: Form): boolean {
  return short !== undefined && long !== undefined && (short.at - long.at || short.name.first - long.name.first) > 0;
}

function isSamePlace(form: Form, other: Form, names: Names, before?: string, after?: readonly string[]): boolean {
  const isLong = form.words.length > 1;
  if (NAMED_WITH_THE.has(before ?? after?.join(" ") ?? "")) return standsWithArticle(form);
  // "London Heathrow Airport", "Santa Elena de Uairén".
  if (before) return STATE_PREFIX.test(before) || (isLong && names.has(before) && form.debut > other.debut);
  if (after?.length === 1) return PLACE_WORDS.has(after[0]) || other.key === "new york city";
  return isLong && /^(?:de|del|upon|am)$/.test(after?.[0] ?? "") && form.debut > other.debut;
}

/** "Eurovision 2009" for the Eurovision Song Contest 2009. */
function losesMiddle(form: Form, other: Form): boolean {
  const [first, last] = form.words;
  return (
    form.type === "MISC" &&
    form.words.length === 2 &&
    isNumbering(last) &&
    other.words[0] === first &&
    other.words.at(-1) === last &&
    other.words.filter(isNumbering).length === 1 &&
    form.debut > other.debut
  );
}

function losesEnd(form: Form, other: Form, names: Names, after: readonly string[]): boolean {
  if (after.every((word) => CLUB_WORDS.has(word))) return form.type === "ORG";
  if (form.type === "LOC" && !speaks(form)) return false;
  if (after.every((word) => TRADE_WORDS.has(word))) return true;
  // "the Supreme Court" for the Supreme Court of Pakistan, but "Toyota" is not Toyota of America.
  if (after[0] === "of" || after[0] === "for") return form.type === other.type && takesArticle(form);
  // "Texaco Canada" and "Sony BMG" are bodies of their own.
  const dropped = after.join(" ");
  if (countryNamed(dropped) || after.some((word) => REGIONS.has(word) || word.length < 4) || names.has(dropped))
    return false;
  const isCompany = splitCompanySuffix(other.key).suffix !== "";
  if (!isCompany && (DIVISIONS.has(after[after.length - 1]) || looksLikeAcronym(form.occurrences[0]?.spelling ?? "")))
    return false;
  if ((isCompany || form.words.length > 1) && TRADE_WORDS.has(after[after.length - 1])) return true;
  // "Merrill" for Merrill Lynch: the writer has gone over to the short name for good.
  return (
    (form.type === "ORG" || (isCompany && speaks(form) && form.type === "LOC")) &&
    other.type === "ORG" &&
    (isCompany || form.occurrences.length > 1) &&
    other.occurrences.every(({ at }) => at < form.debut) &&
    !isCalledRelative(other)
  );
}

function losesStart(form: Form, other: Form, names: Names, before: string): boolean {
  if (form.type !== other.type || SERIES.test(form.key) || other.key === "white house") return false;
  if (DROPPED_START.test(before) || CLUB_WORDS.has(form.key) || countryNamed(before))
    return form.type === "ORG" || takesArticle(form);
  if (/\b(?:of|for|the|and|in)$/.test(before) || hasOwnArticle(form)) return false;
  // "the Spurs", or a product without its maker.
  return takesArticle(form) || (form.type === "MISC" && names.has(before));
}

/** "Piedmont said" is a firm, whatever the recogniser made of it. */
function speaks({ occurrences }: Form): boolean {
  return occurrences.some(
    ({ sentence: { lemma, upos }, name }) => lemma[name.end] === "say" && upos[name.first - 1] !== "ADP",
  );
}

/** "its parent, Sony", "the Sony unit". */
function isCalledRelative({ occurrences }: Form): boolean {
  return occurrences.some(({ sentence, name }) =>
    sentence.lemma.slice(Math.max(0, name.first - 3), name.end + 3).some((lemma) => FAMILY_TIES.has(lemma)),
  );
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

/** A capital "The" within a sentence belongs to a whole name: "The Times" is not the Financial Times. */
function hasOwnArticle({ occurrences, type }: Form): boolean {
  return (
    type === "ORG" &&
    occurrences.some(
      ({ sentence: { words }, name }) => name.first > 1 && words.slice(name.first - 1, name.first + 1).includes("The"),
    )
  );
}

/** Always "the Thames", and never as in "the Thames valley". */
function standsWithArticle({ occurrences }: Form): boolean {
  return occurrences.every(
    ({ sentence: { normal, xpos }, name }) =>
      normal[name.first - 1] === "the" && !/^(?:NN|JJ)/.test(xpos[name.end] ?? ""),
  );
}
