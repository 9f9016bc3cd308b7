import type { Instance } from "../../core/instance.js";
import { confidenceOf, inReadingOrder, tabbedLine } from "./wording.js";

/** CaRB's tabbed form: sentence, confidence, predicate, then the arguments with their prepositions. */
export function formatCarb(instance: Instance): string {
  const { first, rest } = inReadingOrder(instance);
  const objects = rest.map(({ marker, text }) => (marker ? `${marker.text} ${text}` : text));
  return tabbedLine([instance.sentence.text, confidenceOf(instance), instance.predicate.text, first.text, ...objects]);
}
