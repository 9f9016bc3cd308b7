import type { Extraction } from "../../core/extraction.js";
import { inOrder, isInMention, prepositionOf } from "../../language/grammar.js";
import { dependent, isCommonNoun } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isAmong } from "./attachment.js";
import type { Link } from "./links.js";
import { nounLemma, nounWithModifiers } from "./noun-words.js";
import { type Placed, placeAll } from "./placement.js";
import { type Predicate, predicateOf } from "./predicate.js";
import { OF_PARTY, RECIPROCAL_VERBS } from "./words.js";

/** An extraction, with what its confidence is judged from. */
export interface Draft {
  readonly extraction: Omit<Extraction, "confidence">;
  readonly link: Link;
  readonly placed: readonly Placed[];
}

interface Group {
  readonly carriers: readonly number[];
  readonly members: Placed[];
}

/**
 * Puts a link into words that read true between its names. An argument that a noun carries makes that noun part of
 * the predicate ("buy stake" in X), so arguments with different carriers become different extractions.
 */
export function assemble(context: Context, link: Link): Draft[] {
  const predicate = predicateOf(context, link);
  const placed = placeAll(context, predicate, link);
  const subjects = placed.filter(({ argument }) => argument.role === "subject");
  const objects = placed.filter(({ argument }) => argument.role === "direct_object");
  const doers = subjects.length > 0 ? subjects : objects;
  if (doers.length === 0) return [];

  const mutual =
    subjects.filter(({ linked }) => linked.role === "mutual").length > 1 &&
    (predicate.rule !== "verb" || RECIPROCAL_VERBS.has(context.sentence.lemma[predicate.anchor]));
  const object = objects.length === 0 ? nounObject(context, predicate) : undefined;
  const groups = grouped(
    placed.filter((one) => !doers.includes(one)),
    object,
  );
  if (groups.length === 0 && mutual) groups.push({ carriers: object === undefined ? [] : [object], members: [] });

  return groups.flatMap(({ carriers, members }): Draft[] => {
    const preposition = carriers.length > 0 ? prepositionOf(context.sentence, carriers[0]) : [];
    const skipsObject = predicate.rule === "verb" && preposition.length > 0 && carriers[0] !== object;
    // "thanked Lee for the help of X" does not read true without Lee.
    if (skipsObject && subjects.length > 0 && objects.length > 0 && !isAmong(context.sentence, preposition, OF_PARTY))
      return [];
    const nouns = skipsObject && object !== undefined ? [object, ...carriers] : carriers;
    const all = [...doers, ...members];
    const found = all.map(({ argument }) => argument).sort((a, b) => a.first - b.first);
    const { anchor, passive } = predicate;
    const { lemma, triggers, rule } = worded(context, predicate, nouns);
    return [{ extraction: { lemma, triggers, anchor, arguments: found, passive, mutual, rule }, link, placed: all }];
  });
}

/** "sold a stake in X to Y" is one fact: what hangs under the verb goes with what its object carries. */
function grouped(placed: readonly Placed[], object: number | undefined): Group[] {
  const groups: Group[] = [];
  for (const one of placed) {
    const carriers = one.carriers.length === 0 && object !== undefined ? [object] : one.carriers;
    const group = groups.find((other) => other.carriers.at(-1) === carriers.at(-1));
    if (group) group.members.push(one);
    else groups.push({ carriers, members: [one] });
  }
  return groups;
}

/** The common noun that a verb is done to: "opened a factory" in X, not "opened" in X. */
function nounObject(context: Context, { rule, anchor }: Predicate): number | undefined {
  const { sentence } = context;
  const object = dependent(sentence.tree, anchor, "obj") ?? dependent(sentence.tree, anchor, "nsubj:pass");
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
  const { sentence } = context;
  const phrases = nouns.map((noun) => nounWithModifiers(context, noun));
  const prepositions = nouns.map((noun, i) => {
    const own =
      prepositionOf(sentence, noun)
        .map((token) => sentence.normal[token])
        .join(" ") || "of";
    const isObject =
      i === 0 &&
      predicate.isVerbal &&
      own === "of" &&
      !(predicate.rule === "verb" && sentence.tree.deprel[noun] === "obl");
    return isObject ? [] : [own];
  });
  const type = prepositions[0].length > 0 ? "verb+preposition+noun" : "verb+noun";
  return {
    lemma: [predicate.lemma, ...phrases.flatMap((phrase, i) => [...prepositions[i], nounLemma(sentence, phrase)])].join(
      " ",
    ),
    triggers: inOrder([...predicate.triggers, ...phrases.flat()]),
    rule: predicate.rule === "verb" ? type : predicate.rule,
  };
}
