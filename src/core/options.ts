import type { RoleRule } from "./role-rule.js";
import type { TrainedModel } from "./trained.js";

export const METHODS = ["default", "exemplar", "sonex-p", "reverb", "open-crf", "meta-crf"] as const;
export type Method = (typeof METHODS)[number];

export const ARGUMENT_KINDS = ["entities", "anchored", "phrases"] as const;
export type ArgumentKind = (typeof ARGUMENT_KINDS)[number];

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
  /** 0 shows everything. Each method has its own default. */
  readonly minConfidence?: number;
  /** The user's own rules, tried before ours. */
  readonly rules?: readonly RoleRule[];
  /** The user's own models, from `train` or `readTrained`, in place of ours. */
  readonly trained?: readonly TrainedModel[];
}
