import type { Instance } from "../../core/instance.js";
import {
  confidenceOf,
  followsPredicate,
  inReadingOrder,
  joined,
  loneParticiple,
  predicateWords,
  prepositionOf,
  type Slot,
  tabbedLine,
  wordsBetween,
} from "./wording.js";

/** The most characters that only join two members of a list: ", as well as ". */
const LONGEST_CONJUNCTION = 14;

/**
 * CaRB's tabbed form: sentence, confidence, predicate, then the arguments with their prepositions. As in CaRB's own
 * tuples, the first object's preposition goes with the predicate, and each member of a list there has a line.
 */
export function formatCarb(instance: Instance): string {
  const { first, rest } = inReadingOrder(instance);
  const line = (predicate: string, objects: readonly string[]): string =>
    tabbedLine([instance.sentence.text, confidenceOf(instance), predicate, listed(instance, first), ...objects]);
  const predicate = predicateOf(instance);
  const columns = rest.map((slot) => joined(prepositionOf(slot[0]), listed(instance, slot)));
  const [objects] = rest;
  if (!objects) {
    const lone = loneParticiple(instance);
    return lone ? line(lone.relation, [lone.object.text]) : line(predicate, []);
  }
  if (objects[0].marker && !followsPredicate(instance, objects[0])) return line(predicate, columns);
  return objects
    .map((object) => line(joined(predicate, prepositionOf(object)), [object.text, ...columns.slice(1)]))
    .join("");
}

/** An apposition or a participle has no verb with a tense, so it gets the tenseless "be". */
function predicateOf(instance: Instance): string {
  const words = predicateWords(instance);
  return words === "" || instance.rule.endsWith("participle") ? joined("be", words) : words;
}

function listed(instance: Instance, slot: Slot): string {
  return slot.reduce((words, member, i) => {
    const gap = wordsBetween(instance, slot[i - 1]?.end ?? member.start, member.start);
    return words + (i === 0 || (gap !== "" && gap.length <= LONGEST_CONJUNCTION) ? gap : " and ") + member.text;
  }, "");
}
