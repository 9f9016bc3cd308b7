// Decides which sentences go deeper (thesis §7.1 and §7.4), for Efficiens and the default method alike.
import type { Extraction } from "../../core/extraction.js";
import type { AnalysisOptions } from "../../core/options.js";
import { isParsed, type Sentence } from "../../core/sentence.js";
import type { Language } from "../../language/language.js";
import { type Context, type Extractor, whyNot } from "../extractor.js";

export interface Assessment {
  /** The higher, the more the sentence is expected to gain from the next depth. */
  readonly score: number;
  /** Its result if it goes no deeper. Without one, the method is asked. */
  readonly extractions?: Extraction[];
}

/** Stands after a depth, and judges which sentences need the next. */
export interface Gate {
  assess(context: Context<Sentence>): Assessment;
  /** The score that this share of typical sentences exceeds. */
  threshold(share: number): number;
}

export type Gates = (after: "tagger" | "parser") => Gate;
export type Budget = Pick<AnalysisOptions, "alpha" | "beta" | "buffer" | "model">;

/** The method within a budget. `gates` is called only for a depth where there is a choice to make. */
export function cascade(method: Extractor, gates: Gates, budget: Budget, language: Language): Extractor {
  const { alpha = 1, beta = 0, buffer, model } = budget;
  if (alpha === 1 && (beta === 0 || beta === 1)) return beta === 0 ? method : { ...method, depth: "deep" };

  async function extract(contexts: readonly Context<Sentence>[]): Promise<Extraction[][]> {
    const found = new Map<Context<Sentence>, Extraction[] | undefined>();
    const passing = (after: "tagger" | "parser", share: number, buffers: readonly Context<Sentence>[][]) => {
      if (share === 1) return buffers;
      if (share === 0 && after === "parser") return [];
      const gate = gates(after);
      return buffers.map((waiting) => {
        const assessed = waiting.map((context) => gate.assess(context));
        const scores = assessed.map(({ score }) => score);
        const passes = buffer
          ? topOf(scores, share)
          : scores.map((score) => share > 0 && score > gate.threshold(share));
        for (const [i, context] of waiting.entries()) if (!passes[i]) found.set(context, assessed[i].extractions);
        return waiting.filter((_, i) => passes[i]);
      });
    };
    const sentencesOf = (buffers: readonly Context<Sentence>[][]) => buffers.flat().map(({ sentence }) => sentence);

    const parsed = passing("tagger", alpha, inBuffers(contexts, buffer));
    await language.parse(sentencesOf(parsed), model);
    await language.deepen(sentencesOf(passing("parser", beta, parsed)));
    const rest = contexts.filter((context) => !found.get(context));
    for (const [i, extractions] of (await method.extract(rest)).entries()) found.set(rest[i], extractions);
    return contexts.map((context) => found.get(context) as Extraction[]);
  }

  return {
    ...method,
    depth: alpha === 1 ? "parser" : "tagger",
    extract,
    whyNot: async (context, first, second) =>
      isParsed(context.sentence)
        ? whyNot(method, context, first, second)
        : "the budget left the sentence unparsed, and its tags do not link them",
  };
}

function inBuffers<T>(items: readonly T[], size = items.length): T[][] {
  const buffers: T[][] = [];
  for (let first = 0; first < items.length; first += size) buffers.push(items.slice(first, first + size));
  return buffers;
}

/** Marks that share of the scores, the highest. */
function topOf(scores: readonly number[], share: number): boolean[] {
  const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  const top = new Set(ranked.slice(0, Math.round(share * scores.length)));
  return scores.map((_, i) => top.has(i));
}
