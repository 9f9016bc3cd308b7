import type { RoleRule } from "./role-rule.js";
import type { TrainedModel } from "./trained.js";

export const METHODS = ["default", "exemplar"] as const;
export type Method = (typeof METHODS)[number];

export const ARGUMENT_KINDS = ["entities", "phrases"] as const;
export type ArgumentKind = (typeof ARGUMENT_KINDS)[number];

/** How text becomes sentences. */
export interface TextOptions {
  /** `lines`: each line is one sentence. */
  readonly sentences?: "lines";
  /** `spaces`: the text is already tokenised. */
  readonly tokens?: "spaces";
}

/** Everything that decides a document's result. Plain data, so that it can be stored and sent to workers. */
export interface AnalysisOptions extends TextOptions {
  readonly method?: Method;
  readonly arguments?: ArgumentKind;
  /** 0 shows everything. Each method has its own default. */
  readonly minConfidence?: number;
  /** The user's own rules, tried before ours. */
  readonly rules?: readonly RoleRule[];
  /** The user's own models, from `train` or `readTrained`, in place of ours. */
  readonly trained?: readonly TrainedModel[];
}
