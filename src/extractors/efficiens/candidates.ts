// What a module asks its classifiers about (thesis §7.2.1).
import type { Mention } from "../../core/mention.js";
import type { CandidateKind } from "../../core/options.js";
import type { TokenRange, Tree } from "../../core/sentence.js";
import { firstConjunct, inOrder } from "../../language/grammar.js";
import { HONORIFICS } from "../../language/honorifics.js";
import { headOf, isVerb } from "../../language/tree.js";
import type { View } from "./view.js";

// The classifiers' classes. Their order is part of a model file.
export const TYPES = ["none", "verb", "verb+noun", "verb+prep+noun", "copula+noun", "possessive+noun"] as const;
export const ROLES = ["none", "subject", "direct_object", "prep_object"] as const;
export type PredicateType = Exclude<(typeof TYPES)[number], "none">;
export type ArgumentRole = Exclude<(typeof ROLES)[number], "none">;

/** A verb, a noun, or both. */
export interface Triggers {
  readonly verb: number | undefined;
  readonly noun: number | undefined;
}

export interface Predicate extends Triggers {
  readonly type: PredicateType;
}

export interface Candidate extends TokenRange {
  readonly head: number;
  readonly mention?: Mention;
}

/** With no tree, how far after a verb its noun may stand. */
const NOUN_REACH = 8;

function isTriggerNoun({ sentence: { xpos, normal }, isMention, isDate }: View, token: number): boolean {
  return xpos[token]?.startsWith("NN") && !isMention[token] && !isDate[token] && !HONORIFICS.has(normal[token]);
}

/** Of "chief executive officer", only the last. */
function isLastNoun(view: View, token: number): boolean {
  return isTriggerNoun(view, token) && !(isTriggerNoun(view, token + 1) && view.sentence.chunk[token + 1] === "I-NP");
}

function isTriggerVerb({ sentence, isMention }: View, token: number): boolean {
  return token >= 0 && isVerb(sentence, token) && sentence.upos[token] !== "AUX" && !isMention[token];
}

/** The word that a noun completes; none for a subject. */
function governor(tree: Tree, noun: number): number {
  const first = firstConjunct(tree, noun);
  return tree.deprel[first] === "nsubj" ? -1 : tree.head[first];
}

export function candidatePredicates(view: View): Triggers[] {
  const { trees, sentence } = view;
  const found: Triggers[] = [];
  let lastVerb = -1;
  for (let token = 0; token < sentence.words.length; token++) {
    if (isTriggerVerb(view, token)) {
      found.push({ verb: token, noun: undefined });
      if (sentence.chunk[token] !== "I-NP") lastVerb = token;
    } else if (isLastNoun(view, token)) {
      found.push({ verb: undefined, noun: token });
      const near = token - lastVerb <= NOUN_REACH ? [lastVerb] : [];
      for (const verb of trees.length > 0 ? inOrder(trees.map((tree) => governor(tree, token))) : near) {
        if (isTriggerVerb(view, verb)) found.push({ verb, noun: token });
      }
    }
  }
  return found;
}

/** The mentions; with `proper`, every other run of proper nouns too; with `nouns`, every other noun or pronoun. */
export function candidateArguments(view: View, kind: CandidateKind): Candidate[] {
  const { tree, mentions, sentence, isMention } = view;
  const found: Candidate[] = mentions.map((mention) => ({
    first: mention.first,
    end: mention.end,
    head: tree ? headOf(tree, mention) : mention.end - 1,
    mention,
  }));
  if (kind === "entities") return found;
  const { xpos, chunk } = sentence;
  const isProper = (token: number): boolean => isTriggerNoun(view, token) && xpos[token].startsWith("NNP");
  for (let head = 0; head < xpos.length; head++) {
    const isPronoun = xpos[head] === "PRP" && !isMention[head];
    if (kind === "proper" ? !isProper(head) || isProper(head + 1) : !isPronoun && !isLastNoun(view, head)) continue;
    let first = head;
    while (first > 0 && (kind === "proper" ? isProper(first - 1) : chunk[first] === "I-NP")) first--;
    found.push({ first, end: head + 1, head });
  }
  return found;
}

/** Further than this, the classifiers find nothing; it keeps a long list of names from taking quadratic time. */
const ARGUMENT_REACH = 45;

export function argumentsNear<C extends Candidate>({ verb, noun }: Triggers, candidates: readonly C[]): C[] {
  const trigger = (verb ?? noun) as number;
  return candidates.filter(({ head }) => head !== noun && Math.abs(head - trigger) <= ARGUMENT_REACH);
}
