import type { View } from "../view.js";

/** Pieces of a file, each made only when it is asked for. */
export type Content = Iterable<string> | Iterable<Uint8Array>;

/** What a format's module exports: one stream of text, or the files of a folder by their names. */
export type Format =
  { stream(view: View): Iterable<string> } | { files(view: View): Readonly<Record<string, Content>> };
