import type { Alias, DocumentEntity } from "../../core/mention.js";
import type { EntityType } from "../../core/tags.js";
import { splitCompanySuffix } from "../company-suffixes.js";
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

/**
 * What all names that might be one entity by their spelling alone have in common. It ignores the type, which the
 * recogniser may have got wrong. Names with different keys are joined only by a link or by the user.
 */
export function corpusKey(name: string): string {
  const key = nameKey(name);
  const country = countryNamed(key);
  if (country) return nameKey(country);
  const [first, ...rest] = untitled(splitCompanySuffix(key).stem.split(" "));
  if (rest.length === 0) return first;
  const initials = new Set(middleInitials(name));
  return [formalName(first), ...rest.filter((word, i) => i === rest.length - 1 || !initials.has(word))].join(" ");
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

/** Whether an alias holds beyond its document. An acronym or a stated alias does; a surname or a ticker does not. */
export function isLink({ reason }: Alias): boolean {
  return /acronym|stated/.test(reason);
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

/** A person's bare surname may be someone else's in the next document, so each document's is kept apart. */
export function scopeOf(name: string, type: EntityType, document: string): string {
  return type === "PER" && withoutTitles(nameWords(name)).length === 1 ? DOCUMENT_SCOPE + document : "";
}

/** The scope of the names that a user's correction split off. */
export function splitScope(correction: number): string {
  return SPLIT_SCOPE + correction;
}

export function isSplitScope(scope: string): boolean {
  return scope.startsWith(SPLIT_SCOPE);
}
