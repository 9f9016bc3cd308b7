import type { Span } from "./document.js";
import type { Instance } from "./instance.js";
import type { DocumentEntity } from "./mention.js";

/** Words that say what an entity is: "the country's biggest portal firm". */
export interface EntityDescription extends Span {
  /** Indices into the document's entities and sentences. */
  readonly entity: number;
  readonly sentence: number;
  /** The name that the entity goes by there. */
  readonly mention: Span;
  /** From 0 to 1: how well it would introduce the entity. */
  readonly weight: number;
}

/** All that is learned from one document. It depends on that document and the options alone. */
export interface DocumentAnalysis {
  readonly sentences: readonly Span[];
  /** Their names are distinct, so an argument's `entity` identifies one. */
  readonly entities: readonly DocumentEntity[];
  readonly instances: readonly Instance[];
  /** For a network only. */
  readonly descriptions?: readonly EntityDescription[];
  /** For a network only: the words between mentions, in the form of src/language/outlines/outline.ts. */
  readonly contexts?: string;
}
