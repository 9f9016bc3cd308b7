import { wordSet } from "../core/word-set.js";
import { genderOfName } from "./gender.js";
import { distinct, type Form, type FormIndex, join, type Occurrence, rootOf, shareSentence } from "./name-forms.js";
import { fullNamesOf } from "./nicknames.js";
import { shorterPersonName, splitGeneration } from "./person-names.js";
import { genderOfTitle, gendersClash, isRegnal, titlesClash } from "./titles.js";

const BEFORE_FIRST_NAME = wordSet("sir dame lady uncle aunt sheikh father");
const KIN = wordSet(`father mother son daughter brother sister wife husband widow uncle aunt cousin nephew niece parent
  child grandfather grandmother grandson granddaughter marry bear`);
/** A namesake who was last named this many sentences before the other is out of mind. */
const OUT_OF_MIND = 8;

/** Joins a form to the fuller name of a person, among those in `people`. Says whether there was any such name. */
export function joinToPerson(form: Form, people: FormIndex, sameWords: readonly Form[]): boolean {
  const [words] = splitGeneration(form.words);
  const last = words[words.length - 1];
  const reasons = new Map<Form, string>();
  for (const word of words.length === 1 ? [last, ...fullNamesOf(last)] : [last]) {
    for (const other of people.candidates(word)) {
      const reason = canBe(form, other) ? reasonToJoin(form, other) : undefined;
      if (reason) reasons.set(other, reason);
    }
  }
  const all = [...reasons.keys()];
  const strong = all.filter((other) => ["surname", "first name"].includes(reasons.get(other) ?? ""));
  // "Mr Bennet" and "Mrs Bennet" cannot both be Alex Bennet, and nothing says which is.
  const unclaimed = (strong.length > 0 ? strong : all).filter(
    (other) =>
      other.title === form.title ||
      !sameWords.some((rival) => titlesClash(rival.title, form.title) && canBe(rival, other)),
  );
  const bearers = distinct(unclaimed);
  if (bearers.length === 1) join(form, bearers[0], reasons.get(bearers[0]) as string);
  else if (bearers.length > 1 && words.length === 1) shareOut(form, unclaimed, reasons);
  return bearers.length > 0;
}

function canBe(form: Form, other: Form): boolean {
  const root = rootOf(other);
  return (
    !titlesClash(form.title, other.title) &&
    !titlesClash(form.title, root.title) &&
    // With the same first name, "Mrs John Smith" and "John Smith" are a couple.
    !gendersClash(genderOfTitle(form.title), genderOfTitle(root.title) ?? genderOfName(root.words))
  );
}

function reasonToJoin(form: Form, other: Form): string | undefined {
  if (form.words.join() === other.words.join()) return "title";
  if (form.words.length > 1) return shareSentence(form, other) ? undefined : shorterPersonName(form.words, other.words);

  const [word] = form.words;
  const [fuller, generation] = splitGeneration(other.words);
  if (isRegnal(form.title))
    return fuller[0] === word && (other.title === form.title || generation !== "") ? "first name" : undefined;
  // Ceylon is not "Macaulay of Ceylon".
  if (form.type === "LOC" && /^(?:of|de|di)$/.test(fuller.at(-2) ?? "")) return undefined;
  if (fuller.length > 1 && fuller[fuller.length - 1] === word) return "surname";
  if (form.type !== "PER" && fuller[0] !== word) return undefined;
  if (fuller[0] === word) {
    if (form.title === "" || BEFORE_FIRST_NAME.has(form.title)) return form.type === "PER" ? "first name" : undefined;
    // "Mr Hu" for Hu Jintao, but "Mr James" is not James Kay.
    return genderOfName(fuller) === undefined ? "family name" : undefined;
  }
  if (fuller.includes(word)) return word.length > 2 ? "shorter name" : undefined;
  return form.title === "" && fullNamesOf(word).includes(fuller[0]) && !shareSentence(form, other)
    ? "nickname"
    : undefined;
}

/** Gives each use of a name that several people bear to the one whom the text has made clear, if any. */
function shareOut(form: Form, bearers: readonly Form[], reasons: ReadonlyMap<Form, string>): void {
  const namings = bearers
    .flatMap((bearer) => bearer.occurrences.map((occurrence) => ({ occurrence, bearer })))
    .sort((a, b) => offset(a.occurrence) - offset(b.occurrence));
  const lastNamed = new Map<Form, number>();
  const shares = new Map<Form, Form>();
  let owner: Form | undefined;
  let next = 0;
  for (const occurrence of form.occurrences.splice(0)) {
    for (; next < namings.length && offset(namings[next].occurrence) < offset(occurrence); next++) {
      const { bearer, occurrence: naming } = namings[next];
      const person = rootOf(bearer);
      // A relative who is named in passing does not take the surname over.
      if (person !== owner && lastNamed.size > 0 && !lastNamed.has(person) && isNamedAsKin(naming)) continue;
      lastNamed.set(person, naming.at);
    }
    const [latest, runnerUp] = [...lastNamed].sort((a, b) => b[1] - a[1]);
    const clear =
      latest &&
      (!runnerUp || latest[1] - runnerUp[1] >= OUT_OF_MIND || (latest[0] === owner && latest[1] > runnerUp[1]));
    if (clear) {
      owner = latest[0];
      lastNamed.set(owner, occurrence.at);
      const reason = reasons.get(bearers.find((bearer) => rootOf(bearer) === owner) as Form);
      if (!shares.has(owner))
        shares.set(owner, { ...form, occurrences: [], parent: owner, reason: `${reason}, by nearness` });
      occurrence.form = shares.get(owner) as Form;
    }
    occurrence.form.occurrences.push(occurrence);
  }
}

function offset({ sentence, name }: Occurrence): number {
  return sentence.start[name.first];
}

function isNamedAsKin({ sentence, name }: Occurrence): boolean {
  return sentence.lemma.slice(Math.max(0, name.first - 10), name.first).some((lemma) => KIN.has(lemma));
}
