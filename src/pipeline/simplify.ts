import type { Document, Span } from "../core/document.js";
import { RelatumError } from "../core/errors.js";
import type { TextSpan } from "../core/instance.js";
import type { AnalysisOptions } from "../core/options.js";
import type { Sentence } from "../core/sentence.js";
import type { PartialSentence } from "../extractors/restructure/partials.js";
import { simplifier } from "../extractors/restructure/restructure.js";
import { loadLanguage } from "../language/language.js";
import { oneLine } from "./formats/wording.js";

/** A partial sentence, or a sentence that had nothing to cut. */
export interface SimpleSentence {
  readonly document: string;
  readonly text: string;
  /** The stretches of the document that it is made of, in its own order. A supplied "is" has none. */
  readonly spans: readonly Span[];
  /** The sentence that it comes from. */
  readonly sentence: TextSpan;
}

export async function simplifyDocuments(
  documents: readonly Document[],
  options: AnalysisOptions,
): Promise<SimpleSentence[][]> {
  const { restructure = "dep", trained, model } = options;
  if (restructure === "nb" && model === "deep") {
    const remedy = "Leave out --model deep, or give --restructure dep.";
    throw new RelatumError("bad-option", "--restructure nb reads no tree, so it has no use for the deep model.", {
      remedy,
    });
  }
  const simplify = simplifier(restructure, trained);
  const language = await loadLanguage();
  const tagged = await language.tag(documents, options);
  if (restructure === "dep") await language.parse(tagged.flat(), model);
  return tagged.map((sentences, i) =>
    sentences.flatMap((sentence) => {
      const { id, text } = documents[i];
      const [start, end] = [sentence.start[0], sentence.end[sentence.end.length - 1]];
      const whole = { text: text.slice(start, end), start, end };
      const partials = simplify(sentence);
      if (partials.length === 0)
        return { document: id, text: oneLine(whole.text), spans: [{ start, end }], sentence: whole };
      return partials.map((partial) => ({
        document: id,
        text: written(sentence, partial),
        spans: spansOf(sentence, partial),
        sentence: whole,
      }));
    }),
  );
}

/** Neighbours in the text keep their spacing. A word that moves to the front gets a capital, unless it is like "eBay". */
function written({ words, start, end, xpos }: Sentence, partial: PartialSentence): string {
  const spaced = partial.map((token, i) => {
    if (typeof token === "string") return (/^\w/.test(token) ? " " : "") + token;
    const before = partial[i - 1];
    const isTight =
      before === token - 1
        ? end[before] === start[token]
        : /^(?:[.,]|POS|''|-RRB-)$/.test(xpos[token]) || /^(?:``|-LRB-)$/.test(xpos[Number(before)] ?? "");
    const word =
      token === 0 && i > 0 && !xpos[0].startsWith("NNP")
        ? words[0].replace(/^\p{Lu}(?=\p{Ll})|^A$/u, (letter) => letter.toLowerCase())
        : words[token];
    return (i === 0 || isTight ? "" : " ") + word;
  });
  return spaced
    .join("")
    .replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase())
    .replace(/(?<=\w\.)\.$/, "");
}

function spansOf({ start, end }: Sentence, partial: PartialSentence): Span[] {
  const spans: { start: number; end: number }[] = [];
  partial.forEach((token, i) => {
    if (typeof token === "string") return;
    if (partial[i - 1] === token - 1) spans[spans.length - 1].end = end[token];
    else spans.push({ start: start[token], end: end[token] });
  });
  return spans;
}
