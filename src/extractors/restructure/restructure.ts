// Sentence re-structuring (Schmidek and Barbosa 2014), in front of any method.
import type { Extraction } from "../../core/extraction.js";
import type { Mention } from "../../core/mention.js";
import type { Restructuring } from "../../core/options.js";
import { type Depth, depthOf, isParsed, type Sentence } from "../../core/sentence.js";
import type { TrainedModel } from "../../core/trained.js";
import type { Language } from "../../language/language.js";
import { type Context, type Extractor, whyNot } from "../extractor.js";
import { classifierDivision } from "./by-classifier.js";
import { divideByTree } from "./by-tree.js";
import { addRestored, contextOf, wordsOf } from "./origins.js";
import { type PartialSentence, partialsOf } from "./partials.js";

/** A sentence's partial sentences; none if it has nothing to cut, or under DEP-SR no tree. */
export type Simplifier = (sentence: Sentence) => PartialSentence[];

export function simplifier(how: Restructuring, trained?: readonly TrainedModel[]): Simplifier {
  if (how === "dep") return (sentence) => (isParsed(sentence) ? partialsOf(sentence, divideByTree(sentence)) : []);
  const divide = classifierDivision(trained);
  return (sentence) => partialsOf(sentence, divide(sentence));
}

interface Piece {
  readonly context: Context<Sentence>;
  /** Absent where the sentence is read whole. */
  readonly partial?: PartialSentence;
}

export function restructured(
  method: Extractor,
  how: Restructuring,
  language: Language,
  trained?: readonly TrainedModel[],
): Extractor {
  const simplify = simplifier(how, trained);

  /** Partial sentences are tagged anew, and parsed as their sentence was: short ones are read better. */
  const piecesOf = async (wholes: readonly Context<Sentence>[]): Promise<Piece[][]> => {
    const partials = wholes.map(({ sentence }) => simplify(sentence));
    const texts = partials.flatMap((own, i) =>
      own.map((one) => ({ text: wordsOf(wholes[i].sentence, one).join(" ") })),
    );
    const tagged = (await language.tag(texts, { sentences: "lines", tokens: "spaces" })).flat();
    let next = 0;
    const pieces = wholes.map((whole, i): Piece[] => {
      if (partials[i].length === 0) return [{ context: whole }];
      return partials[i]
        .map((partial) => ({ partial, context: contextOf(whole, partial, tagged[next++]) }))
        .filter(({ context }) => method.takes === "phrases" || context.mentions.length > 0);
    });
    if (method.depth !== "tagger") {
      await catchUp(
        language,
        pieces.flatMap((own, i) => own.map(({ context }) => [context, wholes[i]] as const)),
      );
    }
    return pieces;
  };

  return {
    ...method,
    depth: how === "dep" && method.depth === "tagger" ? "parser" : method.depth,
    async extract(wholes) {
      const pieces = await piecesOf(wholes);
      const found = await method.extract(pieces.flat().map(({ context }) => context));
      // A method with a budget may have taken a partial sentence deeper, and the qualifiers need as much of the whole.
      await catchUp(
        language,
        pieces.flatMap((own, i) => own.map(({ context }) => [wholes[i], context] as const)),
      );
      let next = 0;
      return pieces.map((own) => {
        const known = new Map<string, Extraction>();
        for (const { context, partial } of own) {
          if (!partial) return found[next++];
          addRestored(known, partial, context.sentence, found[next++]);
        }
        return [...known.values()];
      });
    },
    async whyNot(whole, first, second) {
      const [pieces] = await piecesOf([whole]);
      for (const { context, partial } of pieces) {
        const [a, b] = [first, second].map(({ entity }) => context.mentions.find((one) => one.entity === entity));
        if (!a || !b) continue;
        const pair: [Mention, Mention] = a.first < b.first ? [a, b] : [b, a];
        const reason = await whyNot(method, context, ...pair);
        return partial ? `in "${context.sentence.words.join(" ")}", ${reason}` : reason;
      }
      return "they are in different partial sentences";
    },
    readsAs: (sentence) => simplify(sentence).map((partial) => wordsOf(sentence, partial).join(" ")),
  };
}

/** Takes the first sentence of each pair as deep as the second. */
async function catchUp(language: Language, pairs: readonly (readonly [Context<Sentence>, Context<Sentence>])[]) {
  const behind = (depth: Depth): Sentence[] => [
    ...new Set(pairs.filter(([, lead]) => depthOf(lead.sentence) === depth).map(([{ sentence }]) => sentence)),
  ];
  await language.parse(behind("parser"));
  await language.deepen(behind("deep"));
}
