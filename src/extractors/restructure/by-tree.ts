// DEP-SR: the tree says which units belong together.
import type { ParsedSentence } from "../../core/sentence.js";
import { covers, dependent, headOf } from "../../language/tree.js";
import { type Part, unitsOf } from "./units.js";

/** A unit goes with the nearest apposition, relative clause or participle above it. */
export function divideByTree(sentence: ParsedSentence): Part[] {
  const units = unitsOf(sentence);
  const { head } = sentence.tree;
  const parts = new Map<number, Part>([[-1, { units: [] }]]);
  for (const unit of units) {
    for (
      let top = dependentAbove(sentence, headOf(sentence.tree, unit.core));
      ;
      top = dependentAbove(sentence, head[top])
    ) {
      const about = parts.has(top)
        ? undefined
        : units.find((other) => other.end <= unit.first && covers(other, head[top]));
      if (about) parts.set(top, { units: [], about });
      // One that comes before its noun stays where it is.
      if (parts.get(top)?.units.push(unit)) break;
    }
  }
  return [...parts.values()];
}

/** The head of the innermost dependent phrase that holds the token, or -1. */
export function dependentAbove(sentence: ParsedSentence, token: number): number {
  let at = token;
  while (at !== -1 && !isDependent(sentence, at)) at = sentence.tree.head[at];
  return at;
}

/** The paper's appos, rcmod and partmod. "A plan to sell" and "the claim that it sold" have a mark, and are neither. */
function isDependent({ tree }: ParsedSentence, token: number): boolean {
  const label = tree.deprel[token];
  return (
    label === "appos" || label === "acl:relcl" || (label === "acl" && dependent(tree, token, "mark") === undefined)
  );
}
