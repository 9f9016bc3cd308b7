// Efficiens, chapter 7 of Mesquita's thesis: a module for each depth, and the gates between them.
import type { AnalysisOptions, CandidateKind } from "../../core/options.js";
import { type Depth, depthOf } from "../../core/sentence.js";
import type { TrainedModel } from "../../core/trained.js";
import type { Gate, Gates } from "../cascade/cascade.js";
import type { Extractor } from "../extractor.js";
import { trainedOrShipped } from "../trained.js";
import { type GateWeights, gateWeights, moduleWeights, SHARES, scoresName } from "./model.js";
import { MIN_CONFIDENCE, Module } from "./module.js";
import { scoreBy } from "./selectors.js";

/** Each part is prepared when it is first needed. */
class Parts {
  readonly #modules: Partial<Record<Depth, Module>> = {};
  readonly #gates: Partial<Record<Depth, GateWeights>> = {};

  constructor(private readonly model: TrainedModel) {}

  module(depth: Depth): Module {
    this.#modules[depth] ??= new Module(depth, moduleWeights(this.model, depth));
    return this.#modules[depth];
  }

  gate(depth: Depth): GateWeights {
    this.#gates[depth] ??= gateWeights(this.model, depth);
    return this.#gates[depth];
  }
}

const partsOf = trainedOrShipped("efficiens", "efficiens.jsonl.gz", (model) => new Parts(model));

function candidateKind(options: AnalysisOptions): CandidateKind {
  return options.candidates ?? (options.arguments === "phrases" ? "nouns" : "entities");
}

/** Reads each sentence with the module of the depth that it has reached. */
export function efficiens(options: AnalysisOptions): Extractor {
  const parts = partsOf(options.trained);
  const kind = candidateKind(options);
  return {
    depth: "parser",
    minConfidence: MIN_CONFIDENCE,
    takes: kind === "entities" ? "mentions" : "phrases",
    extract: async (contexts) =>
      contexts.map((context) => parts.module(depthOf(context.sentence)).read(context, kind).extractions),
    whyNot: async () => "the classifiers give no predicate both of them, in two roles",
  };
}

/** The modules as gates. Another method takes the shallow one's instances, having none at that depth, and no others. */
export function efficiensGates(options: AnalysisOptions): Gates {
  const { selector = "learned", seed, method } = options;
  const kind = candidateKind(options);
  return (depth): Gate => {
    const parts = partsOf(options.trained);
    const [module, weights] = [parts.module(depth), parts.gate(depth)];
    const scores = weights.thresholds.get(scoresName(selector, kind));
    const keepsInstances = depth === "tagger" || method === "efficiens";
    return {
      assess(context) {
        const reading = module.read(context, kind);
        const score = scoreBy(selector, weights.selector, context, reading, seed);
        return { score, extractions: keepsInstances ? reading.extractions : undefined };
      },
      threshold: (share) => (scores ? between(scores, share * (SHARES.length - 1)) : 1 - share),
    };
  };
}

function between(values: readonly number[], place: number): number {
  const [below, above] = [values[Math.floor(place)], values[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}
