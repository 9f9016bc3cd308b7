import type { Span } from "../../core/document.js";
import type { Argument, Instance, TextSpan } from "../../core/instance.js";
import { wordSet } from "../../core/word-set.js";
import {
  confidenceOf,
  followsPredicate,
  inReadingOrder,
  isBareObject,
  joined,
  loneParticiple,
  predicateWords,
  prepositionOf,
  type Slot,
  tabbedLine,
  wordsBetween,
} from "./wording.js";

/** "Acme, hired Lee to, run Brio" has all that "Acme, to run, Brio" would add. */
const SAID_BY_ANOTHER = wordSet("purpose-clause object-clause infinitive");

/** A first object of more characters than this would make the relations of the others unreadable. */
const LONGEST_LEAD = 60;

interface Relation {
  readonly relation: string;
  /** Where the words stand that the relation has besides the predicate's own. */
  readonly borrowed: readonly Span[];
}

interface Pair extends Relation {
  readonly object: TextSpan;
}

export interface Triple extends Pair {
  readonly subject: TextSpan;
}

/** Document, subject, relation, object, confidence. */
export function formatTriples(instance: Instance): string {
  return triplesOf(instance)
    .map(({ subject, relation, object }) =>
      tabbedLine([instance.document, subject.text, relation, object.text, confidenceOf(instance)]),
    )
    .join("");
}

/** One for each subject and each object, whose preposition goes with the relation. */
export function triplesOf(instance: Instance): Triple[] {
  if (SAID_BY_ANOTHER.has(instance.rule)) return [];
  const { first, rest } = inReadingOrder(instance);
  const pairs = pairsOf(instance, rest);
  return first.flatMap((subject) => pairs.map((pair) => ({ subject, ...pair })));
}

function pairsOf(instance: Instance, [objects, ...others]: readonly Slot[]): Pair[] {
  if (!objects) {
    const lone = loneParticiple(instance);
    return lone ? [{ ...lone, borrowed: [] }] : [];
  }
  const predicate = { relation: predicateWords(instance), borrowed: [] };
  // "sold Travelers to", since "sold to" alone would lose what was sold.
  const leads = objects.map((object) => leadOf(instance, predicate, object));
  const distinct = new Map(leads.map((lead) => [lead.relation, lead])).values();
  const pairs = [
    ...objects.flatMap((object) => divided(instance, predicate, object)),
    ...[...distinct].flatMap((lead) => others.flat().flatMap((object) => divided(instance, lead, object))),
  ];
  // An apposition has words for a relation only where it divides: "the mayor of", "Leeds".
  return pairs.filter(({ relation }) => relation !== "");
}

function leadOf(instance: Instance, predicate: Relation, object: Argument): Relation {
  const { time, negated } = instance;
  const words = negated ? object : (object.parts?.[0] ?? object);
  const isTime = time !== undefined && time.start < object.end && object.start < time.end;
  const completes = isBareObject(object) || (followsPredicate(instance, object) && !isTime && !object.instance);
  if (!completes || words.text.length > LONGEST_LEAD) return predicate;
  return extended(extended(predicate, prepositionOf(object), object.marker), words.text, words);
}

/** "bought", "a stake" and "bought a stake in", "Brio". Who did not buy a stake in Brio may yet have bought a stake. */
function divided(instance: Instance, lead: Relation, object: Argument): Pair[] {
  const relation = extended(lead, prepositionOf(object), object.marker);
  if (!object.parts || instance.negated) return [{ ...relation, object }];
  return object.parts.map((part) => {
    if (!part.marker) return { ...relation, object: part };
    const span = { start: object.start, end: part.marker.end };
    return { ...extended(relation, wordsBetween(instance, span.start, span.end), span), object: part };
  });
}

function extended({ relation, borrowed }: Relation, words: string, span: Span | undefined): Relation {
  return { relation: joined(relation, words), borrowed: span ? [...borrowed, span] : borrowed };
}
