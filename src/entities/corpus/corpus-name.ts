import type { Alias, DocumentEntity } from "../../core/mention.js";
import type { EntityType } from "../../core/tags.js";
import { wordSet } from "../../core/word-set.js";
import { splitCompanySuffix, suffixesAgree } from "../company-suffixes.js";
import { countryNamed } from "../countries.js";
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
  readonly links: readonly (Alias & { readonly documents: number })[];
}

export interface Spelling {
  /** The name's key without its legal form; for a country, its usual name. */
  readonly stem: string;
  readonly suffix: string;
  readonly country: boolean;
}

export function spellingOf(name: string): Spelling {
  const key = nameKey(name);
  const country = countryNamed(key);
  if (country) return { stem: country, suffix: "", country: true };
  const { stem, suffix } = splitCompanySuffix(key.replaceAll("ization", "isation"));
  return { stem, suffix, country: false };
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

/** Without a last word that says only what kind of body it is, and is mostly left out: "Labour Party", "Nissan Motor". */
export function withoutDesignator(stem: string): string {
  return stem.replace(/ (?:party|group|holdings?|motors?|a?fc|football club)$/, "");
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

/** Whether an alias holds beyond its document. An acronym, a stated alias or a plural does; a surname or a ticker does not. */
export function isLink({ name, reason }: Alias, of: Pick<DocumentEntity, "name" | "type">): boolean {
  if (/acronym|stated/.test(reason)) return true;
  return of.type === "MISC" && (of.name === `${name}s` || name === `${of.name}s`);
}

/** A document tells its two Liverpools apart as "Liverpool" and "Liverpool (ORG)". In a corpus the type does that. */
export function withoutTypeMark({ name, type }: DocumentEntity, others: readonly DocumentEntity[]): string {
  const mark = ` (${type})`;
  if (!name.endsWith(mark)) return name;
  const plain = name.slice(0, -mark.length);
  return others.some((other) => other.name === plain && other.type === type) ? name : plain;
}

const DOCUMENT_SCOPE = "document ";
const SPLIT_SCOPE = "split ";

const GENERIC_NAMES = wordSet(`agency assembly association authority bank board bureau club commission committee company
  corporation council court department federation foundation government group institute ministry office party society
  tribunal trust union university`);

/** Whether a key says only what kind of body is meant, as "the Committee" does. */
export function isGeneric(key: string): boolean {
  return GENERIC_NAMES.has(key);
}

/** A bare surname or a generic name may mean another in the next document, so each document's is counted apart. */
export function scopeOf(name: string, type: EntityType, document: string): string {
  const local =
    type === "PER" ? withoutTitles(nameWords(name)).length === 1 : type === "ORG" && isGeneric(nameKey(name));
  return local ? DOCUMENT_SCOPE + document : "";
}

/** The scope of the names that a user's correction split off. */
export function splitScope(correction: number): string {
  return SPLIT_SCOPE + correction;
}

export function isSplitScope(scope: string): boolean {
  return scope.startsWith(SPLIT_SCOPE);
}
