import type { DocumentEntity, Mention } from "../core/mention.js";
import type { Sentence } from "../core/sentence.js";
import { acronymKey, acronymsOf, looksLikeAcronym } from "./acronyms.js";
import { countryNamed } from "./countries.js";
import { describeEntities } from "./describe-entities.js";
import { INFORMAL_NAME, informalGroups } from "./informal-names.js";
import { joinToPerson } from "./join-people.js";
import { append } from "./lists.js";
import { collectForms, distinct, type Form, FormIndex, join, type Occurrence, rootOf } from "./name-forms.js";
import { isCompetition, isNationalBody, mainCountry } from "./settings.js";
import { joinToFullerName, wholeStem } from "./short-forms.js";
import { joinShorthands } from "./shorthands.js";
import { joinStatedAliases } from "./stated-aliases.js";
import { sportOf } from "./teams.js";

/** Groups a document's names into entities. Each of `Sentence.names` gets one mention, with the same tokens. */
export function groupNames(
  text: string,
  sentences: readonly Sentence[],
): { entities: DocumentEntity[]; mentions: Mention[][] } {
  const { sport, hasTeams } = sportOf(sentences);
  const { forms, occurrences } = collectForms(text, sentences, hasTeams);
  const byKey = new Map<string, Form[]>();
  for (const form of forms) append(byKey, form.key, form);

  // The surest evidence comes first, so that the later steps see fewer rivals.
  joinCountries(forms);
  const shorthands = joinShorthands(text, occurrences, byKey);
  joinStatedAliases(occurrences);
  joinShortNames(forms, byKey);
  joinAcronyms(forms);
  joinSpellings(byKey);
  joinInformalNames(byKey);

  const members = new Map<Form, Occurrence[]>();
  for (const inSentence of occurrences)
    for (const occurrence of inSentence) append(members, rootOf(occurrence.form), occurrence);
  const indexOf = new Map([...members.keys()].map((root, index) => [root, index]));
  const settings = new Map<Form, string | undefined>();
  for (const form of forms) {
    if (form.type === "PER" || form.country) continue;
    if (isNationalBody(form.key)) settings.set(rootOf(form), mainCountry(forms));
    else if (sport && (isCompetition(form.key) || (hasTeams && mayBeTeam(form)))) settings.set(rootOf(form), sport);
  }
  return {
    entities: describeEntities(members, shorthands, settings),
    mentions: occurrences.map((inSentence) =>
      inSentence.map(({ name, form }) => ({
        first: name.first,
        end: name.end,
        entity: indexOf.get(rootOf(form)) as number,
      })),
    ),
  };
}

function joinCountries(forms: readonly Form[]): void {
  const seen = new Map<string, Form>();
  for (const form of forms) {
    if (form.country === undefined) continue;
    form.reason = countryNamed(form.key) ? "country name" : "demonym";
    const first = seen.get(form.country);
    if (first) join(form, first, form.reason);
    else seen.set(form.country, form);
  }
}

/** Tries each name against the longer ones. */
function joinShortNames(forms: readonly Form[], byKey: ReadonlyMap<string, Form[]>): void {
  const [people, others] = [new FormIndex(), new FormIndex()];
  const byWords = new Map<string, Form[]>();
  for (const form of forms) if (form.title !== "") append(byWords, form.words.join(), form);
  const length = ({ words }: Form) => words.reduce((sum, word) => sum + 100 + word.length, 0);
  const longestFirst = forms
    .filter(({ country }) => !country)
    .sort((a, b) => length(b) - length(a) || b.title.length - a.title.length);
  for (const form of longestFirst) {
    const toPerson = () => joinToPerson(form, people, byWords.get(form.words.join()) ?? []);
    if (form.type === "PER") {
      if (!toPerson()) joinToFullerName(form, others, byKey);
      people.add(form, form.words);
    } else {
      if (!joinToFullerName(form, others, byKey) && !form.sure && form.type !== "NORP") toPerson();
      others.add(form, [...form.words, wholeStem(form)]);
    }
  }
}

function joinAcronyms(forms: readonly Form[]): void {
  // The British press writes "Opec" and "Nato".
  const isShort = ({ occurrences: [first], key, type }: Form) =>
    first !== undefined && (looksLikeAcronym(first.spelling) || (type === "ORG" && /^[a-z]{4,6}$/.test(key)));
  const acronyms = forms.filter((form) => !form.parent && !form.country && isShort(form));
  if (acronyms.length === 0) return;
  const spelledOut = new FormIndex();
  const initials = new Set(acronyms.map(({ key }) => key[0]));
  for (const form of forms)
    if (form.words.length > 1 && !form.country && initials.has(form.key[0])) spelledOut.add(form, acronymsOf(form.key));
  for (const form of acronyms) {
    const letters = acronymKey(form.occurrences[0].spelling);
    // Two letters match by chance too often, and so do a person's initials.
    const fits = ({ type }: Form) => type === form.type || (letters.length > 2 && type !== "PER" && !form.sure);
    const names = distinct(spelledOut.candidates(letters).filter(fits));
    if (names.length === 1) join(form, names[0], "acronym");
  }
}

/** Joins what is left of one spelling under several types, and plurals: "Democrat", "Democrats". */
function joinSpellings(byKey: ReadonlyMap<string, Form[]>): void {
  const isGiven = ({ occurrences }: Form) => occurrences.some(({ name }) => name.given);
  for (const [key, forms] of byKey) {
    const [first, ...rest] = forms.filter(
      (form) => (!form.parent || form.country) && form.title === "" && form.occurrences.length > 0,
    );
    if (!first) continue;
    for (const form of rest) {
      if ((isGiven(form) && isGiven(first)) || isTeamAndPlace(form, first) || isTeamAndPlace(first, form)) continue;
      if (form.country && !first.country) join(first, form, "same name");
      else join(form, first, "same name");
    }
    if (first.type === "PER" || first.type === "LOC" || key.length < 4) continue;
    const plural = byKey.get(`${key}s`)?.find(({ type }) => type === first.type);
    if (plural) join(first, plural, "plural");
  }
}

function mayBeTeam({ type, occurrences }: Form): boolean {
  return type === "ORG" || occurrences.some(({ team }) => team !== undefined);
}

function isTeamAndPlace(team: Form, place: Form): boolean {
  return place.type === "LOC" && team.occurrences.some((occurrence) => occurrence.team === "yes");
}

function joinInformalNames(byKey: ReadonlyMap<string, Form[]>): void {
  for (const [full, ...others] of informalGroups(byKey, ({ type }) => (type === "NORP" ? "MISC" : type))) {
    // One that the document has given to a longer name is spoken for: "the Ohio Department of Justice".
    const free = (form: Form) => !form.parent || [full, ...others].includes(rootOf(form));
    if (free(full)) for (const form of others.filter(free)) join(form, full, INFORMAL_NAME);
  }
}
