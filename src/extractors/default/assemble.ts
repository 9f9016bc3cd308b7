import type { ExtractedArgument, Extraction } from "../../core/extraction.js";
import { inOrder, isInMention, prepositionOf, prepositionRole } from "../../language/grammar.js";
import { dependent, dependents, isCommonNoun } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isAmong, standIn } from "./attachment.js";
import type { Link } from "./links.js";
import { nounLemma, nounWithModifiers } from "./noun-words.js";
import { type Placed, placeAll } from "./placement.js";
import { type Predicate, predicateOf } from "./predicate.js";
import { isBarePercent, percentWord, roleByStake, withoutMeasures, withWhole } from "./stakes.js";
import { MEASURES, OF_PARTY, RECIPROCAL_VERBS } from "./words.js";

/** An extraction, with what its confidence is judged from. */
export interface Draft {
  readonly extraction: Omit<Extraction, "confidence">;
  readonly link: Link;
  readonly placed: readonly Placed[];
}

/**
 * Puts a link into words that read true between its names. The nouns that carry every argument become part of the
 * predicate ("buy stake" in X); those that carry only some become that argument's `via` (sell A to "unit of" B).
 */
export function assemble(context: Context, link: Link): Draft | undefined {
  const { sentence } = context;
  const predicate = predicateOf(context, link);
  const all = placeAll(context, predicate, link);
  const subjects = all.filter(({ argument }) => argument.role === "subject");
  const objects = all.filter(({ argument }) => argument.role === "direct_object");
  const doers = subjects.length > 0 ? subjects : objects;
  const object = objects.length === 0 ? nounObject(context, predicate) : undefined;
  const hasEntityObject = subjects.length > 0 && objects.length > 0;
  const others = all.filter(
    (one) => !doers.includes(one) && !(hasEntityObject && needsObject(context, predicate, one)),
  );
  const isReciprocal = predicate.rule !== "verb" || RECIPROCAL_VERBS.has(sentence.lemma[predicate.anchor]);
  const mutual = isReciprocal && subjects.filter(({ linked }) => linked.role === "mutual").length > 1;
  if (doers.length === 0 || (others.length === 0 && !mutual)) return undefined;

  const paths = others.map((one) => {
    // "head of research at Acme" has its noun in the title already.
    const carriers = withoutMeasures(sentence, one).filter((noun) => !predicate.triggers.includes(noun));
    const startsAtObject = carriers.length > 0 && standIn(sentence.tree, carriers[0]) === object;
    return withWhole(context, object === undefined ? carriers : [object, ...carriers.slice(startsAtObject ? 1 : 0)]);
  });
  const shared = (paths[0] ?? inOrder([object])).filter((noun, depth) => paths.every((path) => path[depth] === noun));
  const found = [
    ...doers.map(({ argument }) => argument),
    ...others.map((one, i) => {
      const argument = { ...one.argument, role: roleByStake(sentence, one, predicate.lemma.split(" ")[0]) };
      return throughNouns(context, argument, paths[i].slice(shared.length), predicate.isVerbal && shared.length === 0);
    }),
  ].sort((a, b) => a.first - b.first);
  const { anchor, passive } = predicate;
  const { lemma, triggers, rule } = worded(context, predicate, shared);
  return {
    extraction: { lemma, triggers, anchor, arguments: found, passive, mutual, rule },
    link,
    placed: [...doers, ...others],
  };
}

/** "thanked Lee for the help of X" does not read true without Lee. */
function needsObject({ sentence }: Context, { rule }: Predicate, { carriers }: Placed): boolean {
  const preposition = carriers.length > 0 ? prepositionOf(sentence, carriers[0]) : [];
  return rule === "verb" && preposition.length > 0 && !isAmong(sentence, preposition, OF_PARTY);
}

/** The argument in the role of the first of these nouns, which lead to it. */
function throughNouns(
  context: Context,
  argument: ExtractedArgument,
  nouns: readonly number[],
  canBeDirect: boolean,
): ExtractedArgument {
  if (nouns.length === 0) return argument;
  const marker = prepositionOf(context.sentence, nouns[0]);
  const role =
    marker.length > 0 ? prepositionRole(context.sentence, marker) : canBeDirect ? "direct_object" : "of_object";
  const [, ...words] = nouns.flatMap((noun) => nounPhrase(context, noun));
  const last = argument.role.slice(0, -"_object".length).replaceAll("_", " ");
  return { ...argument, role, marker, via: [...words, last].join(" ") };
}

function nounPhrase(context: Context, noun: number): [preposition: string, lemma: string] {
  const { sentence } = context;
  const preposition = prepositionOf(sentence, noun).map((token) => sentence.normal[token]);
  const lemma = percentWord(sentence, noun) ?? nounLemma(sentence, nounWithModifiers(context, noun));
  const above = sentence.tree.head[noun];
  const isHeld = preposition[0] === "of" && above !== -1 && percentWord(sentence, above) === "stake";
  return [isHeld ? "in" : preposition.join(" ") || "of", lemma];
}

/** The common noun that a verb is done to: "opened a factory" in X, not "opened" in X. */
function nounObject(context: Context, { rule, anchor }: Predicate): number | undefined {
  const { sentence } = context;
  const head = dependent(sentence.tree, anchor, "obj") ?? dependent(sentence.tree, anchor, "nsubj:pass");
  const isMeasure = head !== undefined && MEASURES.has(sentence.lemma[head]) && !percentWord(sentence, head);
  const counted = isMeasure
    ? dependents(sentence.tree, head, "nmod").find((noun) => isCommonNoun(sentence, noun))
    : undefined;
  // A bare sum is the instance's amount, and no part of its predicate: "bid 578p for" is "bid for".
  const isSum = isMeasure
    ? dependent(sentence.tree, head, "nummod") !== undefined
    : head !== undefined && isBarePercent(sentence, head);
  const object = counted ?? (isSum ? undefined : head);
  return rule === "verb" && object !== undefined && isCommonNoun(sentence, object) && !isInMention(context, object)
    ? object
    : undefined;
}

function worded(
  context: Context,
  predicate: Predicate,
  nouns: readonly number[],
): Pick<Extraction, "lemma" | "triggers" | "rule"> {
  if (nouns.length === 0) return predicate;
  const words = nouns.flatMap((noun) => nounPhrase(context, noun));
  const isObject =
    predicate.isVerbal &&
    words[0] === "of" &&
    !(predicate.rule === "verb" && context.sentence.tree.deprel[nouns[0]] === "obl");
  const type = isObject ? "verb+noun" : "verb+preposition+noun";
  return {
    lemma: [predicate.lemma, ...words.slice(isObject ? 1 : 0)].join(" "),
    triggers: inOrder([...predicate.triggers, ...nouns.flatMap((noun) => nounWithModifiers(context, noun))]),
    rule: predicate.rule === "verb" ? type : predicate.rule,
  };
}
