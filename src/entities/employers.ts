// Whose post is meant, where a sentence does not say.

import type { Employer } from "../core/extraction.js";
import type { DocumentEntity, Mention } from "../core/mention.js";
import type { Sentence } from "../core/sentence.js";
import { bareTitles } from "../language/posts/bare-titles.js";
import { mayChangePost } from "../language/posts/changes.js";
import { countryNamed, isContinent } from "./countries.js";
import { nameKey } from "./name-key.js";
import { fitOfNoun } from "./organisation-nouns.js";

/** These tell of other bodies' posts more often than of their own. */
const REPORTERS =
  /\b(?:news|times|journal|post|press|tribune|herald|telegraph|guardian|daily|radio|tv|television|reuters|bloomberg|tass|xinhua|kremlin|pentagon|bbc|cnn|afp|ap)\b/i;
const LEGAL_FORM = /\b(?:inc|corp|co|ltd|plc)\b/i;
const SPEAKING = /^(?:say|announce|confirm)$/;

/**
 * For each sentence that may tell of a change of post or has a bare title, the company that it is clearly about: the one that speaks in it,
 * or else the one that spoke last, if no other organisation has been named since.
 */
export function impliedEmployers(
  sentences: readonly Sentence[],
  entities: readonly DocumentEntity[],
  mentions: readonly (readonly Mention[])[],
): (Employer | undefined)[] {
  let inFocus: Employer | undefined;
  // Most documents have no such sentence, and the list then is empty.
  const wanted = sentences.map((sentence) => mayChangePost(sentence) || hasBareTitle(sentence, "company"));
  return sentences.slice(0, wanted.lastIndexOf(true) + 1).map((sentence, at) => {
    const organisations = mentions[at].filter(({ entity }) => entities[entity].type === "ORG");
    const speaker = organisations.find((mention) => speaks(sentence, mention));
    const own = speaker && isCompany(entities[speaker.entity]) ? employerOf(sentence, speaker) : undefined;
    inFocus = own ?? inFocus;
    if (organisations.some(({ entity }) => entity !== inFocus?.entity)) inFocus = undefined;
    return wanted[at] ? (own ?? inFocus) : undefined;
  });
}

/** For each sentence with a minister of no stated country: the document's only one, if it has been named by then. */
export function impliedCountries(
  sentences: readonly Sentence[],
  entities: readonly DocumentEntity[],
  mentions: readonly (readonly Mention[])[],
): (Employer | undefined)[] {
  const wanted = sentences.map((sentence) => hasBareTitle(sentence, "country"));
  if (!wanted.includes(true)) return [];
  const countries = entities.flatMap(({ name, type }, entity) =>
    type === "LOC" && countryNamed(nameKey(name)) && !isContinent(name) ? [entity] : [],
  );
  // The United States has no ministers, and those of other countries often speak of it.
  if (countries.length !== 1 || entities[countries[0]].name === "United States") return [];
  let country: Employer | undefined;
  return sentences.map((sentence, at) => {
    const mention = mentions[at].find(({ entity }) => entity === countries[0]);
    country ??= mention && employerOf(sentence, mention);
    return wanted[at] ? country : undefined;
  });
}

function hasBareTitle(sentence: Sentence, kind: "company" | "country"): boolean {
  return bareTitles(sentence).some(({ of }) => of === kind);
}

function employerOf({ start, end }: Sentence, mention: Mention): Employer {
  const antecedent = mention.antecedent ?? { start: start[mention.first], end: end[mention.end - 1] };
  return { entity: mention.entity, antecedent };
}

function isCompany({ name }: DocumentEntity): boolean {
  return LEGAL_FORM.test(name) || (!REPORTERS.test(name) && fitOfNoun("company", name) > 0);
}

function speaks({ tree, lemma, upos }: Sentence, { first, end }: Mention): boolean {
  if (!tree) return SPEAKING.test(lemma[end] ?? "") && upos[first - 1] !== "ADP";
  for (let token = first; token < end; token++) {
    if (tree.deprel[token] === "nsubj" && SPEAKING.test(lemma[tree.head[token]])) return true;
  }
  return false;
}
