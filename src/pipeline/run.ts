import { Readable } from "node:stream";
import { RelatumError } from "../core/errors.js";
import type { AnalysisOptions } from "../core/options.js";
import type { CorpusDocument } from "../documents/corpus.js";
import { DocumentProblem } from "../documents/problem.js";
import { type Batch, type Batching, inBatches } from "./batches.js";
import type { Job, ResultOf } from "./jobs.js";
import type { Runner } from "./threads.js";

/** In characters. The models gain little from more, and a larger batch lives long enough to swell the old heap. */
const BATCH_SIZE = 16_000;

/** Less than this is done before threads could load the models. */
const WORTH_THREADS = 200_000;

const READING: Batching<CorpusDocument> = {
  size: WORTH_THREADS,
  // A pipe that goes quiet gets the results of what it has sent.
  patienceMs: 300,
  // Even an empty document costs something, and one alone is never worth threads.
  sizeOf: ({ document }) => Math.min(document.text.length + 30, WORTH_THREADS / 2),
};

export type Done<J extends Job, D = CorpusDocument> = D & { readonly result: ResultOf<J> };

export interface Run<J extends Job> {
  readonly job: J;
  readonly options: AnalysisOptions;
  readonly runner: Runner;
  onProblem(problem: DocumentProblem): void;
}

/** Yields batches of results in the documents' order, reading only a few batches ahead. Closes the runner. */
export async function* runJob<J extends Job, D extends CorpusDocument>(
  documents: AsyncIterable<D>,
  { job, options, runner, onProblem }: Run<J>,
): AsyncGenerator<Done<J, D>[]> {
  let closed = false;

  async function attempt({ items, full }: Batch<D>): Promise<(Done<J, D> | DocumentProblem)[]> {
    // A task that starts while the runner closes would be ended in mid-inference, which aborts the process.
    if (closed) return [];
    try {
      const reply = await runner.run({ job, options, documents: items.map((item) => item.document) }, full);
      if ("refusal" in reply) throw new RelatumError(reply.refusal.code, reply.refusal.message, reply.refusal);
      return items.map((item, i) => ({ ...item, result: reply.results[i] as ResultOf<J> }));
    } catch (error) {
      // A refusal, such as a missing model, would be the same for every document.
      if (error instanceof RelatumError || closed) throw error;
      if (items.length === 1) return [failure(items[0], error)];
      const half = items.length >> 1;
      const first = await attempt({ items: items.slice(0, half), full });
      return [...first, ...(await attempt({ items: items.slice(half), full }))];
    }
  }

  const outcomes: AsyncIterable<Awaited<ReturnType<typeof attempt>>> = Readable.from(toBatches(documents)).map(
    attempt,
    {
      concurrency: runner.concurrency,
    },
  );
  try {
    for await (const batch of outcomes) {
      const done: Done<J, D>[] = [];
      for (const outcome of batch) {
        if (outcome instanceof DocumentProblem) onProblem(outcome);
        else done.push(outcome);
      }
      if (done.length > 0) yield done;
    }
  } finally {
    closed = true;
    await runner.close();
  }
}

/** Reads ahead far enough to tell a small input from a large one. `full` says which. */
async function* toBatches<D extends CorpusDocument>(documents: AsyncIterable<D>): AsyncGenerator<Batch<D>> {
  for await (const { items, full } of inBatches<D>(documents, READING)) {
    let start = 0;
    let size = 0;
    for (const [i, item] of items.entries()) {
      size += READING.sizeOf(item);
      if (size < BATCH_SIZE && i + 1 < items.length) continue;
      yield { items: items.slice(start, i + 1), full };
      start = i + 1;
      size = 0;
    }
  }
}

function failure(item: CorpusDocument, cause: unknown): DocumentProblem {
  const problem = `the analysis of "${item.document.id}" failed (${cause instanceof Error ? cause.message : cause}).`;
  const remedy = "This is a fault in relatum. Please report it with the document.";
  return new DocumentProblem(item, problem, { code: "document-failed", remedy, cause });
}
