import type { ExtractedArgument, Extraction } from "../../core/extraction.js";

export interface DraftArgument extends ExtractedArgument {
  /** If it is a clause, its head: it may be an extraction itself. */
  readonly clause?: number;
}

/** An extraction before its confidence is known. */
export interface Draft extends Omit<Extraction, "confidence"> {
  /** Those that read before the predicate come first. */
  readonly arguments: readonly DraftArgument[];
  readonly wording: readonly number[];
  /** The head of the phrase that reads before the predicate. */
  readonly subject: number;
  /** The head of the whole clause: "plans", where the anchor is "buy" in "plans to buy". */
  readonly top: number;
}
