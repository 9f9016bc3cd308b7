import type { Alias, DocumentEntity } from "../../core/mention.js";
import type { EntityType } from "../../core/tags.js";
import { wordSet } from "../../core/word-set.js";
import { splitCompanySuffix, suffixesAgree } from "../company-suffixes.js";
import { countryNamed } from "../countries.js";
import { INFORMAL_FAMILIES } from "../informal-names.js";
import { nameKey, nameWords } from "../name-key.js";
import { fullNamesOf } from "../nicknames.js";
import { withoutTitles } from "../titles.js";

/** A name as the corpus has it: the entities of all documents that agree in name, type and scope. */
export interface CorpusName {
  readonly name: string;
  readonly type: EntityType;
  /** `corpusKey(name)`. */
  readonly key: string;
  /** Empty, or from `scopeOf` or `splitScope`. */
  readonly scope: string;
  readonly documents: number;
  /** Its aliases for which `isLink` holds. */
  readonly links: readonly Link[];
}

export interface Link extends Alias {
  readonly documents: number;
}

export interface Spelling {
  /** The name's key without its legal form; for a country, its usual name. */
  readonly stem: string;
  readonly suffix: string;
  readonly country: boolean;
}

/** Not every document shows that it is part of a firm's name, so "Tarn's" and "Tarn's Corp" are spelled as "Tarn" is. */
const FINAL_POSSESSIVE = /(?<=\p{L})['’]s(?=(?:,? (?:group|inc|corp|corporation|co|ltd|plc)\.?)*$)/iu;

export function spellingOf(name: string): Spelling {
  const key = nameKey(name.replace(FINAL_POSSESSIVE, ""));
  const country = countryNamed(key);
  if (country) return { stem: country, suffix: "", country: true };
  const { stem, suffix } = splitCompanySuffix(inOneWording(key));
  return { stem, suffix, country: false };
}

/** The Ministry of Finance is the Finance Ministry. */
function inOneWording(key: string): string {
  return key
    .replaceAll("ization", "isation")
    .replace(/ award$/, " awards")
    .replace(/\b(department|ministry) of (\w+)$/, "$2 $1");
}

/**
 * What all names that might be one entity by their spelling alone have in common. It ignores the type, which the
 * recogniser may have got wrong. Names with different keys are joined only by a link or by the user.
 */
export function corpusKey(name: string): string {
  const { stem, country } = spellingOf(name);
  if (country) return nameKey(stem);
  const [first, ...rest] = untitled(withoutDesignator(stem).split(" "));
  if (rest.length === 0) return first;
  const initials = new Set(middleInitials(name));
  return [formalName(first), ...rest.filter((word, i) => i === rest.length - 1 || !initials.has(word))].join(" ");
}

/** Whether what a user typed may stand for a name: "Acme" for "Acme Group Ltd", but "Acme Holdings" does not. */
export function mayMean(typed: string, name: string): boolean {
  if (corpusKey(typed) !== corpusKey(name)) return false;
  const [short, full] = [spellingOf(typed), spellingOf(name)];
  const initials = middleInitials(typed).join("");
  return (
    (short.suffix === "" || (!full.country && suffixesAgree(short.suffix, full.suffix))) &&
    (short.stem === full.stem || short.stem === withoutDesignator(short.stem)) &&
    ["", middleInitials(name).join("") || initials].includes(initials)
  );
}

/**
 * Without a word that says only what kind of thing it is, and is mostly left out: "Labour Party", "Nissan Motor",
 * "FC Porto". The Grammy Awards are the Grammys.
 */
export function withoutDesignator(stem: string): string {
  if (stem.endsWith(" awards")) return `${stem.slice(0, stem.lastIndexOf(" "))}s`;
  return stem.replace(/^(?:group|groupe|grupo|fc) | (?:party|group|holdings?|motors?|a?fc|football club)$/, "");
}

const INFORMAL_KEYS = new Map<string, string[]>();

/** The keys of the names that the table of informal names lists with this one. */
export function informalKeys(key: string): readonly string[] {
  if (INFORMAL_KEYS.size === 0) {
    for (const keys of INFORMAL_FAMILIES.map((family) => family.keys.map(corpusKey)))
      for (const each of keys) INFORMAL_KEYS.set(each, [...(INFORMAL_KEYS.get(each) ?? []), ...keys]);
  }
  return INFORMAL_KEYS.get(key) ?? [];
}

/** A title is dropped only before a full name: it is all that tells "Prince Charles" from "Charles". */
export function untitled(words: readonly string[]): readonly string[] {
  const rest = withoutTitles(words);
  return rest.length > 1 ? rest : words;
}

/** "Bill" is "William". "Chris" may be several names, and stays. */
export function formalName(given: string): string {
  const names = fullNamesOf(given);
  return names.length === 1 ? names[0] : given;
}

/** As `nameKey` writes them: "George H. W. Bush" has "hw". */
export function middleInitials(name: string): string[] {
  const letters = nameWords(name)
    .slice(1, -1)
    .map((word) => (/^[a-z]$/.test(word) ? word : " "));
  return letters.join("").match(/[a-z]+/g) ?? [];
}

/** Whether an alias is evidence beyond its document. A first name or a ticker is not. */
export function isLink({ name, reason }: Alias, of: Pick<DocumentEntity, "name" | "type">): boolean {
  if (/acronym|stated/.test(reason)) return true;
  if (of.type === "PER") return reason === "surname" || reason === "title";
  if (reason === "short form") return !isGeneric(nameKey(name));
  return of.type === "MISC" && (of.name === `${name}s` || name === `${of.name}s`);
}

/** A document tells its two Liverpools apart as "Liverpool" and "Liverpool (ORG)". In a corpus the type does that. */
export function withoutTypeMark({ name, type }: DocumentEntity, others: readonly DocumentEntity[]): string {
  const mark = ` (${type})`;
  if (!name.endsWith(mark)) return name;
  const plain = name.slice(0, -mark.length);
  return others.some((other) => other.name === plain && other.type === type) ? name : plain;
}

const GENERIC_NAMES = wordSet(`agency assembly association authority bank board bureau club commission committee company
  corporation council court department federation foundation government group institute ministry office party society
  tribunal trust union university academy act city united rovers league cup championship championships games open`);

/** Whether a key says only what kind of body is meant, as "the Committee" does. */
export function isGeneric(key: string): boolean {
  return GENERIC_NAMES.has(key);
}
