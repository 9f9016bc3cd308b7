import type { Instance } from "../../core/instance.js";
import { confidenceOf, inReadingOrder, tabbedLine } from "./wording.js";

/** Document, subject, relation, object, confidence: a line for each object, its preposition with the relation. */
export function formatTriples(instance: Instance): string {
  const { first, rest } = inReadingOrder(instance);
  const direct = rest.find((argument) => argument.role === "direct_object" && !argument.marker);
  return rest
    .filter((object) => instance.mutual || object.role !== first.role)
    .map((object) => {
      // "sold Travelers to", since "sold to" alone would lose what was sold.
      const words = object.marker ? [direct?.text, object.marker.text] : [];
      const relation = [instance.predicate.text, ...words].filter(Boolean).join(" ");
      return tabbedLine([instance.document, first.text, relation, object.text, confidenceOf(instance)]);
    })
    .join("");
}
