import type { Sentence, TokenRange } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { nounClass } from "../language/noun-classes.js";
import { isSpeechWord } from "../language/speech.js";
import { covers, headOf, isCommonNoun } from "../language/tree.js";
import { beginsClause } from "./find-anaphors.js";
import type { Gender } from "./titles.js";

/** A phrase's place in its sentence. `topic` is the main clause's subject; `owner` is a possessor or a noun's modifier. */
export type Place = "topic" | "subject" | "object" | "owner" | "other";

/** A phrase that a pronoun may point back to. */
export interface Referent {
  /** Absent for a common noun, and for a pronoun that was left unresolved. */
  readonly entity?: number;
  readonly kind: "person" | "group" | "place" | "thing" | "plural";
  readonly gender?: Gender;
  /** The phrase's head. */
  readonly token: number;
  readonly place: Place;
  /** A common noun's lemma. */
  readonly noun?: string;
  /** One of several joined by "and". */
  readonly listed?: boolean;
}

const MALE_NOUNS = wordSet(
  "man boy father son brother husband uncle nephew grandfather king prince spokesman gentleman",
);
const FEMALE_NOUNS = wordSet(
  "woman girl mother daughter sister wife widow aunt niece grandmother queen princess spokeswoman lady actress",
);
const TIME_NOUNS = wordSet(
  "year month week day quarter time today yesterday morning night season period end percent pct",
);

export function isSpeechVerb({ lemma }: Sentence, token: number): boolean {
  return isSpeechWord(lemma[token]);
}

export function headToken({ tree }: Sentence, range: TokenRange): number {
  return tree && range.end - range.first > 1 ? headOf(tree, range) : range.end - 1;
}

/** The phrase whose place this one shares: the first conjunct, or the noun that it stands in apposition to. */
export function outerToken({ tree }: Sentence, token: number): number {
  let at = token;
  while (tree && (tree.deprel[at] === "conj" || tree.deprel[at] === "appos" || tree.deprel[at] === "flat"))
    at = tree.head[at];
  return at;
}

export function placeOf(sentence: Sentence, range: TokenRange): Place {
  const { tree } = sentence;
  if (!tree) return placeByChunks(sentence, range);
  const token = outerToken(sentence, headToken(sentence, range));
  const label = tree.deprel[token];
  if (label.startsWith("nsubj")) {
    const verb = tree.head[token];
    return tree.head[verb] === -1 || tree.deprel[verb] === "parataxis" ? "topic" : "subject";
  }
  if (label === "obj" || label === "iobj" || label === "obl:agent") return "object";
  // The owner of a subject is what the clause is about: "Kay's speech won him votes".
  if (label === "nmod:poss" && tree.deprel[tree.head[token]].startsWith("nsubj")) return "subject";
  return label === "nmod:poss" || label === "compound" ? "owner" : "other";
}

function placeByChunks(sentence: Sentence, { first, end }: TokenRange): Place {
  const { xpos, chunk } = sentence;
  if (xpos[end] === "POS" || xpos[end - 1] === "PRP$" || isCommonNoun(sentence, end)) return "owner";
  let start = first;
  while (start > 0 && chunk[start] === "I-NP") start--;
  const before = start - 1;
  if (chunk[before] === "B-PP" || chunk[before] === "I-PP") return "other";
  const afterVerb = chunk[before]?.endsWith("VP") === true;
  if (afterVerb && !beginsClause(sentence, end))
    return isSpeechVerb(sentence, before) && !xpos[before - 1]?.startsWith("N") && xpos[before - 1] !== "PRP"
      ? "topic"
      : "object";
  for (let i = 0; i < start; i++) {
    if (beginsClause(sentence, i))
      return !beginsClause(sentence, end) ? "other" : isSpeechVerb(sentence, end) ? "topic" : "subject";
  }
  return "topic";
}

export function isListed({ tree, normal }: Sentence, { first, end }: TokenRange, token: number): boolean {
  if (
    normal[end] === "and" ||
    (normal[first - 1] === "the" && normal[first - 2] === "and" && normal[first - 3] !== ",")
  )
    return true;
  if (!tree) return normal[first - 1] === "and";
  return tree.deprel[token] === "conj" || tree.head.some((head, i) => head === token && tree.deprel[i] === "conj");
}

/** The common nouns of a sentence that head a phrase and do not merely describe a name beside them. */
export function commonReferents(sentence: Sentence, mentions: readonly TokenRange[]): Referent[] {
  const found: Referent[] = [];
  const { xpos, lemma } = sentence;
  for (let token = 0; token < xpos.length; token++) {
    if (!isCommonNoun(sentence, token) || xpos[token + 1]?.startsWith("NN") || TIME_NOUNS.has(lemma[token])) continue;
    if (mentions.some((mention) => covers(mention, token)) || describesName(sentence, token)) continue;
    const noun = lemma[token];
    const sort = nounClass(noun);
    found.push({
      kind: xpos[token] === "NNS" ? "plural" : sort === "location" ? "place" : (sort ?? "thing"),
      gender: MALE_NOUNS.has(noun) ? "male" : FEMALE_NOUNS.has(noun) ? "female" : undefined,
      token,
      place: placeOf(sentence, { first: token, end: token + 1 }),
      noun,
    });
  }
  return found;
}

/** A title, an apposition or a predicate: "Kay, the chairman", "Kay is a lawyer", "joined as director". */
function describesName(sentence: Sentence, noun: number): boolean {
  const { tree, names, lemma, normal, chunk, xpos } = sentence;
  let before = noun - 1;
  while (before >= 0 && chunk[before + 1] === "I-NP") before--;
  if (lemma[before] === "be" || lemma[before] === "become" || normal[before] === "as")
    return normal[before - 1] !== "there";
  if (names.some(({ first }) => first === noun + 1)) return true;
  if (!tree)
    return names.some(
      ({ first, end }) =>
        (normal[before] === "," && end === before) || (normal[noun + 1] === "," && first === noun + 2),
    );
  const { head, deprel } = tree;
  if (deprel[noun] === "conj" && head[noun] < noun && isCommonNoun(sentence, head[noun]))
    return describesName(sentence, head[noun]);
  if (
    deprel[noun] === "appos" ||
    deprel[noun] === "xcomp" ||
    deprel[noun] === "compound" ||
    deprel[noun] === "nmod:desc"
  )
    return true;
  return head.some(
    (parent, i) => parent === noun && (deprel[i] === "cop" || (deprel[i] === "appos" && xpos[i] === "NNP")),
  );
}
