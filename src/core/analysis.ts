import type { Span } from "./document.js";
import type { Instance } from "./instance.js";
import type { DocumentEntity } from "./mention.js";

/** All that is learned from one document. It depends on that document and the options alone. */
export interface DocumentAnalysis {
  readonly sentences: readonly Span[];
  /** Their names are distinct, so an argument's `entity` identifies one. */
  readonly entities: readonly DocumentEntity[];
  readonly instances: readonly Instance[];
  /** For a network only: the words between mentions, in the form of src/relations/outline.ts. */
  readonly contexts?: string;
}
