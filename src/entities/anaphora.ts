import type { Span } from "../core/document.js";
import { type DocumentEntity, hasTwoEntities, type Mention } from "../core/mention.js";
import type { Sentence } from "../core/sentence.js";
import { Discourse } from "./discourse.js";
import { type Anaphor, beginsClause, findAnaphors } from "./find-anaphors.js";
import { genderOfName } from "./gender.js";
import { gendersClash } from "./titles.js";

/** About how often an anaphor that points to an earlier sentence is resolved rightly. */
const ACROSS_SENTENCES = { male: 0.92, female: 0.92, it: 0.75, they: 0.65, description: 0.92 };

/** Whether a sentence could hold two different entities, once its pronouns are resolved. It needs no tree. */
export function mayRelate(sentence: Sentence, names: readonly Mention[]): boolean {
  if (hasTwoEntities(names)) return true;
  const anaphors = findAnaphors(sentence).filter(({ kind, first }) => kind !== "they" || first === 0);
  if (names.length > 0) return anaphors.some((anaphor) => !isBoundByName(sentence, anaphor));
  const sort = ({ kind }: Anaphor) => (kind === "male" || kind === "female" ? kind : "it");
  // "He sold his shares" has one person in it, and "he thanked him" two.
  return anaphors.some((anaphor, i) => i > 0 && (sort(anaphor) !== sort(anaphors[0]) || anaphor.case === "object"));
}

/** "Kay said he would go", "Acme raised its bid": the sentence's only name is a subject that the pronoun agrees with. */
function isBoundByName(sentence: Sentence, anaphor: Anaphor): boolean {
  const [{ first, end, type }] = sentence.names;
  if (anaphor.first < end || anaphor.case === "object" || !beginsClause(sentence, end)) return false;
  // A speaker's own words call somebody else "he".
  if (sentence.normal.lastIndexOf('"', anaphor.first) >= end) return false;
  // "Kay was his coach."
  if (anaphor.case === "possessive" && ["be", "become"].includes(sentence.lemma[end])) return false;
  if (anaphor.kind !== "male" && anaphor.kind !== "female")
    return type === "ORG" || (type === "LOC" && anaphor.kind === "it");
  return type === "PER" && !gendersClash(genderOfName(sentence.normal.slice(first, end)), anaphor.kind);
}

/** The name mentions, and among them the pronouns and descriptions whose entity is clear. */
export function resolveAnaphors(
  text: string,
  sentences: readonly Sentence[],
  entities: readonly DocumentEntity[],
  mentions: readonly (readonly Mention[])[],
): Mention[][] {
  const discourse = new Discourse(text, sentences, entities, mentions);
  const lastName: (Span | undefined)[] = new Array(entities.length);
  return sentences.map((sentence, at) => {
    const names = mentions[at];
    const all: Mention[] = [];
    const spanOf = ({ first, end }: Mention): Span => ({ start: sentence.start[first], end: sentence.end[end - 1] });
    let next = 0;
    const passNames = (until: number) => {
      for (; next < names.length && names[next].first < until; next++) {
        all.push(names[next]);
        lastName[names[next].entity] = spanOf(names[next]);
      }
    };
    for (const anaphor of entities.length > 0 ? findAnaphors(sentence) : []) {
      passNames(anaphor.first);
      const entity = discourse.resolve(at, anaphor);
      if (entity === undefined) continue;
      const antecedent = lastName[entity] ?? spanOf(names.find((name) => name.entity === entity) as Mention);
      const certainty = antecedent.start < sentence.start[0] ? ACROSS_SENTENCES[anaphor.kind] : undefined;
      all.push({ first: anaphor.first, end: anaphor.end, entity, antecedent, certainty });
    }
    passNames(Number.POSITIVE_INFINITY);
    return all;
  });
}
