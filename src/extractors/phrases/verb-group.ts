// The verbs that make one predicate ("did not plan to take over"), and how it reads.
import type { TokenRange } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { firstConjunct } from "../../language/grammar.js";
import { covers } from "../../language/tree.js";
import { statedSubject } from "./subjects.js";
import type { Syntax } from "./syntax.js";

const NEGATIONS = wordSet("not n't never neither nor longer hardly scarcely");
const CONNECTIVES = wordSet("also then both however therefore thus moreover nevertheless meanwhile");

/** Whether a verb continues its governor's predicate, as "buy" does in "plans to buy" but not in "urged them to buy". */
export function isAbsorbed(syntax: Syntax, verb: number): boolean {
  const governor = syntax.head[verb];
  if (syntax.deprel[verb] !== "xcomp" || !syntax.isPredicate(verb)) return false;
  return syntax.isPredicate(governor) && !syntax.has(governor, "obj") && !syntax.has(governor, "iobj");
}

/** A verb, then those that govern it. */
export function chainOf(syntax: Syntax, verb: number): number[] {
  const chain = [verb];
  for (let at = verb; statedSubject(syntax, at) === undefined; ) {
    const first = firstConjunct(syntax.sentence.tree, at);
    if (!isAbsorbed(syntax, first)) break;
    at = syntax.head[first];
    chain.push(at);
  }
  return chain;
}

export function wordingOf(syntax: Syntax, chain: readonly number[], taken: readonly TokenRange[]): number[] {
  const { deprel } = syntax;
  const tokens: number[] = [];
  for (const verb of chain) {
    tokens.push(verb);
    const subject = statedSubject(syntax, verb) ?? -1;
    for (const child of syntax.children(verb)) {
      const label = deprel[child];
      if (isHelper(syntax, child) || label === "compound:prt" || label === "compound") addPhrase(syntax, child, tokens);
      else if (label === "advmod" && isInGroup(syntax, child, subject)) addPhrase(syntax, child, tokens);
    }
    if (deprel[verb] === "conj" && subject === -1) addSharedHelpers(syntax, verb, tokens);
  }
  return [...new Set(tokens)].filter((token) => !taken.some((range) => covers(range, token))).sort((a, b) => a - b);
}

function addPhrase(syntax: Syntax, head: number, tokens: number[]): void {
  const last = syntax.rightmost(head);
  for (let token = syntax.leftmost(head); token <= last; token++) tokens.push(token);
  if (syntax.sentence.xpos[last + 1] === "HYPH") tokens.push(last + 1);
}

/** An auxiliary, a copula, a negation, or an infinitive's "to". */
function isHelper({ deprel, sentence }: Syntax, token: number): boolean {
  const label = deprel[token];
  if (label === "aux" || label === "aux:pass" || label === "cop") return true;
  if (label === "mark") return sentence.xpos[token] === "TO";
  const isNegation = NEGATIONS.has(sentence.normal[token]) && sentence.normal[token + 1] !== "only";
  return isNegation && (label === "advmod" || label === "cc" || label === "cc:preconj");
}

/** An adverb between the subject and the verb, or straight after the verb. */
function isInGroup(syntax: Syntax, adverb: number, subject: number): boolean {
  const { sentence, head } = syntax;
  if (sentence.xpos[adverb] === "WRB" || CONNECTIVES.has(sentence.normal[adverb])) return false;
  if (adverb < head[adverb]) return adverb > subject;
  return syntax.leftmost(adverb) === head[adverb] + 1 && syntax.rightmost(adverb) === adverb;
}

/** "was not bought and sold", "may sell A and buy B" */
function addSharedHelpers(syntax: Syntax, verb: number, tokens: number[]): void {
  const { sentence, deprel } = syntax;
  const first = firstConjunct(sentence.tree, verb);
  const own = syntax
    .children(verb)
    .find((child) => deprel[child] !== "advmod" && deprel[child] !== "cc" && isHelper(syntax, child));
  const form = sentence.xpos[own ?? verb];
  if (form !== "VB" && form !== "VBN" && form !== "VBG") return;
  const conjunction = syntax.child(verb, "cc");
  const sharesNegation = conjunction === undefined || sentence.normal[conjunction] !== "but";
  for (const child of syntax.children(first)) {
    if (!isHelper(syntax, child)) continue;
    if (sentence.xpos[child] === form) break;
    if (deprel[child] !== "advmod" || sharesNegation) tokens.push(child);
  }
}
