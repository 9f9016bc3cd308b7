import type { Employer, Extraction } from "../core/extraction.js";
import type { Mention } from "../core/mention.js";
import type { Depth, ParsedSentence, Sentence } from "../core/sentence.js";

/** A sentence with the mentions that may be its arguments, in order. */
export interface Context<S extends Sentence = ParsedSentence> {
  readonly sentence: S;
  readonly mentions: readonly Mention[];
  /** For a post whose sentence names no employer. */
  readonly employer?: Employer;
  /** Likewise, for a minister. */
  readonly country?: Employer;
}

/** A method. It gets many sentences at once, so that a model can run on them together. One that needs no tree is an `Extractor<Sentence>`. */
export interface Extractor<S extends Sentence = ParsedSentence> {
  /** How far its sentences must have been analysed. */
  readonly depth: Depth;
  /** What is shown when the user sets no threshold. */
  readonly minConfidence: number;
  /** What it takes as arguments. Only a sentence that may hold two of them (of anchors, one) is read. */
  readonly takes: "names" | "mentions" | "anchors" | "phrases";
  /** Each sentence's extractions, an inner one before any that has it as an argument. */
  extract(contexts: readonly Context<S>[]): Promise<Extraction[][]>;
  /** For `--explain`: the simpler sentences that it reads in place of this one. */
  readsAs?(sentence: Sentence): string[];
  /** For `--explain`: why it did not link these two. */
  whyNot?(context: Context<S>, first: Mention, second: Mention): Promise<string>;
}
