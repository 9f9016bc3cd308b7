import { EventEmitter, once } from "node:events";
import { Readable } from "node:stream";
import { RelatumError } from "../core/errors.js";
import type { AnalysisOptions } from "../core/options.js";
import type { CorpusDocument } from "../documents/corpus.js";
import { DocumentProblem } from "../documents/problem.js";
import { type Batching, inBatches } from "./batches.js";
import type { Job, ResultOf } from "./jobs.js";
import type { Runner } from "./runner.js";

/** In characters. The models gain little from more, and a larger batch lives long enough to swell the old heap. */
const BATCH_SIZE = 32_000;
const LONG_SENTENCE = 400;

/** Less than this is done before workers could load the models. */
const WORTH_WORKERS = 200_000;

/** In characters: however many batches the runner would take, a corpus of novels must not all be in memory. */
const MOST_UNDER_WAY = 64_000_000;

const READING: Batching<CorpusDocument> = {
  size: WORTH_WORKERS,
  // A pipe that goes quiet gets the results of what it has sent.
  patienceMs: 300,
  // Even an empty document costs something, and one alone is never worth workers.
  sizeOf: ({ document }) => Math.min(document.text.length + 30, WORTH_WORKERS / 2),
};

interface Batch<D> {
  readonly items: readonly D[];
  /** The input has proved worth workers. */
  readonly large: boolean;
}

export type Done<J extends Job, D = CorpusDocument> = D & { readonly result: ResultOf<J> };

export interface Run<J extends Job> {
  readonly job: J;
  readonly options: AnalysisOptions;
  readonly runner: Runner;
  onProblem(problem: DocumentProblem): void;
}

/** A document whose analysis threw, or crashed its worker, even when it ran alone. */
export class AnalysisFailure extends DocumentProblem {
  readonly document: string;
  readonly reason: string;

  constructor(item: CorpusDocument, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const remedy = reason.includes("out of memory")
      ? "Cut it into smaller documents, or raise --max-old-space-size in NODE_OPTIONS."
      : "This is a fault in relatum. Please report it with the document.";
    super(item, `the analysis of "${item.document.id}" failed (${reason}).`, {
      code: "document-failed",
      remedy,
      cause,
    });
    this.document = item.document.id;
    this.reason = reason;
  }
}

/** Yields batches of results in the documents' order, reading only a few batches ahead. Closes the runner. */
export async function* runJob<J extends Job, D extends CorpusDocument>(
  documents: AsyncIterable<D>,
  { job, options, runner, onProblem }: Run<J>,
): AsyncGenerator<Done<J, D>[]> {
  type Outcome = Done<J, D> | DocumentProblem;
  let closed = false;
  let underWay = 0;
  const room = new EventEmitter();
  // Every task carries the options, and a trained model makes them larger than its documents.
  const optionsLength = JSON.stringify(options).length;
  const lengthOf = ({ items }: Batch<D>) => items.reduce((sum, item) => sum + item.document.text.length, optionsLength);

  async function attempt({ items, large }: Batch<D>, isRetry = false): Promise<Outcome[]> {
    if (closed) return [];
    try {
      const reply = await runner.run({ job, options, documents: items.map((item) => item.document) }, large);
      if ("refusal" in reply) throw new RelatumError(reply.refusal.code, reply.refusal.message, reply.refusal);
      return items.map((item, i) => ({ ...item, result: reply.results[i] as ResultOf<J> }));
    } catch (error) {
      // A refusal, such as a missing model, would be the same for every document.
      if (error instanceof RelatumError || closed) throw error;
      if (isRetry) return [new AnalysisFailure(items[0], error)];
      // Even a batch of one may be innocent: its worker may have been killed from outside.
      const outcomes: Outcome[] = [];
      for (const item of items) outcomes.push(...(await attempt({ items: [item], large }, true)));
      return outcomes;
    }
  }

  async function* admitted(): AsyncGenerator<Batch<D>> {
    for await (const batch of toBatches(documents, options.buffer)) {
      underWay += lengthOf(batch);
      yield batch;
      while (underWay > MOST_UNDER_WAY) await once(room, "made");
    }
  }

  const results = inOrder(admitted(), runner.concurrency, async (batch) => [batch, await attempt(batch)] as const);
  try {
    for await (const [batch, outcomes] of results) {
      underWay -= lengthOf(batch);
      room.emit("made");
      const done: Done<J, D>[] = [];
      for (const outcome of outcomes) {
        if (outcome instanceof DocumentProblem) onProblem(outcome);
        else done.push(outcome);
      }
      if (done.length > 0) yield done;
    }
  } finally {
    closed = true;
    underWay = 0;
    room.emit("made");
    await runner.close();
  }
}

/** Keeps that much work under way. A stream costs a tenth of a lone sentence's time, so one at a time goes without. */
async function* inOrder<T, R>(
  items: AsyncIterable<T>,
  concurrency: number,
  work: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  if (concurrency > 1) yield* Readable.from(items).map(work, { concurrency });
  else for await (const item of items) yield work(item);
}

/** Reads ahead far enough to tell a small input from a large one. `large` says which. */
async function* toBatches<D extends CorpusDocument>(documents: AsyncIterable<D>, buffer = 0): AsyncGenerator<Batch<D>> {
  // A buffer of sentences cannot reach past its batch.
  const batchSize = Math.max(BATCH_SIZE, buffer * LONG_SENTENCE);
  let read = 0;
  for await (const items of inBatches<D>(documents, { ...READING, size: Math.max(READING.size, batchSize) })) {
    // A slow reader never fills one batch in time, but its input is large all the same.
    read = items.reduce((sum, item) => sum + READING.sizeOf(item), read);
    const large = read >= WORTH_WORKERS;
    let start = 0;
    let size = 0;
    for (const [i, item] of items.entries()) {
      size += READING.sizeOf(item);
      if (size < batchSize && i + 1 < items.length) continue;
      yield { items: items.slice(start, i + 1), large };
      start = i + 1;
      size = 0;
    }
  }
}
