// What the methods and the qualifiers ask of a Universal Dependencies tree.
import type { Role } from "../core/extraction.js";
import type { Mention } from "../core/mention.js";
import type { ParsedSentence, Tree } from "../core/sentence.js";
import { covers, dependent, dependents } from "./tree.js";

interface Context {
  readonly sentence: ParsedSentence;
  readonly mentions: readonly Mention[];
}

const RELATIVE_TAGS = new Set(["WDT", "WP", "WP$", "WRB"]);
/** Verbs that link a subject to a noun as "be" does. */
export const LINKING_VERBS: ReadonlySet<string> = new Set(["become", "remain", "stay", "seem", "appear"]);

/** The mention that a token is part of, or that it heads as a title does in a flat name. */
export function mentionAt({ sentence, mentions }: Context, token: number): Mention | undefined {
  const { head, deprel } = sentence.tree;
  return (
    mentions.find((mention) => covers(mention, token)) ??
    mentions.find(({ first }) => head[first] === token && deprel[first] === "flat")
  );
}

export function isInMention({ mentions }: Pick<Context, "mentions">, token: number): boolean {
  return mentions.some((mention) => covers(mention, token));
}

/** The first member of the coordination that a token belongs to; outside one, the token itself. */
export function firstConjunct({ head, deprel }: Tree, token: number): number {
  let first = token;
  while (deprel[first] === "conj") first = head[first];
  return first;
}

/** A token and those coordinated after it. */
export function withConjuncts(tree: Tree, token: number): number[] {
  return [token, ...dependents(tree, token, "conj").flatMap((conjunct) => withConjuncts(tree, conjunct))];
}

/** The words of a noun's preposition: "in", "out of", "according to". A later conjunct may share the first's. */
export function prepositionOf(sentence: ParsedSentence, noun: number): number[] {
  const { tree, xpos } = sentence;
  const own = dependents(tree, noun, "case").filter((token) => token < noun && xpos[token] !== "POS");
  if (own.length === 0 && tree.deprel[noun] === "conj") return prepositionOf(sentence, tree.head[noun]);
  return own.flatMap((token) => [token, ...dependents(tree, token, "fixed")]);
}

export function prepositionRole({ normal }: ParsedSentence, preposition: readonly number[]): Role {
  return `${preposition.map((token) => normal[token]).join("_")}_object`;
}

export function isPassive(sentence: ParsedSentence, verb: number): boolean {
  const { tree, xpos, lemma } = sentence;
  if (dependents(tree, verb, "aux:pass", "nsubj:pass", "obl:agent").length > 0) return true;
  if (xpos[verb] !== "VBN" || dependents(tree, verb, "aux").some((aux) => lemma[aux] === "have")) return false;
  if (dependent(tree, verb, "nsubj") !== undefined) return false;
  return tree.deprel[verb] !== "conj" || isPassive(sentence, tree.head[verb]);
}

export function isRelativePronoun({ xpos, normal, upos }: ParsedSentence, token: number): boolean {
  return RELATIVE_TAGS.has(xpos[token]) || (normal[token] === "that" && upos[token] === "PRON");
}

/** In a relative clause that has a subject of its own, the role of its "whom", "in which" or "where". */
export function relativePronounRole(sentence: ParsedSentence, clause: number): Role | undefined {
  const { tree } = sentence;
  const pronoun = dependents(tree, clause, "obj", "obl", "advmod").find((token) => isRelativePronoun(sentence, token));
  if (pronoun === undefined) return undefined;
  if (tree.deprel[pronoun] === "obj") return "direct_object";
  const preposition = prepositionOf(sentence, pronoun);
  return preposition.length > 0 ? prepositionRole(sentence, preposition) : "in_object";
}

export function subjectOf(tree: Tree, predicate: number): number | undefined {
  return dependent(tree, predicate, "nsubj") ?? dependent(tree, predicate, "nsubj:pass");
}

/** A verb with its particle: "take over". */
export function verbLemma({ tree, lemma, normal }: ParsedSentence, verb: number): string {
  const particle = dependent(tree, verb, "compound:prt");
  return (particle === undefined ? lemma[verb] : `${lemma[verb]} ${normal[particle]}`).toLowerCase();
}

export function inOrder(tokens: readonly (number | undefined)[]): number[] {
  return [...new Set(tokens)].filter((token) => token !== undefined).sort((a, b) => a - b);
}
