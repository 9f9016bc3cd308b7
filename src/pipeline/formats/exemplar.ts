// EXEMPLAR's tab-separated output: a line for each instance, however many arguments it has.
import type { Argument, Instance } from "../../core/instance.js";
import { qualifiedLemma } from "./normal-words.js";
import type { SentenceTriples } from "./token-triples.js";
import { predicateWords, tabbedLine } from "./wording.js";

export const EXEMPLAR_HEADER = tabbedLine(["Subjects", "Relation", "Objects", "Normalized Relation", "Sentence"]);

export function formatExemplar(sentences: readonly SentenceTriples[]): string {
  return sentences
    .flatMap(({ sentence, instances }) => instances.map((instance) => lineOf(instance, sentence.words.join(" "))))
    .join("");
}

function lineOf(instance: Instance, sentence: string): string {
  const subjects = instance.arguments.filter(({ role }) => role === "subject");
  const direct = instance.arguments.filter(({ role }) => role === "direct_object");
  const others = instance.arguments.filter(({ role }) => role !== "subject" && role !== "direct_object");
  const normal = qualifiedLemma(instance);
  // An apposition of phrases has no words of its own.
  const relation = predicateWords(instance) || normal;
  return tabbedLine([listed(subjects), relation, listed([...direct, ...others]), normal, sentence]);
}

function listed(found: readonly Argument[]): string {
  return found.map((argument) => `${roleOf(argument)}:${nameOf(argument)}`).join(",,");
}

/** The nouns between a role and its entity go with the preposition: "POBJ-TO_UNIT_OF". */
function roleOf({ role, via }: Argument): string {
  if (role === "subject") return "SUBJ";
  const words = [role === "direct_object" ? "" : role.slice(0, -"_object".length), via ?? ""].join(" ").trim();
  return words === "" ? "DOBJ" : `POBJ-${words.replace(/[\s:,]+/g, "_").toUpperCase()}`;
}

/** The format has no escapes, so a name must not hold its separator or make one with it. */
function nameOf({ entity, text, type }: Argument): string {
  return (entity ?? text).replace(/,{2,}/g, ",").replace(/,$/, "") + (type ? `#${type}` : "");
}
