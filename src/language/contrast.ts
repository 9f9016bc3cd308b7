import type { ExtractedArgument } from "../core/extraction.js";
import type { Sentence } from "../core/sentence.js";

type Placed = Pick<ExtractedArgument, "first" | "marker">;

/** The token before an argument, its article and its preposition. */
export function tokenBefore({ normal }: Sentence, { first, marker }: Placed): number {
  const start = normal[first - 1] === "the" ? first - 1 : first;
  return (marker?.[0] === start - 1 ? start - 1 : start) - 1;
}

/** The Cray of "bought Bolt, not Cray", "bought not Cray but Bolt" and "bought Bolt rather than Cray". */
export function isRuledOut(sentence: Sentence, argument: Placed): boolean {
  const { normal, upos } = sentence;
  const before = tokenBefore(sentence, argument);
  const [lead, word] = [normal[before - 1], normal[before]];
  if (word === "not") return lead === "," || lead === "and" || lead === "but" || upos[before - 1] === "VERB";
  return (word === "than" && lead === "rather") || (word === "of" && lead === "instead");
}
