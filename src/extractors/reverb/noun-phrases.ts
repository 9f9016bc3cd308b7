import type { Sentence, TokenRange } from "../../core/sentence.js";
import type { Context } from "../extractor.js";
import { chunksOf, isRelative } from "../surface/chunks.js";

/** A base noun phrase, with those that "of" ties to it. */
export interface NounPhrase extends TokenRange {
  readonly base: TokenRange;
}

const REFLEXIVE = /sel(?:f|ves)$/;
const OPENING_MARKS = new Set(["``", "-LRB-"]);

/** One for each base noun phrase that can be an argument, so "the mayor of Leeds" is followed by "Leeds". */
export function nounPhrases(context: Context<Sentence>): NounPhrase[] {
  const { sentence } = context;
  const phrases: NounPhrase[] = [];
  for (const base of chunksOf(sentence, context.mentions).reverse()) {
    if (base.type !== "NP" || isRelative(sentence, base.end - 1) || sentence.xpos[base.first] === "EX") continue;
    const next = phrases.at(-1);
    const hasOf = next?.first === base.end + 1 && sentence.normal[base.end] === "of";
    phrases.push({ first: base.first, end: hasOf ? next.end : base.end, base });
  }
  return phrases.reverse();
}

/** The nearest on the left, unless a comma or a conjunction alone stands between: "bought Brio and sold Cray". */
export function subjectBefore(
  { xpos, normal }: Sentence,
  phrases: readonly NounPhrase[],
  relation: number,
): NounPhrase | undefined {
  let joint = relation;
  while (xpos[joint - 1] === "CC" || xpos[joint - 1] === ",") joint--;
  // "Acme (Oslo) bought"
  const limit = xpos[relation - 1] === "-RRB-" ? xpos.lastIndexOf("-LRB-", relation) : relation;
  return phrases.findLast(
    ({ first, end }, i) =>
      end <= limit &&
      (end !== joint || joint === relation) &&
      // The subject of a clause that has ended: "Brio, which Acme bought, left".
      !(xpos[joint] === "," && xpos[first - 1]?.startsWith("W")) &&
      phrases[i - 1]?.end !== end &&
      !(xpos[first] === "PRP" && REFLEXIVE.test(normal[first])),
  );
}

/** The one that follows the relation directly. */
export function objectAt({ xpos }: Sentence, phrases: readonly NounPhrase[], end: number): NounPhrase | undefined {
  const first = OPENING_MARKS.has(xpos[end]) ? end + 1 : end;
  return phrases.find((phrase) => phrase.first === first);
}
