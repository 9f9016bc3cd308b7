import type { Employer, Extraction } from "../core/extraction.js";
import type { Mention } from "../core/mention.js";
import { type Depth, isParsed, type ParsedSentence, type Sentence } from "../core/sentence.js";

/** A sentence with the mentions that may be its arguments, in order. */
export interface Context<S extends Sentence = ParsedSentence> {
  readonly sentence: S;
  readonly mentions: readonly Mention[];
  /** For a post whose sentence names no employer. */
  readonly employer?: Employer;
  /** Likewise, for a minister. */
  readonly country?: Employer;
}

/** For a method that takes no pronouns. */
export function namesOnly<S extends Sentence>({ sentence, mentions }: Context<S>): Context<S> {
  return { sentence, mentions: mentions.filter(({ antecedent }) => !antecedent) };
}

/** A method. It gets many sentences at once, so that a model can run on them together. */
export interface Extractor<S extends Sentence = Sentence> {
  /** How far its sentences must have been analysed. */
  readonly depth: Depth;
  /** What is shown when the user sets no threshold. */
  readonly minConfidence: number;
  /** What it takes as arguments. Only a sentence that may hold two of them (of anchors, one) is read. */
  readonly takes: "names" | "mentions" | "anchors" | "phrases";
  /** Each sentence's extractions, an inner one before any that has it as an argument. */
  readonly extract: (contexts: readonly Context<S>[]) => Promise<Extraction[][]>;
  /** For `--explain`: the simpler sentences that it reads in place of this one. */
  readonly readsAs?: (sentence: Sentence) => string[];
  /** For `--explain`: why it did not link these two. */
  readonly whyNot?: (context: Context<S>, first: Mention, second: Mention) => Promise<string>;
}

/** For a method that reads trees. Its depth sees to it that they are there; this tells the compiler so, and checks. */
export function withTrees(method: Extractor<ParsedSentence> & { depth: "parser" | "deep" }): Extractor {
  const { extract, whyNot: reason } = method;
  return {
    ...method,
    extract: (contexts) => extract(contexts.map(parsed)),
    whyNot: reason && ((context, first, second) => reason(parsed(context), first, second)),
  };
}

function parsed(context: Context<Sentence>): Context {
  const { sentence } = context;
  if (!isParsed(sentence)) throw new Error("A method that reads trees was given a sentence without one.");
  return { ...context, sentence };
}

/** The method's reason for not linking two mentions, or a general one. */
export async function whyNot(
  method: Extractor,
  context: Context<Sentence>,
  first: Mention,
  second: Mention,
): Promise<string> {
  return (await method.whyNot?.(context, first, second)) ?? "no predicate has both as arguments";
}
