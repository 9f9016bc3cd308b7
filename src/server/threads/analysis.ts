// The tasks that analyse a text and leave the network alone.

import type { Instance } from "../../core/instance.js";
import type { AnalysisOptions } from "../../core/options.js";
import type { DocumentRecord } from "../../documents/record.js";
import { type DocumentSentence, extract, parse } from "../../pipeline/extract.js";
import { tripleDocuments } from "../../pipeline/formats/token-triples.js";
import { analysisPart, checkRunOptions } from "../../pipeline/options.js";
import { type CoreNlpRequest, coreNlpDocument } from "../corenlp/document.js";

interface Request {
  readonly document: DocumentRecord;
  readonly options?: AnalysisOptions;
}

export async function instances({ document, options }: Request): Promise<{ instances: Instance[] }> {
  return { instances: await extract(document, { ...options, workers: 1 }) };
}

export async function sentences({ document, options }: Request): Promise<{ sentences: DocumentSentence[] }> {
  return { sentences: (await parse(document, { ...options, workers: 1 })).map(columnsOf) };
}

/** Without what the models keep on a sentence for each other. */
function columnsOf(sentence: DocumentSentence): DocumentSentence {
  const { document, words, start, end, normal, lemma, upos, xpos, chunk, names, dates, tree, frames } = sentence;
  return { document, words, start, end, normal, lemma, upos, xpos, chunk, names, dates, tree, frames };
}

export async function coreNlp(request: CoreNlpRequest): Promise<object> {
  checkRunOptions(request.options);
  const [found] = await tripleDocuments([{ id: "text", text: request.text }], analysisPart(request.options));
  return coreNlpDocument(request, found);
}
