import { Readable } from "node:stream";
import { RelatumError } from "../core/errors.js";
import type { AnalysisOptions } from "../core/options.js";
import type { CorpusDocument } from "../documents/corpus.js";
import { DocumentProblem } from "../documents/problem.js";
import { type Batch, type Batching, inBatches } from "./batches.js";
import type { Job, ResultOf } from "./jobs.js";
import type { Runner } from "./threads.js";

const BATCHING: Batching<CorpusDocument> = {
  // The models run fastest on about this many characters.
  size: 60_000,
  // A pipe that goes quiet gets the results of what it has sent.
  patienceMs: 400,
  // Even an empty document costs something.
  sizeOf: ({ document }) => document.text.length + 30,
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

  const batches = inBatches<D>(documents, BATCHING);
  const outcomes: AsyncIterable<Awaited<ReturnType<typeof attempt>>> = Readable.from(batches).map(attempt, {
    concurrency: runner.concurrency,
  });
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

function failure(item: CorpusDocument, cause: unknown): DocumentProblem {
  const problem = `the analysis of "${item.document.id}" failed (${cause instanceof Error ? cause.message : cause}).`;
  const remedy = "This is a fault in relatum. Please report it with the document.";
  return new DocumentProblem(item, problem, { code: "document-failed", remedy, cause });
}
