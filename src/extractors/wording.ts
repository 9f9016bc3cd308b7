import type { Extraction } from "../core/extraction.js";
import { isParsed, type ParsedSentence, type Sentence } from "../core/sentence.js";
import { wordSet } from "../core/word-set.js";
import { firstConjunct, inOrder, prepositionOf, subjectOf } from "../language/grammar.js";
import { dependents } from "../language/tree.js";

/** The adverbs and adjectives without which a predicate would say something else. */
export const KEPT = wordSet("not n't never no longer neither nor former ex ex-");

/** The tokens of the predicate as it reads. */
export function wordingOf(sentence: Sentence, extraction: Extraction): readonly number[] {
  return extraction.wording ?? (isParsed(sentence) ? defaultWording(sentence, extraction) : extraction.triggers);
}

/**
 * The predicate as the sentence says it: its triggers with their auxiliaries, negation and particles, and the verbs
 * that govern it ("did not plan to take over"). Formats with no field for status rely on these words.
 */
export function defaultWording(sentence: ParsedSentence, { triggers, anchor }: Extraction): number[] {
  const { tree, normal } = sentence;
  const tokens = [...triggers];
  const addHelpers = (token: number): void => {
    tokens.push(...dependents(tree, token, "aux", "aux:pass", "cop", "compound:prt"));
    for (const word of dependents(tree, token, "advmod", "det", "amod").filter((one) => KEPT.has(normal[one]))) {
      tokens.push(word);
      addHelpers(word);
    }
  };

  for (const trigger of triggers) {
    addHelpers(trigger);
    if (trigger > anchor && triggers.includes(tree.head[trigger])) tokens.push(...prepositionOf(sentence, trigger));
    if (normal[trigger + 1] === "-" && triggers.includes(trigger + 2)) tokens.push(trigger + 1);
  }
  for (let verb = anchor; ; verb = tree.head[verb]) {
    tokens.push(verb);
    addHelpers(verb);
    if (sharesAuxiliaries(sentence, verb)) {
      // "did not buy A or sell B" denies both, and "will not buy A but sell B" only the first.
      const sharesNegation = dependents(tree, verb, "cc").some((word) => normal[word] === "or");
      verb = firstConjunct(tree, verb);
      tokens.push(...dependents(tree, verb, "aux", "aux:pass"));
      if (sharesNegation) tokens.push(...dependents(tree, verb, "advmod").filter((word) => KEPT.has(normal[word])));
    }
    if (tree.deprel[verb] !== "xcomp" || dependents(tree, tree.head[verb], "obj", "iobj").length > 0) break;
    tokens.push(...dependents(tree, verb, "mark"));
  }
  return inOrder(tokens);
}

/** "may sell A and buy B" */
function sharesAuxiliaries({ tree, xpos }: ParsedSentence, verb: number): boolean {
  const isBare = subjectOf(tree, verb) === undefined && dependents(tree, verb, "aux", "aux:pass", "cop").length === 0;
  return tree.deprel[verb] === "conj" && isBare && xpos[verb] === xpos[firstConjunct(tree, verb)];
}
