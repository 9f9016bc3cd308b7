// What the words directly under a predicate or a noun say about it.

import type { ParsedSentence } from "../core/sentence.js";
import { isSpeechWord } from "../language/speech.js";
import { dependents } from "../language/tree.js";
import { auxiliariesOf, isInfinitive, openerOf, openingWord } from "./clauses.js";
import {
  AFTER_IDLE_NO,
  AFTER_IDLE_NOT,
  CALLED_OFF,
  CONDITIONS,
  EXCLUSIONS,
  HEARSAY,
  HEDGES,
  HINDSIGHT,
  NEAR_MISSES,
  NEGATIVE_PRONOUNS,
  NEGATORS,
  NOT_YET,
  OCCASIONS,
  SCALAR_VERBS,
} from "./cues.js";
import { type Stance, tokenRange } from "./stance.js";

/** Negation, modals and hedges: "did not", "may", "probably", "allegedly", "neither A nor B", "has no stake". */
export function ownStance(sentence: ParsedSentence, predicate: number): Stance {
  const { tree, normal, xpos } = sentence;
  const words = dependents(tree, predicate);
  let [negations, uncertain] = [0, false];
  let source: Stance["source"];
  for (const word of words) {
    const label = tree.deprel[word];
    if (xpos[word] === "MD" && label === "aux") uncertain ||= !tellsOfThePast(sentence, word, words);
    else if (HEDGES.has(normal[word]) && label !== "xcomp") uncertain = true;
    else if (HEARSAY.has(normal[word]) && (label === "advmod" || label === "amod")) source = tokenRange(word);
    else if (label === "amod" && NOT_YET.has(normal[word])) uncertain = true;
    else if (label === "advcl" || label === "obl") uncertain ||= isCondition(sentence, word);
    if (negates(sentence, word, predicate)) negations++;
  }
  // Two negators in one clause are concord ("never ... nor"), not a double negation.
  return { negated: negations > 0 && !isDelayed(sentence, predicate), uncertain, source };
}

/** "the proposed merger", "the failed takeover", "no plans", "his alleged role". */
export function nounStance({ tree, normal }: ParsedSentence, noun: number): Stance {
  let [negated, uncertain] = [false, false];
  let source: Stance["source"];
  for (const word of dependents(tree, noun, "amod", "det", "compound")) {
    const text = normal[word - 1] === "-" ? `${normal[word - 2]}-${normal[word]}` : normal[word];
    if (HEARSAY.has(text)) source = tokenRange(word);
    negated ||= CALLED_OFF.has(text) || (text === "no" && tree.deprel[word] === "det");
    uncertain ||= NOT_YET.has(text) || (text === "would" && normal[word + 1] === "-");
  }
  return { negated, uncertain, source };
}

/** "if it wins", "should it win", "subject to approval"; but "even if" sets no condition. */
function isCondition(sentence: ParsedSentence, clause: number): boolean {
  const { normal } = sentence;
  const opener = openerOf(sentence, clause);
  if (opener !== undefined && CONDITIONS.has(normal[opener])) {
    return normal[opener] !== "whether" && !["even", "as"].includes(normal[opener - 1]) && normal[opener + 1] !== "not";
  }
  return normal[clause] === "subject" || isInverted(sentence, clause);
}

/** "Had Acme won", "should Acme win", "were Acme to win". */
export function isInverted(sentence: ParsedSentence, clause: number): boolean {
  const { tree, normal } = sentence;
  const [first] = auxiliariesOf(sentence, clause);
  if ((tree.deprel[clause] !== "advcl" && first !== 0) || !["had", "should", "were"].includes(normal[first]))
    return false;
  return dependents(tree, clause, "nsubj", "nsubj:pass").some((subject) => subject > first);
}

/** "would later become", "could not attend" */
function tellsOfThePast({ normal, lemma, tree }: ParsedSentence, modal: number, siblings: readonly number[]): boolean {
  if (normal[modal] === "could") return NEGATORS.has(normal[modal + 1]) && lemma[modal + 2] !== "have";
  if (normal[modal] !== "would") return false;
  const verb = tree.head[modal];
  const goesOn = normal[verb] === "go" && normal[verb + 1] === "on";
  return (goesOn || siblings.some((word) => HINDSIGHT.has(normal[word]))) && !lemma.some(isSpeechWord);
}

function negates(sentence: ParsedSentence, word: number, predicate: number): boolean {
  const { tree, normal } = sentence;
  const text = normal[word];
  switch (tree.deprel[word]) {
    case "advmod":
      if (text === "longer") return normal[word - 1] === "no";
      if (NEAR_MISSES.has(text))
        return (
          word + 1 === predicate &&
          /^VB[DNZ]$/.test(sentence.xpos[predicate]) &&
          !SCALAR_VERBS.has(sentence.lemma[predicate])
        );
      return isNegator(sentence, word) && (word < predicate || !isContrast(sentence, word));
    case "cc":
    case "cc:preconj":
      return text === "nor" || text === "neither" || EXCLUSIONS.has(text);
    case "det":
      return isNo(sentence, word);
    case "nsubj":
    case "nsubj:pass":
    case "obj":
    case "obl:agent":
      return NEGATIVE_PRONOUNS.has(text) || isNegativePhrase(sentence, word);
    case "obl":
      return OCCASIONS.has(text) && word < predicate && isNegativePhrase(sentence, word);
    case "aux":
    case "cop":
      return tree.head[word + 1] === word && isNegator(sentence, word + 1);
    default:
      return false;
  }
}

function isNegator({ normal }: ParsedSentence, word: number): boolean {
  return NEGATORS.has(normal[word]) && !AFTER_IDLE_NOT.has(normal[word + 1]) && normal[word - 1] !== "or";
}

/** In "bought Bolt, not Cray" the buying stands. */
function isContrast({ normal, lemma }: ParsedSentence, word: number): boolean {
  return normal[word] === "not" && lemma[word - 1] !== "be" && lemma[word - 1] !== "have";
}

function isNegativePhrase(sentence: ParsedSentence, noun: number): boolean {
  return dependents(sentence.tree, noun, "det", "cc:preconj").some((word) => isNo(sentence, word));
}

function isNo({ normal }: ParsedSentence, word: number): boolean {
  return normal[word] === "neither" || (normal[word] === "no" && !AFTER_IDLE_NO.has(normal[word + 1]));
}

/** "did not join until 2005" says when it happened, not that it did not. */
export function isDelayed(sentence: ParsedSentence, predicate: number): boolean {
  const words = dependents(sentence.tree, predicate);
  // "will not talk until Lee resigns" and "agreed not to sell until May" are refusals, for now.
  if (isInfinitive(sentence, predicate)) return false;
  const hasModal = words.some((word) => sentence.xpos[word] === "MD");
  const isUntil = (word: number): boolean =>
    ["until", "till"].includes(openingWord(sentence, word)) && !(hasModal && sentence.tree.deprel[word] === "advcl");
  return words.some((word) => isNegator(sentence, word)) && words.some(isUntil);
}
