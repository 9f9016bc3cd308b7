import type { ExtractedArgument, Extraction } from "../core/extraction.js";
import type { Sentence } from "../core/sentence.js";
import { isRuledOut, tokenBefore } from "../language/contrast.js";

/**
 * An instance has one status, so "bought Bolt, not Cray" keeps only Bolt, whichever method read the two as a list.
 * Where all that fill a role are ruled out, they stay, and the qualifiers negate the instance.
 */
export function withoutRuledOut(sentence: Sentence, extractions: Extraction[]): Extraction[] {
  const hasOne = ({ arguments: found }: Extraction) => found.some((argument) => isRuledOut(sentence, argument));
  if (!extractions.some(hasOne)) return extractions;
  const replaced = new Map<Extraction, Extraction>();
  for (const extraction of extractions) {
    const found = remaining(sentence, extraction.arguments).map((argument) =>
      argument.extraction ? { ...argument, extraction: replaced.get(argument.extraction) } : argument,
    );
    replaced.set(extraction, { ...extraction, arguments: found });
  }
  return [...replaced.values()];
}

function remaining(sentence: Sentence, found: readonly ExtractedArgument[]): ExtractedArgument[] {
  const out: ExtractedArgument[] = [];
  for (const argument of found.toSorted((a, b) => a.first - b.first)) {
    const before = tokenBefore(sentence, argument);
    // "Bolt, not Cray or Dorn"
    const goesOn = out.at(-1)?.end === before && /^n?or$/.test(sentence.normal[before]);
    if (goesOn || isRuledOut(sentence, argument)) out.push(argument);
  }
  const roles = new Set(found.filter((argument) => !out.includes(argument)).map(({ role }) => role));
  return found.filter((argument) => !out.includes(argument) || !roles.has(argument.role));
}
