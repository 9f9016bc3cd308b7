import type { RoleRule } from "./role-rule.js";
import type { TrainedModel } from "./trained.js";

export const METHODS = [
  "default",
  "exemplar",
  "sonex-p",
  "reverb",
  "open-crf",
  "meta-crf",
  "efficiens",
  "srl-ie",
] as const;
export type Method = (typeof METHODS)[number];

export const ARGUMENT_KINDS = ["entities", "anchored", "phrases"] as const;
export type ArgumentKind = (typeof ARGUMENT_KINDS)[number];

export const SELECTORS = ["learned", "improvement", "random"] as const;
export type Selector = (typeof SELECTORS)[number];

export const CANDIDATE_KINDS = ["entities", "proper", "nouns"] as const;
export type CandidateKind = (typeof CANDIDATE_KINDS)[number];

export const RESTRUCTURINGS = ["dep", "nb"] as const;
export type Restructuring = (typeof RESTRUCTURINGS)[number];

export const MODELS = ["fast", "deep"] as const;
export type Model = (typeof MODELS)[number];

/** How text becomes analysed sentences. */
export interface TextOptions {
  /** `deep`: every sentence that is parsed gets the deep model's tree, and semantic roles. */
  readonly model?: Model;
  /** `lines`: each line is one sentence. */
  readonly sentences?: "lines";
  /** `spaces`: the text is already tokenised. */
  readonly tokens?: "spaces";
}

/** Everything that decides a document's result. Plain data, so that it can be stored and sent to workers. */
export interface AnalysisOptions extends TextOptions {
  readonly method?: Method;
  readonly arguments?: ArgumentKind;
  /** Cut sentences into simpler ones first: by their trees, or by a classifier of chunks. */
  readonly restructure?: Restructuring;
  /** The share that is parsed, of the sentences that may hold an instance. Default: 1. */
  readonly alpha?: number;
  /** The share of the parsed sentences that goes to the deep model. Default: 0. */
  readonly beta?: number;
  /** What chooses those sentences. Default: `learned`; `improvement` is the thesis's Eq. 7.1. */
  readonly selector?: Selector;
  /** For the `random` selector. */
  readonly seed?: number;
  /** Rank this many sentences at a time, across documents, in place of a fixed threshold. Not for `build`. */
  readonly buffer?: number;
  /** What Efficiens tries as arguments: entities (the default), proper nouns too, or all nouns. */
  readonly candidates?: CandidateKind;
  /** 0 shows everything. Each method has its own default. */
  readonly minConfidence?: number;
  /** The user's own rules, tried before ours. */
  readonly rules?: readonly RoleRule[];
  /** The user's own models, from `train` or `readTrained`, in place of ours. */
  readonly trained?: readonly TrainedModel[];
}
