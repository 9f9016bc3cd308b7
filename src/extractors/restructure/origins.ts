// The two directions between a sentence and one of its partial sentences.
import type { ExtractedArgument, ExtractedPart, Extraction } from "../../core/extraction.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import type { Context } from "../extractor.js";
import { wordingOf } from "../wording.js";
import type { PartialSentence } from "./partials.js";

export function wordsOf({ words }: Sentence, partial: PartialSentence): string[] {
  return partial.map((token) => (typeof token === "string" ? token : words[token]));
}

/** `tagged` has the partial sentence's own tags. Its offsets, names, dates and mentions are the whole sentence's. */
export function contextOf(whole: Context<Sentence>, partial: PartialSentence, tagged: Sentence): Context<Sentence> {
  const { sentence } = whole;
  const moved = <T extends TokenRange>(ranges: readonly T[]): T[] =>
    ranges
      .flatMap((range) => {
        const first = partial.indexOf(range.first);
        const end = first + range.end - range.first;
        return first >= 0 && partial[end - 1] === range.end - 1 ? [{ ...range, first, end }] : [];
      })
      .sort((a, b) => a.first - b.first);
  const start: number[] = [];
  const end: number[] = [];
  for (const token of partial) {
    // A supplied word takes no room.
    const here = end.at(-1) ?? sentence.start[0];
    start.push(typeof token === "string" ? here : sentence.start[token]);
    end.push(typeof token === "string" ? here : sentence.end[token]);
  }
  return {
    ...whole,
    sentence: { ...tagged, start, end, names: moved(sentence.names), dates: moved(sentence.dates) },
    mentions: moved(whole.mentions),
  };
}

/**
 * A partial sentence's extractions in the tokens of the whole, where the qualifiers then see them: what was denied or
 * quoted there stays so. `known` holds those of the earlier partial sentences, which are not repeated.
 */
export function addRestored(
  known: Map<string, Extraction>,
  partial: PartialSentence,
  sentence: Sentence,
  extractions: readonly Extraction[],
): void {
  const origins = (tokens: readonly number[]): number[] =>
    tokens.map((token) => partial[token]).filter((origin) => typeof origin === "number");
  const rangeOf = ({ first, end }: TokenRange): TokenRange | undefined => {
    const tokens = partial.slice(first, end).filter((origin) => typeof origin === "number");
    return tokens.length > 0 ? { first: Math.min(...tokens), end: Math.max(...tokens) + 1 } : undefined;
  };
  const restoredPart = <T extends ExtractedPart>(part: T): T[] => {
    const range = rangeOf(part);
    return range ? [{ ...part, ...range, marker: part.marker && origins(part.marker) }] : [];
  };
  const restored = new Map<Extraction, Extraction>();
  const restoredArgument = (argument: ExtractedArgument): ExtractedArgument[] =>
    restoredPart(argument).map((moved) => ({
      ...moved,
      mention: argument.mention && { ...argument.mention, ...rangeOf(argument.mention) },
      extraction: argument.extraction && restored.get(argument.extraction),
      parts: argument.parts?.flatMap(restoredPart),
    }));

  for (const extraction of extractions) {
    const found = extraction.arguments.flatMap(restoredArgument);
    const triggers = origins(extraction.triggers).sort((a, b) => a - b);
    // Nothing but a supplied "is" would tie these entities.
    if (found.length === 0 || (triggers.length === 0 && found.every(({ mention }) => mention))) continue;
    const wording = wordingOf(sentence, extraction);
    const supplied = partial[wording[0]];
    const moved: Extraction = {
      ...extraction,
      triggers,
      anchor: origins([extraction.anchor])[0] ?? triggers.at(-1) ?? found[found.length - 1].end - 1,
      wording: origins(wording),
      supplied: typeof supplied === "string" ? supplied : undefined,
      arguments: found,
      post: extraction.post && rangeOf(extraction.post),
    };
    const key = JSON.stringify([moved.lemma, triggers, found.map(({ role, first, end }) => [role, first, end])]);
    if (!known.has(key)) known.set(key, moved);
    restored.set(extraction, known.get(key) as Extraction);
  }
}
