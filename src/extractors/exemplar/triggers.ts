import type { PredicateType, RoleRule } from "../../core/role-rule.js";
import type { ParsedSentence } from "../../core/sentence.js";
import { verbOfEventNoun } from "../../language/event-nouns.js";
import { firstConjunct, isInMention, LINKING_VERBS, verbLemma, withConjuncts } from "../../language/grammar.js";
import { dependent, dependents, isCommonNoun, isVerb } from "../../language/tree.js";
import type { Context } from "../extractor.js";

/** A predicate of section 5.3.2. A copula+noun predicate has a verb only when that is not "be". */
export interface Predicate {
  readonly type: PredicateType;
  readonly lemma: string;
  readonly verb?: number;
  readonly noun?: number;
}

export function findPredicates(context: Context, rules: readonly RoleRule[]): Predicate[] {
  const { sentence } = context;
  const predicates: Predicate[] = [];
  for (let token = 0; token < sentence.words.length; token++) {
    if (isVerb(sentence, token) && sentence.upos[token] !== "AUX" && !isInMention(context, token)) {
      predicates.push(...ofVerb(context, token, rules));
    } else if (isTriggerNoun(context, token)) {
      predicates.push(...ofNoun(context, token, rules));
    }
  }
  return predicates;
}

/** The treebanks tag a capitalised title as a proper noun, though it is no part of the name. */
function isTriggerNoun(context: Context, token: number): boolean {
  const { sentence } = context;
  const isTitle = sentence.xpos[token] === "NNP" && sentence.tree.deprel[token] === "nmod:desc";
  return (isCommonNoun(sentence, token) || isTitle) && !isInMention(context, token);
}

/** A word that a user's rule names is a trigger of that rule's type wherever it stands. */
function isListed(rules: readonly RoleRule[], type: PredicateType, lemma: string): boolean {
  return rules.some((rule) => rule.predicate === type && rule.lemmas?.includes(lemma));
}

function ofVerb(context: Context, verb: number, rules: readonly RoleRule[]): Predicate[] {
  const { sentence } = context;
  const lemma = verbLemma(sentence, verb);
  const objects = dependents(sentence.tree, verb, "obj", "nsubj:pass").flatMap((object) =>
    withConjuncts(sentence.tree, object),
  );
  const nouns = objects.filter((object) => isTriggerNoun(context, object));
  const predicates = nouns.map(
    (noun): Predicate => ({ type: "verb+noun", lemma: `${lemma} ${nounLemma(sentence, noun)}`, verb, noun }),
  );
  const isCopula = LINKING_VERBS.has(lemma) && dependent(sentence.tree, verb, "xcomp") !== undefined;
  const standsAlone = !isCopula && (nouns.length === 0 || nouns.length < objects.length);
  if (standsAlone || isListed(rules, "verb", sentence.lemma[verb])) predicates.push({ type: "verb", lemma, verb });
  return predicates;
}

function ofNoun(context: Context, noun: number, rules: readonly RoleRule[]): Predicate[] {
  const { sentence } = context;
  const { tree } = sentence;
  const lemma = nounLemma(sentence, noun);
  const first = firstConjunct(tree, noun);
  const governor = tree.head[first];
  if (tree.deprel[first] === "xcomp" && LINKING_VERBS.has(sentence.lemma[governor])) {
    return [{ type: "copula+noun", lemma: `${sentence.lemma[governor]} ${lemma}`, verb: governor, noun }];
  }

  const predicates: Predicate[] = [];
  const isLinked = [noun, first].some((token) => dependents(tree, token, "cop", "appos").length > 0);
  const isApposed = tree.deprel[first] === "appos" || tree.deprel[first] === "nmod:desc";
  const event = verbOfEventNoun(lemma) ?? (isListed(rules, "verb", lemma) ? lemma : undefined);
  if (
    isLinked ||
    isApposed ||
    isListed(rules, "copula+noun", lemma) ||
    (!event && closeApposition(context, noun) !== undefined)
  ) {
    predicates.push({ type: "copula+noun", lemma: `be ${lemma}`, noun });
  }
  if (event) predicates.push({ type: "verb", lemma: event, noun });
  return predicates;
}

/** The name in "the Greenwood Heights section of Brooklyn", which is what the noun describes. */
export function closeApposition({ sentence, mentions }: Context, noun: number): number | undefined {
  const { tree, normal } = sentence;
  const name = mentions.find(({ first, end }) => end === noun && normal[first - 1] === "the");
  const isWholeNoun = name !== undefined && tree.head[name.first - 1] === noun && normal[noun + 1] === "of";
  return isWholeNoun &&
    tree.deprel[noun - 1] === "compound" &&
    tree.deprel[noun] !== "appos" &&
    dependents(tree, noun, "cop", "appos").length === 0
    ? noun - 1
    : undefined;
}

function nounLemma({ lemma }: ParsedSentence, noun: number): string {
  return lemma[noun].toLowerCase();
}
