import type { Argument, Instance } from "../../core/instance.js";
import { wordSet } from "../../core/word-set.js";
import {
  confidenceOf,
  followsPredicate,
  inReadingOrder,
  isBareObject,
  joined,
  loneParticiple,
  type Pair,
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

/** Document, subject, relation, object, confidence: a line for each object, its preposition with the relation. */
export function formatTriples(instance: Instance): string {
  if (SAID_BY_ANOTHER.has(instance.rule)) return "";
  const { first, rest } = inReadingOrder(instance);
  const pairs = rest.length > 0 ? pairsOf(instance, rest) : loneParticiple(instance);
  return first
    .flatMap((subject) =>
      pairs.map(([relation, object]) =>
        tabbedLine([instance.document, subject.text, relation, object, confidenceOf(instance)]),
      ),
    )
    .join("");
}

function pairsOf(instance: Instance, [objects, ...others]: readonly Slot[]): Pair[] {
  const text = predicateWords(instance);
  // "sold Travelers to", since "sold to" alone would lose what was sold.
  const leads = new Set(objects.map((object) => joined(text, leadOf(instance, object))));
  const pairs = [
    ...objects.flatMap((object) => divided(instance, text, object)),
    ...[...leads].flatMap((lead) => others.flat().flatMap((object) => divided(instance, lead, object))),
  ];
  // An apposition has words for a relation only where it divides: "the mayor of", "Leeds".
  return pairs.filter(([relation]) => relation !== "");
}

function leadOf(instance: Instance, object: Argument): string | undefined {
  const { time, negated } = instance;
  const words = (negated ? object : (object.parts?.[0] ?? object)).text;
  const isTime = time !== undefined && time.start < object.end && object.start < time.end;
  const completes = isBareObject(object) || (followsPredicate(instance, object) && !isTime && !object.instance);
  return completes && words.length <= LONGEST_LEAD ? joined(prepositionOf(object), words) : undefined;
}

/** "bought", "a stake" and "bought a stake in", "Brio". Who did not buy a stake in Brio may yet have bought a stake. */
function divided(instance: Instance, lead: string, object: Argument): Pair[] {
  const relation = joined(lead, prepositionOf(object));
  if (!object.parts || instance.negated) return [[relation, object.text]];
  return object.parts.map(({ marker, text }) => [
    joined(relation, marker && wordsBetween(instance, object.start, marker.end)),
    text,
  ]);
}
