import { type CorpusDocument, type CorpusOptions, type Input, readCorpus } from "../documents/corpus.js";
import { Gazetteer, type ListedName } from "../documents/gazetteer.js";
import type { RunOptions } from "./options.js";

export async function listedNames({ gazetteer, encoding }: RunOptions): Promise<readonly ListedName[] | undefined> {
  if (typeof gazetteer !== "string") return gazetteer;
  const { readGazetteer } = await import("../documents/gazetteer-file.js");
  return readGazetteer(gazetteer, encoding);
}

/**
 * The input's documents as the analysis will see them. Listed names become part of a document,
 * so a change to the list counts as a change to just those documents that it touches.
 */
export async function* takeIn(
  input: Input,
  names: readonly ListedName[] | undefined,
  options: CorpusOptions,
): AsyncGenerator<CorpusDocument> {
  const gazetteer = names?.length ? new Gazetteer(names) : undefined;
  for await (const item of readCorpus(input, options)) {
    yield gazetteer ? { ...item, document: gazetteer.mark(item.document) } : item;
  }
}
