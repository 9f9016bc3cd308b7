import type { DocumentProblem, Position } from "../problem.js";
import type { Source } from "../source.js";

/** One document's fields as the file has them. They are checked in one place, whatever the format. */
export interface Entry extends Position {
  readonly fields: unknown;
}

export interface ReaderOptions {
  /** The column or field that holds the text, where its name does not tell. */
  readonly textColumn?: string;
  onWarning?(warning: string): void;
}

/** Yields a problem that costs one document, and throws one that ends the file. */
export type Reader = (source: Source, options: ReaderOptions) => AsyncIterable<Entry | DocumentProblem>;
