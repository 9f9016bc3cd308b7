import type { DocumentEntity } from "../core/mention.js";
import type { Name, Sentence } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { SURE_HONORIFICS } from "../language/honorifics.js";
import { INCORPORATED } from "./company-suffixes.js";
import { countryNamed, countryOfDemonym } from "./countries.js";
import { append } from "./lists.js";
import { nameKey, nameWords, withPlainSpaces } from "./name-key.js";
import { endsInPossessive } from "./possessive-names.js";
import { isUsedAsPlace, isUsedAsTeam } from "./teams.js";
import { isTitle, withoutTitles } from "./titles.js";

export type NameType = Name["type"];

/** One place where a name stands. */
export interface Occurrence {
  readonly sentence: Sentence;
  /** The sentence's place in the document. */
  readonly at: number;
  readonly name: Name;
  readonly spelling: string;
  /** The recogniser's type, unless a title or a legal form overrules it. */
  readonly type: NameType;
  /** The title that stands before the name, as written. */
  readonly title?: string;
  /** Its type is sure: the user gave it, or the words round it bear it out. */
  readonly sure: boolean;
  readonly team?: DocumentEntity["team"];
  form: Form;
}

/** The occurrences of one name with one type and title, whatever their case, accents and punctuation. */
export interface Form {
  readonly key: string;
  readonly type: NameType;
  /** A person's `nameWords` without titles; otherwise the words of the key. */
  readonly words: readonly string[];
  /** A person's title in lower case, or "". */
  readonly title: string;
  readonly occurrences: Occurrence[];
  /** The first sentence that has it, a headline aside: a headline uses short names before they are introduced. */
  debut: number;
  sure: boolean;
  country?: string;
  /** The form that it was joined to. */
  parent?: Form;
  reason?: string;
}

const LOCATIVES = wordSet("in near");
const TYPES_ON_A_TIE: readonly NameType[] = ["NORP", "PER", "ORG", "LOC", "MISC"];

type Sighting = { -readonly [Field in keyof Omit<Occurrence, "form">]: Occurrence[Field] } & { form?: Form };

/** Every name of a document, sentence by sentence, and the forms that they fall into. */
export function collectForms(
  text: string,
  sentences: readonly Sentence[],
  hasTeams: boolean,
): { forms: Form[]; occurrences: Occurrence[][] } {
  const bySpelling = new Map<string, string>();
  const byKey = new Map<string, Sighting[]>();
  const sightings = sentences.map((sentence, at) =>
    sentence.names.map((name, index) => {
      const sighting = sight(text, sentence, at, name, index);
      let key = bySpelling.get(sighting.spelling);
      if (key === undefined) {
        key = nameKey(sighting.spelling);
        bySpelling.set(sighting.spelling, key);
      }
      append(byKey, key, sighting);
      return sighting;
    }),
  );

  restorePossessives(byKey);

  const headline = sentences.length > 1 && /[\p{L}\p{N}>]$/u.test(sentences[0].words.at(-1) ?? "");
  const forms: Form[] = [];
  for (const [key, all] of byKey) {
    if (hasTeams && !countryNamed(key) && !countryOfDemonym(key)) markTeams(all);
    const own = forms.length;
    const typeOf = typeVote(all);
    const opensWithTitle = isTitle(key.slice(0, key.indexOf(" ") + 1).trim());
    for (const sighting of all) {
      const type = typeOf(sighting);
      const title = type === "PER" && sighting.title && !opensWithTitle ? nameKey(sighting.title) : "";
      let form = forms.slice(own).find((other) => other.type === type && (other.title === title || opensWithTitle));
      if (!form) {
        form = newForm(key, type, title, sighting.spelling);
        forms.push(form);
      }
      sighting.form = form;
      form.occurrences.push(sighting as Occurrence);
      form.sure ||= sighting.sure && sighting.type === type;
      if (!headline || sighting.at > 0) form.debut = Math.min(form.debut, sighting.at);
    }
  }
  for (const form of forms) form.country = countryOf(form);
  return { forms, occurrences: sightings as Occurrence[][] };
}

/** Makes the firm "Tolland's" of "Tolland", unless somebody in the document has that surname. */
function restorePossessives(byKey: Map<string, Sighting[]>): void {
  const firms: [string, Sighting[]][] = [];
  for (const entry of byKey) if (endsInPossessive(entry[1])) firms.push(entry);
  if (firms.length === 0) return;
  const surnames = new Set([...byKey].map(([key, [{ type }]]) => type === "PER" && /(?<= )\S+$/.exec(key)?.[0]));
  for (const [key, all] of firms) {
    if (surnames.has(key) || countryNamed(key)) continue;
    byKey.delete(key);
    for (const sighting of all) {
      sighting.spelling += sighting.sentence.words[sighting.name.end];
      sighting.type = "ORG";
      append(byKey, nameKey(sighting.spelling), sighting);
    }
  }
}

function sight(text: string, sentence: Sentence, at: number, name: Name, index: number): Sighting {
  const { words, normal, start, end, xpos, names } = sentence;
  const possessive =
    name.type !== "ORG" && name.type !== "MISC" && name.end - name.first > 1 && xpos[name.end - 1] === "POS";
  // Wire copy puts angle brackets round names, and the recogniser may take one in.
  const first = words[name.first] === "<" && name.end - name.first > 2 ? name.first + 1 : name.first;
  const spelling = withPlainSpaces(text.slice(start[first], end[name.end - (possessive ? 2 : 1)]));
  const before = name.first > (names[index - 1]?.end ?? 0) ? normal[name.first - 1].replace(".", "") : "";
  const honorific = SURE_HONORIFICS.has(before) && !name.given;
  const incorporated = !name.given && name.end - name.first > 1 && INCORPORATED.test(normal[name.end - 1]);
  const type = incorporated ? "ORG" : honorific ? "PER" : name.type;
  const titled = honorific || (isTitle(before) && words[name.first - 1][0] !== before[0]);
  const sure =
    name.given === true || honorific || (type === "LOC" && LOCATIVES.has(before)) || isBesideNamesake(sentence, name);
  return {
    sentence,
    at,
    name,
    spelling,
    title: titled ? words[name.first - 1] : undefined,
    type,
    sure,
    team: undefined,
    form: undefined,
  };
}

/**
 * "Ford" in "Henry Ford founded Ford": a name of another type in the sentence begins or ends with this one word.
 * Beside "Ford Corp" it is more often that company, with the wrong type.
 */
function isBesideNamesake({ names, normal }: Sentence, { first, end, type }: Name): boolean {
  return (
    end - first === 1 &&
    names.some(
      (other) =>
        other.type !== type &&
        other.end - other.first > 1 &&
        !INCORPORATED.test(normal[other.end - 1]) &&
        (normal[other.first] === normal[first] || normal[other.end - 1] === normal[first]),
    )
  );
}

/** Once a text has used a place's name for a team, it means the team wherever it does not plainly mean the place. */
function markTeams(all: readonly Sighting[]): void {
  const open = all.filter(({ type, title, sentence, name }) =>
    type === "LOC"
      ? !isUsedAsPlace(sentence, name)
      : type === "ORG" || (type === "PER" && !title && name.end - name.first === 1),
  );
  if (open.some(({ sentence, name }) => isUsedAsTeam(sentence, name))) {
    for (const sighting of all) if (sighting.type === "LOC") sighting.sure = true;
    for (const sighting of open)
      if (sighting.type === "ORG" || !sighting.name.given) Object.assign(sighting, { type: "ORG", team: "yes" });
  } else if (open.length === all.length) {
    for (const sighting of all) if (sighting.type === "LOC" && !sighting.name.given) sighting.team = "perhaps";
  }
}

/** A spelling takes its commonest type, except where another is sure or too frequent to be a slip. */
function typeVote(all: readonly Sighting[]): (sighting: Sighting) => NameType {
  if (all.every(({ type }) => type === all[0].type)) return ({ type }) => type;
  const votes = { PER: 0, ORG: 0, LOC: 0, MISC: 0, NORP: 0 };
  const anyGiven = all.some(({ name }) => name.given);
  for (const { type, name } of all) if (name.given || !anyGiven) votes[type]++;
  const winner = commonest(votes);
  return ({ type, sure, name }) =>
    name.given || (!anyGiven && (sure || (votes[type] > 1 && votes[type] * 4 >= all.length))) ? type : winner;
}

export function commonest(votes: Record<NameType, number>): NameType {
  return TYPES_ON_A_TIE.reduce((best, type) => (votes[type] > votes[best] ? type : best));
}

function newForm(key: string, type: NameType, titleBefore: string, spelling: string): Form {
  const written = type === "PER" ? nameWords(spelling) : key.split(" ");
  const words = type === "PER" ? withoutTitles(written) : written;
  const title = words.length < written.length ? written[0] : titleBefore;
  return {
    key,
    type,
    words,
    title,
    occurrences: [],
    debut: Number.POSITIVE_INFINITY,
    sure: false,
    country: undefined,
    parent: undefined,
    reason: undefined,
  };
}

function countryOf({ key, type, occurrences }: Form): string | undefined {
  if (type === "PER" || (type !== "LOC" && type !== "NORP" && occurrences.some(({ name }) => name.given)))
    return undefined;
  // "American" the airline and "French" the language are not countries.
  return countryNamed(key) ?? (type === "NORP" || type === "LOC" ? countryOfDemonym(key) : undefined);
}

/** The form that stands for all those joined with this one. */
export function rootOf(form: Form): Form {
  let root = form;
  while (root.parent) root = root.parent;
  if (form !== root) form.parent = root;
  return root;
}

/** Makes `form` an alias of `fuller`. */
export function join(form: Form, fuller: Form, reason: string): void {
  const [root, fullerRoot] = [rootOf(form), rootOf(fuller)];
  if (root === fullerRoot) return;
  root.parent = fullerRoot;
  root.reason ??= reason;
}

/** One form for each entity among these. */
export function distinct(forms: readonly Form[]): Form[] {
  return forms.length < 2 ? [...forms] : [...new Map(forms.toReversed().map((form) => [rootOf(form), form])).values()];
}

/** Whether some sentence has both names, which nearly always means that they are two things. */
export function shareSentence(a: Form, b: Form): boolean {
  const sentences = new Set(a.occurrences.map(({ at }) => at));
  return b.occurrences.some(({ at }) => sentences.has(at));
}

/** More namesakes than this and a short name is unclear anyway. It keeps a directory of names linear. */
const MOST_NAMESAKES = 24;

/** Forms by the words in them. */
export class FormIndex {
  private readonly lists = new Map<string, Form[]>();

  add(form: Form, words: readonly string[]): void {
    for (const word of new Set(words)) append(this.lists, word, form);
  }

  /** The forms that have the rarest of these words. */
  candidates(...words: readonly string[]): readonly Form[] {
    const rarest = words.map((word) => this.lists.get(word) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
    return rarest.length > MOST_NAMESAKES ? [] : rarest;
  }
}
