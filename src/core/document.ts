import type { EntityType } from "./tags.js";

/** UTF-16 offsets into a document's text, end exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A name that the user marked. It overrides any recognised name that it overlaps. */
export interface GivenEntity extends Span {
  readonly type?: EntityType;
  /** It was matched from a list, so it yields to a longer name around it: "York" to "New York". */
  readonly listed?: true;
}

export interface Document {
  readonly id: string;
  readonly text: string;
  readonly title?: string;
  /** ISO 8601: the day of publication, against which "yesterday" is resolved. */
  readonly date?: string;
  readonly url?: string;
  /** Links to the document's site, for SONEX's pruning. */
  readonly inDegree?: number;
  readonly entities?: readonly GivenEntity[];
  /** Where in the text each page starts. */
  readonly pageStarts?: readonly number[];
}

/** The page, from 1, on which an offset of the text lies. Nothing for a document without pages. */
export function pageAt({ pageStarts }: Pick<Document, "pageStarts">, offset: number): { page: number } | undefined {
  const index = pageStarts?.findLastIndex((start) => start <= offset) ?? -1;
  return index < 0 ? undefined : { page: index + 1 };
}
