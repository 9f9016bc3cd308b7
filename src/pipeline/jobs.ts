import type { Document } from "../core/document.js";
import { type ErrorCode, RelatumError } from "../core/errors.js";
import type { Instance } from "../core/instance.js";
import type { AnalysisOptions } from "../core/options.js";
import { withoutStates } from "../language/tagger.js";
import { toRows } from "../network/analysis-rows.js";
import { analyseDocuments, parseDocuments } from "./analyse.js";
import { explainDocuments } from "./explain.js";
import { formatCarb } from "./formats/carb.js";
import { formatConllu } from "./formats/conllu.js";
import { formatCoreNlp, formatCoreNlpReverb, formatOllie } from "./formats/corenlp.js";
import { formatExemplar } from "./formats/exemplar.js";
import { formatJsonl } from "./formats/jsonl.js";
import { reverbRows } from "./formats/reverb.js";
import { type SentenceTriples, tripleDocuments } from "./formats/token-triples.js";
import { formatTriples } from "./formats/triples.js";
import { simplifyDocuments } from "./simplify.js";

type Documents = readonly Document[];

const instances = async (documents: Documents, options: AnalysisOptions) =>
  (await analyseDocuments(documents, options)).map((analysis) => analysis.instances);

const formatted = (format: (instance: Instance) => string) => async (documents: Documents, options: AnalysisOptions) =>
  (await instances(documents, options)).map((found) => found.map(format).join(""));

const fromTokens =
  <T>(format: (sentences: readonly SentenceTriples[]) => T) =>
  async (documents: Documents, options: AnalysisOptions) =>
    (await tripleDocuments(documents, options)).map((sentences) => format(sentences));

/** What can be asked of a batch: one result for each document. Text is made here, to spare the main thread. */
const JOBS = {
  rows: async (documents: Documents, options: AnalysisOptions) =>
    (await analyseDocuments(documents, options, true)).map((analysis, i) => toRows(documents[i], analysis)),
  instances,
  sentences: async (documents: Documents, options: AnalysisOptions) =>
    (await parseDocuments(documents, options)).map((sentences) => sentences.map(withoutStates)),
  simple: simplifyDocuments,
  jsonl: formatted(formatJsonl),
  triples: formatted(formatTriples),
  carb: formatted(formatCarb),
  reverb: fromTokens(reverbRows),
  exemplar: fromTokens(formatExemplar),
  corenlp: formatted(formatCoreNlp),
  "corenlp-ollie": formatted(formatOllie),
  "corenlp-reverb": fromTokens(formatCoreNlpReverb),
  explain: explainDocuments,
  conllu: async (documents: Documents, options: AnalysisOptions) =>
    (await parseDocuments(documents, options)).map((sentences, i) => formatConllu(documents[i], sentences)),
};

export type Job = keyof typeof JOBS;
export type ResultOf<J extends Job> = Awaited<ReturnType<(typeof JOBS)[J]>>[number];

export interface Task {
  readonly job: Job;
  readonly documents: Documents;
  readonly options: AnalysisOptions;
}

/** A `RelatumError` travels as data, because an error loses its fields between processes. */
export type Reply = { results: readonly unknown[] } | { refusal: { code: ErrorCode; message: string; remedy: string } };

let previous: Promise<unknown> = Promise.resolve();

/** The one function that the main thread and the workers run. Tasks take turns, so one batch is in memory at a time. */
export default function runTask({ job, documents, options }: Task): Promise<Reply> {
  const reply = previous.then(async (): Promise<Reply> => {
    try {
      return { results: await JOBS[job](documents, options) };
    } catch (error) {
      if (!(error instanceof RelatumError)) throw error;
      return { refusal: { code: error.code, message: error.message, remedy: error.remedy } };
    }
  });
  previous = reply.catch(() => {});
  return reply;
}
