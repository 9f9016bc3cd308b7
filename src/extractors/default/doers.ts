// Checks the link model's subjects against the tree.
import type { Mention } from "../../core/mention.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { isPassive, isRelativePronoun, prepositionOf, subjectOf } from "../../language/grammar.js";
import { dependent, dependents, headOf, isUnder, isVerb } from "../../language/tree.js";
import { isAmong, MODIFIES_NOUN, standIn } from "./attachment.js";
import { AGENTS, OF_EXAMPLE, ORGANS } from "./words.js";

/** What stands, or is understood, in a clause's subject position. There may be more than one reading. */
export function surfaceSubjects(sentence: ParsedSentence, clause: number): number[] {
  const { tree } = sentence;
  const own = subjectOf(tree, clause);
  if (own !== undefined && !isRelativePronoun(sentence, own)) return [own];
  const governor = tree.head[clause];
  switch (tree.deprel[clause]) {
    case "conj":
      return surfaceSubjects(sentence, governor);
    case "xcomp":
    case "advcl":
      return [...dependents(tree, governor, "obj", "iobj"), ...surfaceSubjects(sentence, governor)];
    case "acl":
      // "Acme's offer to buy", "Acme made an offer to buy"
      return [governor, ...dependents(tree, governor, "nmod:poss", "nmod"), ...subjectsAbove(sentence, governor)];
    case "acl:relcl":
    case "amod":
      return [governor];
    default:
      return [];
  }
}

function subjectsAbove(sentence: ParsedSentence, noun: number): number[] {
  const { head, deprel } = sentence.tree;
  return surfaceSubjects(sentence, deprel[noun] === "obj" || deprel[noun] === "obl" ? head[noun] : noun);
}

export function isSurfaceSubject(sentence: ParsedSentence, clause: number, mention: Mention): boolean {
  const { tree } = sentence;
  const token = standIn(tree, headOf(tree, mention));
  return surfaceSubjects(sentence, clause).some((subject) => standIn(tree, subject) === token);
}

/** Whether the tree, too, makes the mention the one who does what the verb says. */
export function isDoerInTree(sentence: ParsedSentence, verb: number, mention: Mention): boolean {
  const { tree } = sentence;
  if (!isPassive(sentence, verb)) return isSurfaceSubject(sentence, verb, mention);
  return dependent(tree, verb, "obl:agent") === standIn(tree, headOf(tree, mention));
}

/** In "a group told the SEC it bought Brio", the SEC bought nothing. If "it" means the SEC, that is a mention of its own. */
export function onlyHears({ tree }: ParsedSentence, verb: number, mention: Mention): boolean {
  const token = standIn(tree, headOf(tree, mention));
  return tree.deprel[verb] === "ccomp" && tree.deprel[token] === "iobj" && tree.head[token] === tree.head[verb];
}

/** In "two Acme chemists founded Brio", Acme founded nothing. */
export function onlyModifiesDoer(sentence: ParsedSentence, verb: number, mention: Mention): boolean {
  const { tree, lemma, names } = sentence;
  const token = standIn(tree, headOf(tree, mention));
  if (!isVerb(sentence, verb) || !MODIFIES_NOUN.has(tree.deprel[token]) || isUnder(tree, verb, token)) return false;
  const holder = tree.head[token];
  const isPlanOfMention =
    isUnder(tree, verb, holder) &&
    dependents(tree, holder, "acl").some((clause) => dependent(tree, clause, "mark") !== undefined);
  if (isPlanOfMention || isAmong(sentence, prepositionOf(sentence, token), OF_EXAMPLE)) return false;
  const doers = [...surfaceSubjects(sentence, verb), ...dependents(tree, verb, "obl:agent")];
  if (!doers.some((doer) => isUnder(tree, holder, doer))) return false;

  const type = names.find(({ first }) => first === mention.first)?.type;
  const noun = lemma[holder].toLowerCase();
  return type === "PER" || !(AGENTS.has(noun) || (ORGANS.has(noun) && type !== "NORP" && type !== "LOC"));
}
