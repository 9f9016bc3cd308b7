import { RelatumError, rethrow } from "../core/errors.js";
import type { Instance } from "../core/instance.js";
import type { ParsedSentence } from "../core/sentence.js";
import { type Input, isOneText } from "../documents/corpus.js";
import { EXEMPLAR_HEADER } from "./formats/exemplar.js";
import { INSTANCE_FORMATS, type InstanceFormat } from "./formats/names.js";
import { reverbNumberer } from "./formats/reverb.js";
import { listedNames, takeIn } from "./intake.js";
import type { Job } from "./jobs.js";
import { analysisPart, checkRunOptions, type RunOptions, type SimplifyOptions } from "./options.js";
import { type Done, runJob } from "./run.js";
import { localRunner } from "./runner.js";
import type { SimpleSentence } from "./simplify.js";

export interface DocumentSentence extends ParsedSentence {
  /** The id of the document whose text the offsets refer to. */
  readonly document: string;
}

/** The instances of a text, a document, any number of them, or files. */
export function extract(input: Input, options: RunOptions = {}): Promise<Instance[]> {
  return toArray(extractStream(input, options));
}

/** As `extract`, in the documents' order, holding only a few batches in memory. */
export async function* extractStream(input: Input, options: RunOptions = {}): AsyncGenerator<Instance> {
  for await (const batch of run("instances", input, options)) for (const { result } of batch) yield* result;
}

/** Every sentence, tagged and parsed. */
export function parse(input: Input, options: RunOptions = {}): Promise<DocumentSentence[]> {
  return toArray(parseStream(input, options));
}

export async function* parseStream(input: Input, options: RunOptions = {}): AsyncGenerator<DocumentSentence> {
  for await (const batch of run("sentences", input, options)) {
    for (const { document, result } of batch) {
      for (const sentence of result) yield { document: document.id, ...sentence };
    }
  }
}

/** The sentences, each cut into simpler ones where it has appositions, relative clauses or participles. */
export function simplify(input: Input, options: SimplifyOptions = {}): Promise<SimpleSentence[]> {
  return toArray(simplifyStream(input, options));
}

export async function* simplifyStream(input: Input, options: SimplifyOptions = {}): AsyncGenerator<SimpleSentence> {
  for await (const batch of run("simple", input, options)) for (const { result } of batch) yield* result;
}

/** What the commands `extract` and `parse` print, in pieces that end with a document. */
export async function* formatStream(
  input: Input,
  format: InstanceFormat | "conllu",
  options: RunOptions = {},
): AsyncGenerator<string> {
  if (format !== "conllu" && !INSTANCE_FORMATS.includes(format)) {
    const remedy = `The formats are ${INSTANCE_FORMATS.join(", ")} and conllu.`;
    throw new RelatumError("bad-option", `There is no format "${format}".`, { remedy });
  }
  if (format === "reverb") {
    const numbered = reverbNumberer();
    for await (const batch of run(format, input, options)) {
      yield batch.map(({ document, result }) => numbered(document.id, result)).join("");
    }
    return;
  }
  // The header waits for the first batch, so that a wrong call prints nothing.
  let header = format === "exemplar" ? EXEMPLAR_HEADER : "";
  for await (const batch of run(format, input, options)) {
    yield header + batch.map(({ result }) => result).join("");
    header = "";
  }
}

async function* run<J extends Job>(job: J, input: Input, options: RunOptions): AsyncGenerator<Done<J>[]> {
  checkRunOptions(options);
  const { onProblem = rethrow, onProgress } = options;
  const corpus = takeIn(input, await listedNames(options), { ...options, root: process.cwd(), onProblem });
  const runner = localRunner(isOneText(input) ? 1 : options.workers);
  let documents = 0;
  for await (const batch of runJob(corpus, { job, options: analysisPart(options), runner, onProblem })) {
    documents += batch.length;
    onProgress?.({ documents, share: batch.at(-1)?.share });
    yield batch;
  }
}

async function toArray<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
