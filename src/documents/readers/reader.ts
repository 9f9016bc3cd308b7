import type { DocumentProblem } from "../problem.js";
import type { Source } from "../source.js";

/** One document's fields as the file has them. They are checked in one place, whatever the format. */
export interface Entry {
  readonly fields: unknown;
  /** Absent when the file is one document. */
  readonly line?: number;
}

/** Yields a problem that costs one document, and throws one that ends the file. */
export type Reader = (source: Source) => AsyncIterable<Entry | DocumentProblem>;
