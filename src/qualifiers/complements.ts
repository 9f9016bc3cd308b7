// Which effect a word has on the clause or noun under it.
import type { ParsedSentence } from "../core/sentence.js";
import { isPassive, isRelativePronoun, subjectOf } from "../language/grammar.js";
import { dependent, dependents, isVerb } from "../language/tree.js";
import { auxiliariesOf, cueLemma, finiteVerbOf, isGerund, isInfinitive, openerOf, openingWord } from "./clauses.js";
import {
  BACKGROUND,
  CONDITIONS,
  DELIBERATIONS,
  type Effect,
  EXCLUSIONS,
  effectOf,
  OUTCOMES,
  OVERTURES,
  RANKS,
  SEQUELS,
  TRANSACTIONS,
  UNDERTAKINGS,
  WH_ADVERBS,
} from "./cues.js";
import { isInverted } from "./own-words.js";

/** The effects of words, and those of constructions that need no such word. */
export type Link =
  | Effect
  /** As open as its governor, but not negated with it: "by selling Bolt". */
  | "accompanies"
  /** It did not happen, whatever its governor did: "without telling Lee". */
  | "excludes"
  /** Not even its governor's source reaches it. */
  | "detached";

export function linkOfClause(sentence: ParsedSentence, clause: number): Link {
  const { tree, xpos } = sentence;
  const [governor, label] = [tree.head[clause], tree.deprel[clause]];
  const word = openingWord(sentence, clause);
  if (CONDITIONS.has(word) || isInverted(sentence, clause)) return "doubts";
  if (EXCLUSIONS.has(word)) return "excludes";
  const finite = finiteVerbOf(sentence, clause);
  if (finite === undefined && isInfinitive(sentence, clause)) return linkOfInfinitive(sentence, clause);

  const lemma = cueLemma(sentence, governor);
  if (label === "ccomp" || label.startsWith("csubj") || (finite !== undefined && spellsOutNoun(sentence, clause))) {
    // "did not say when it bought Bolt" takes the buying for granted.
    if (WH_ADVERBS.has(word)) return "presupposes";
    const form = finite === undefined && isGerund(sentence, clause) ? "ing" : "that";
    return effectOf(lemma, form) ?? (label === "ccomp" ? "accompanies" : "presupposes");
  }
  if (label === "xcomp") return effectOf(lemma, isGerund(sentence, clause) ? "ing" : "to") ?? "implies";
  const follows = word === "" && label === "advcl" && clause > governor && clause - governor <= 2;
  const listed = finite === undefined ? effectOf(lemma, follows ? "ing" : prepositionForm(word)) : undefined;
  if (listed) return listed;
  if (label === "advcl") {
    const isOver = finite !== undefined ? xpos[finite] === "VBD" : xpos[clause] === "VBN" || word === "after";
    return !isOver && (word === "" || SEQUELS.has(word)) ? "accompanies" : "presupposes";
  }
  if (label !== "parataxis") return "detached";
  // What comes before ", Lee said" or after "Lee said:".
  const isReported = clause < governor || dependents(tree, governor, "obj", "ccomp", "xcomp").length === 0;
  return (isReported && isVerb(sentence, governor) && effectOf(lemma, "that")) || "presupposes";
}

/** "the claim that Acme bought Bolt", as against "the claim that Acme made". */
function spellsOutNoun(sentence: ParsedSentence, clause: number): boolean {
  const { tree, lemma } = sentence;
  if (!tree.deprel[clause].startsWith("acl")) return false;
  if (openingWord(sentence, clause) === "that") return true;
  const subject = subjectOf(tree, clause);
  const isWhole = dependents(tree, clause, "obj", "nsubj:pass", "cop").some((one) => !isRelativePronoun(sentence, one));
  return (
    isWhole &&
    subject !== undefined &&
    !isRelativePronoun(sentence, subject) &&
    effectOf(lemma[tree.head[clause]], "that") !== undefined
  );
}

function linkOfInfinitive(sentence: ParsedSentence, clause: number): Link {
  const { tree, lemma, xpos, normal } = sentence;
  const governor = tree.head[clause];
  const word = cueLemma(sentence, governor);
  const modifiers = dependents(tree, governor, "amod", "advmod");
  const isOutstanding = normal[(openerOf(sentence, clause) ?? 0) - 1] === "yet";
  if (isOutstanding || modifiers.some((one) => normal[one] === "too")) return "refutes";
  const isRanked = modifiers.some((one) => xpos[one] === "JJS" || (xpos[one] === "JJ" && RANKS.has(normal[one])));
  const passive =
    isVerb(sentence, governor) && isPassive(sentence, governor) ? effectOf(word, "passive-to") : undefined;
  const listed = passive ?? effectOf(word, "to");
  if (isRanked && !listed && !OVERTURES.has(word)) return "implies";

  const isPast = xpos[finiteVerbOf(sentence, governor) ?? governor] === "VBD";
  const isForced = word === "have" && dependent(tree, governor, "obj") === undefined;
  if (isForced || listed === "enables") return isPast ? "implies" : "plans";
  if (tree.deprel[clause] !== "advcl" || (listed && governor + 3 >= clause)) return listed ?? "plans";
  return listed === "implies" || OUTCOMES.has(lemma[clause]) ? "accompanies" : "doubts";
}

/** What a verb or noun does to an event noun under it: "called off the merger", "plans for a merger". */
export function linkOfNoun(sentence: ParsedSentence, noun: number): Link {
  const { tree, normal } = sentence;
  const [governor, label] = [tree.head[noun], tree.deprel[noun]];
  const lemma = cueLemma(sentence, governor);
  const plain = isDefinite(sentence, noun) ? "detached" : "accompanies";
  if (DELIBERATIONS.has(lemma) && isMatterAtIssue(sentence, noun)) return "doubts";
  if (label === "obj" || label === "nsubj:pass") {
    const own = cueLemma(sentence, noun);
    const ofOverture = OVERTURES.has(own) || UNDERTAKINGS.has(own) ? effectOf(lemma, "overture") : undefined;
    const effect = ofOverture ?? effectOf(lemma, "object");
    return effect === "implies" && plain === "detached" ? "accompanies" : (effect ?? plain);
  }
  if (label === "nsubj") {
    // "The merger would create" is not a merger yet.
    const isSupposed = auxiliariesOf(sentence, governor).some((word) => normal[word] === "would");
    if (lemma === "subject" || lemma === "due") return "doubts";
    return effectOf(lemma, "subject") ?? (isSupposed ? "accompanies" : "detached");
  }
  const word = label === "obl" || label === "nmod" ? openingWord(sentence, noun) : "";
  if (word === "without") return "excludes";
  if (word === "pending") return "doubts";
  return effectOf(lemma, prepositionForm(word)) ?? (label === "obl" && !BACKGROUND.has(word) ? plain : "detached");
}

/** A deal as the object of its governor, or after "on", "against" or the like; not "voted after the merger". */
function isMatterAtIssue(sentence: ParsedSentence, noun: number): boolean {
  if (!TRANSACTIONS.has(cueLemma(sentence, noun))) return false;
  const label = sentence.tree.deprel[noun];
  return label === "obj" || label === "nsubj:pass" || /^(?:on|to|for|of|against)$/.test(openingWord(sentence, noun));
}

/** "the merger" and "its purchase" take the event for granted; "a merger" does not. */
function isDefinite({ tree, normal }: ParsedSentence, noun: number): boolean {
  return dependents(tree, noun, "det", "nmod:poss").some((word) => normal[word] !== "a" && normal[word] !== "an");
}

function prepositionForm(word: string): string {
  return word === "to" || word === "towards" ? "toward" : word;
}

/** A main clause that states nothing: a question, an order, or a headline's "Acme to buy Bolt". */
export function isOpenMainClause(sentence: ParsedSentence, root: number): boolean {
  const { tree, xpos } = sentence;
  if (isInfinitive(sentence, root) || CONDITIONS.has(openingWord(sentence, root))) return true;
  const isBare = xpos[root] === "VB" && subjectOf(tree, root) === undefined;
  return isBare || isInverted(sentence, root) || isQuestion(sentence, root);
}

export function isQuestion({ tree, normal }: ParsedSentence, clause: number): boolean {
  const last = normal.length - (normal[normal.length - 1] === '"' && normal[0] === '"' ? 2 : 1);
  if (tree.head[clause] === -1) return normal[last].includes("?");
  return dependents(tree, clause, "punct").some((mark) => normal[mark].includes("?"));
}
