import type { Sentence, TokenRange } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { ORGANISATION_NOUNS, PRONOUNS } from "../language/anaphors.js";
import { covers, hasTense } from "../language/tree.js";

export type AnaphorKind = "male" | "female" | "it" | "they" | "description";

export interface Anaphor extends TokenRange {
  readonly kind: AnaphorKind;
  readonly case: "subject" | "object" | "possessive";
}

const KINDS: Record<string, AnaphorKind> = {
  he: "male",
  him: "male",
  his: "male",
  she: "female",
  her: "female",
  it: "it",
  its: "it",
};
const LINKING_VERBS = wordSet("be seem appear become remain look feel take turn happen matter");
const CLAUSE_OPENERS = wordSet("that to whether if how why what when who like");
const WEATHER = wordSet("rain snow");

/** The pronouns and descriptions of a sentence that may stand for an entity. It needs no tree. */
export function findAnaphors(sentence: Sentence): Anaphor[] {
  const { normal, xpos, names } = sentence;
  const found: Anaphor[] = [];
  for (let i = 0; i < xpos.length; i++) {
    const tag = xpos[i];
    let anaphor: Anaphor | undefined;
    if ((tag === "PRP" || tag === "PRP$") && PRONOUNS.has(normal[i])) anaphor = pronounAt(sentence, i);
    else if (tag === "DT" && ORGANISATION_NOUNS.has(normal[i + 1]) && normal[i] === "the")
      anaphor = descriptionAt(sentence, i);
    if (anaphor && !names.some((name) => covers(name, i) || covers(name, anaphor.end - 1))) found.push(anaphor);
  }
  return found;
}

function pronounAt(sentence: Sentence, i: number): Anaphor | undefined {
  const word = sentence.normal[i];
  const kind = KINDS[word] ?? "they";
  const range = { first: i, end: i + 1, kind };
  if (sentence.xpos[i] === "PRP$") return { ...range, case: "possessive" };
  if (word === "it" && isEmptyIt(sentence, i)) return undefined;
  const isSubject = word === "it" ? beginsClause(sentence, i + 1) : word === "he" || word === "she" || word === "they";
  if (word === "them") return undefined;
  return { ...range, case: isSubject ? "subject" : "object" };
}

/** Whether a finite verb comes next, adverbs aside. */
export function beginsClause(sentence: Sentence, from: number): boolean {
  let at = from;
  while (sentence.xpos[at] === "RB") at++;
  return hasTense(sentence, at);
}

/** "It is clear that", "it seems", "it was raining", "made it hard to". */
function isEmptyIt({ xpos, lemma, normal }: Sentence, it: number): boolean {
  let at = it + 1;
  if (xpos[at]?.startsWith("JJ") || (lemma[it - 1] === "make" && !xpos[at]?.startsWith("DT"))) return true;
  while (xpos[at] === "RB" || xpos[at] === "MD" || (lemma[at] === "have" && xpos[at + 1] !== "DT")) at++;
  if (WEATHER.has(lemma[at]) || (lemma[at] === "be" && WEATHER.has(lemma[at + 1]))) return true;
  if (!LINKING_VERBS.has(lemma[at])) return false;
  const verb = at++;
  while (xpos[at] === "RB" || xpos[at] === "RBR") at++;
  // "It is planning to" and "it is to buy" have a real subject.
  if (xpos[at] === "VBG" || (xpos[at] === "TO" && lemma[verb] === "be")) return false;
  if (xpos[at] === "VBN")
    return (
      normal[at + 1] === "that" ||
      normal[at + 1] === "whether" ||
      xpos[at + 1] === "PRP" ||
      (xpos[at + 1] === "DT" && lemma[at] !== "name")
    );
  if ((lemma[verb] === "seem" || lemma[verb] === "appear") && xpos[at] !== "IN") return true;
  if (lemma[verb] === "take" && xpos[at] === "RP") return false;
  for (let i = at; i < Math.min(at + 6, xpos.length) && xpos[i] !== ","; i++)
    if (CLAUSE_OPENERS.has(normal[i])) return true;
  return xpos[at]?.startsWith("JJ") === true && xpos[at + 1] !== "IN";
}

function descriptionAt(sentence: Sentence, the: number): Anaphor | undefined {
  const { xpos, normal, lemma, names } = sentence;
  const next = the + 2;
  // "The bank account", "the group of rebels" and "the firm that won" say for themselves what they mean.
  if (/^(?:NN|HYPH|WDT|WP|JJ$)/.test(xpos[next] ?? "") || normal[next] === "of" || normal[next] === "that")
    return undefined;
  if (
    names.some(
      ({ first, end }) => first === next || (first === next + 1 && normal[next] === "," && normal[end] === ","),
    )
  )
    return undefined;
  const isSubject = beginsClause(sentence, next) || (the === 0 && xpos[next] !== "POS");
  if (lemma[the - 1] === "be" || (normal[the - 1] === "," && normal[next] === "behind")) return undefined;
  return {
    first: the,
    end: next,
    kind: "description",
    case: xpos[next] === "POS" ? "possessive" : isSubject ? "subject" : "object",
  };
}
