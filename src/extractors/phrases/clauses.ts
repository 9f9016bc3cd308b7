// One extraction for each verb or copula.

import { wordSet } from "../../core/word-set.js";
import { isPassive, verbLemma } from "../../language/grammar.js";
import { overlap } from "../../language/tree.js";
import { phraseArguments } from "./arguments.js";
import type { Draft, DraftArgument } from "./draft.js";
import { objectsOf } from "./objects.js";
import { findSubject } from "./subjects.js";
import type { Syntax } from "./syntax.js";
import { chainOf, isAbsorbed, wordingOf } from "./verb-group.js";

const NO_CLAUSE = wordSet("aux aux:pass cop amod compound case mark fixed flat reparandum discourse");

export function clauseAt(syntax: Syntax, anchor: number): Draft | undefined {
  if (!syntax.isPredicate(anchor) || NO_CLAUSE.has(syntax.deprel[anchor])) return undefined;
  if (syntax.children(anchor).some((child) => isAbsorbed(syntax, child))) return undefined;
  const subject = findSubject(syntax, anchor);
  if (!subject) return undefined;

  const { sentence } = syntax;
  const chain = chainOf(syntax, anchor);
  const top = chain[chain.length - 1];
  const copula = syntax.child(anchor, "cop");
  const passive = copula === undefined && isPassive(sentence, anchor);
  const isComplement = copula !== undefined && !takesComplement(syntax, anchor);
  const objects = objectsOf({ syntax, anchor, top, passive, subject: subject.token, found: [] }, chain, isComplement);

  const role = passive ? "direct_object" : "subject";
  const subjects = phraseArguments(syntax, subject.token, { role, limit: subject.limit });
  const found = withoutOverlaps(subjects.concat(objects));
  return {
    lemma: copula === undefined ? verbLemma(sentence, anchor) : isComplement ? "be" : `be ${sentence.normal[anchor]}`,
    triggers: [isComplement ? copula : anchor],
    anchor,
    wording: wordingOf(syntax, chain, found),
    arguments: found,
    passive,
    rule: subject.rule,
    subject: subject.token,
    top,
  };
}

/** In "is proud of Ann" the adjective is part of the predicate; in "is proud" it is the argument. */
function takesComplement(syntax: Syntax, word: number): boolean {
  if (syntax.sentence.upos[word] !== "ADJ" || syntax.has(word, "det") || syntax.has(word, "case")) return false;
  return syntax.children(word).some((child) => {
    const label = syntax.deprel[child];
    return (label === "obl" || label === "ccomp") && syntax.leftmost(child) === word + 1;
  });
}

/** A tree with crossing arcs can put one phrase inside another's span. */
function withoutOverlaps(all: readonly DraftArgument[]): DraftArgument[] {
  const kept: DraftArgument[] = [];
  for (const argument of all) {
    if (!kept.some((other) => overlap(other, argument))) kept.push(argument);
  }
  return kept;
}
