import type { Step } from "../../core/role-rule.js";
import type { ParsedSentence } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";
import { firstConjunct, isPassive, subjectOf, withConjuncts } from "../../language/grammar.js";
import { dependents } from "../../language/tree.js";

// What a later conjunct takes over from the first when it has none of its own: "Acme's owner and chairman".
const SHARED: ReadonlySet<Deprel> = new Set(["nmod:poss", "compound", "amod", "appos"]);

/** The tokens at the end of a path. Coordination is looked through, as in Stanford's collapsed dependencies. */
export function follow(sentence: ParsedSentence, from: number, path: readonly Step[]): number[] {
  let reached = [from];
  for (const step of path) {
    const label = step.slice(1) as Deprel;
    reached = reached.flatMap((token) => (step[0] === ">" ? down(sentence, token, label) : up(sentence, token, label)));
  }
  return reached;
}

function up({ tree }: ParsedSentence, token: number, label: Deprel): number[] {
  const first = firstConjunct(tree, token);
  return tree.deprel[first] === label ? [tree.head[first]] : [];
}

function down(sentence: ParsedSentence, token: number, label: Deprel): number[] {
  const { tree } = sentence;
  const own = dependents(tree, token, label);
  const found = own.length > 0 ? own : shared(sentence, token, label);
  return found.flatMap((dependent) => withConjuncts(tree, dependent));
}

function shared(sentence: ParsedSentence, token: number, label: Deprel): number[] {
  const { tree, upos } = sentence;
  const first = firstConjunct(tree, token);
  if (first === token) {
    // "Acme bought and sold Brio", "the founder and owner of Acme": the parser may hang it on the last conjunct.
    const next = dependents(tree, token, "conj").find((conjunct) => conjunct <= token + 2);
    return next !== undefined && (label === "obj" || label === "nmod") ? dependents(tree, next, label) : [];
  }
  if (label === "nsubj" || label === "nsubj:pass") {
    const subject = subjectOf(tree, token) === undefined ? subjectOf(tree, first) : undefined;
    return subject !== undefined && isPassive(sentence, token) === (label === "nsubj:pass") ? [subject] : [];
  }
  const after = dependents(tree, first, label).filter((dependent) => dependent > token);
  const isBare = upos[token] !== "VERB" && dependents(tree, token, "det", "nmod", ...SHARED).length === 0;
  return after.length > 0 || !isBare || !SHARED.has(label) ? after : dependents(tree, first, label);
}
