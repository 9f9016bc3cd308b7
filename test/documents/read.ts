import type { Document } from "../../src/core/document.js";
import { type CorpusOptions, type Files, readCorpus } from "../../src/documents/corpus.js";
import type { DocumentProblem } from "../../src/documents/problem.js";

async function gather(files: Files, root: string, options: Partial<CorpusOptions>) {
  const documents: Document[] = [];
  const problems: DocumentProblem[] = [];
  const warnings: string[] = [];
  const corpus = readCorpus(files, {
    root,
    onProblem: (each) => problems.push(each),
    onWarning: (each) => warnings.push(each),
    ...options,
  });
  for await (const { document } of corpus) documents.push(document);
  return {
    documents,
    ids: documents.map(({ id }) => id),
    texts: documents.map(({ text }) => text),
    problems,
    messages: problems.map(({ message }) => message),
    places: problems.map(({ input, line }) => (line ? `${input}:${line}` : input)),
    warnings,
  };
}

/** Reads paths within a folder. */
export function read(root: string, paths: string[], options: Partial<CorpusOptions> = {}) {
  return gather({ paths: paths.map((path) => `${root}/${path}`) }, root, options);
}

/** Reads one file from memory, in chunks of the given size if there is one. */
export function readBytes(name: string, given: string | Uint8Array, options: Partial<CorpusOptions> = {}, size = 0) {
  const bytes = Buffer.from(given);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return gather({ files: [{ name, content: size > 0 ? chunks() : bytes }] }, "/", options);
}
