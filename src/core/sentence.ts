import type { Chunk, Deprel, SpanType, Upos, Xpos } from "./tags.js";

/** Token indices within a sentence, end exclusive. */
export interface TokenRange {
  readonly first: number;
  readonly end: number;
}

export interface Name extends TokenRange {
  readonly type: Exclude<SpanType, "DATE">;
  /** The user gave its type, in the document's `entities` or a gazetteer. */
  readonly given?: boolean;
}

/** A Universal Dependencies v2 tree: one root, no cycle. */
export interface Tree {
  /** -1 at the root, because 0 is a real token. */
  readonly head: readonly number[];
  readonly deprel: readonly Deprel[];
}

export interface FrameArgument extends TokenRange {
  /** PropBank's: "ARG0" to "ARG5", or a modifier such as "ARGM-LOC". "R-ARG0" refers to one, and "C-ARG1" continues one. */
  readonly role: string;
}

/** A verb or an event noun with its semantic roles. */
export interface Frame {
  readonly predicate: number;
  /** In order, and never overlapping. Each is a whole phrase, with its preposition. */
  readonly arguments: readonly FrameArgument[];
}

/** How far a sentence has been analysed. */
export type Depth = "tagger" | "parser" | "deep";

/** A column for each property; a token is an index into them. */
export interface Sentence {
  readonly words: readonly string[];
  /** Offsets into the document's text: `text.slice(start[i], end[i])` is `words[i]`. */
  readonly start: readonly number[];
  readonly end: readonly number[];
  /** Lower case, no accents, plain quotation marks, every digit a zero: for matching word lists. */
  readonly normal: readonly string[];
  readonly lemma: readonly string[];
  readonly upos: readonly Upos[];
  readonly xpos: readonly Xpos[];
  readonly chunk: readonly Chunk[];
  /** In order, and never overlapping each other or a date. */
  readonly names: readonly Name[];
  readonly dates: readonly TokenRange[];
  /** Present once the sentence has been parsed. */
  tree?: Tree;
  /** The fast parser's tree, once the deep model's has taken its place. */
  firstTree?: Tree;
  /** Present once the deep model has read it, in the order of their predicates. */
  frames?: readonly Frame[];
}

export interface ParsedSentence extends Sentence {
  tree: Tree;
}

export function isParsed(sentence: Sentence): sentence is ParsedSentence {
  return sentence.tree !== undefined;
}

export function depthOf({ tree, frames }: Sentence): Depth {
  if (frames) return "deep";
  return tree ? "parser" : "tagger";
}
