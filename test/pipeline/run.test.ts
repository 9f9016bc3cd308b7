import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import type { CorpusDocument } from "../../src/documents/corpus.js";
import type { DocumentProblem } from "../../src/documents/problem.js";
import { inBatches } from "../../src/pipeline/batches.js";
import type { Reply, Task } from "../../src/pipeline/jobs.js";
import { runJob } from "../../src/pipeline/run.js";

async function* corpus(count: number, onRead = () => {}): AsyncGenerator<CorpusDocument> {
  for (let line = 1; line <= count; line++) {
    onRead();
    yield { document: { id: `d${line}`, text: "x".repeat(10_000) }, input: "a.jsonl", line };
  }
}

/** The real analysis has no known document that fails, so these tests stand in for it. */
function run(
  documents: AsyncIterable<CorpusDocument>,
  work: (task: Task) => Promise<Reply>,
  problems: DocumentProblem[] = [],
) {
  const runner = { concurrency: 4, run: work, close: async () => {} };
  return runJob(documents, { job: "jsonl", options: {}, runner, onProblem: (problem) => problems.push(problem) });
}

const echo = ({ documents }: Task): Reply => ({ results: documents.map(({ id }) => id) });

it("keeps the order, and isolates a failing document from its batch", async () => {
  const problems: DocumentProblem[] = [];
  let delay = 40;
  async function work(task: Task) {
    delay = Math.max(0, delay - 10);
    await setTimeout(delay);
    if (task.documents.some(({ id }) => id === "d9")) throw new TypeError("broken");
    return echo(task);
  }
  const results: string[] = [];
  for await (const batch of run(corpus(30), work, problems)) results.push(...batch.map(({ result }) => result));
  expect(results).toEqual(Array.from({ length: 30 }, (_, i) => `d${i + 1}`).filter((id) => id !== "d9"));
  expect(problems).toMatchObject([{ code: "document-failed", input: "a.jsonl", line: 9 }]);
});

it("stops at a refusal that no document would escape", async () => {
  const refusal = { code: "model-unreadable", message: "No model.", remedy: "Install." } as const;
  await expect(run(corpus(30), async () => ({ refusal })).next()).rejects.toMatchObject(refusal);
});

it("reads only a few batches ahead of a slow consumer", async () => {
  let read = 0;
  const results = run(
    corpus(10_000, () => read++),
    async (task) => echo(task),
  );
  await results.next();
  await setTimeout(100);
  expect(read).toBeLessThan(100);
  await results.return(undefined);
});

it("batches without losing or moving an item, even when the source then fails", async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(20)), async (sizes) => {
    async function* source() {
      yield* sizes;
      throw new Error("cut");
    }
    const seen: number[] = [];
    const drain = async () => {
      for await (const items of inBatches(source(), { size: 25, patienceMs: 1000, sizeOf: (size) => size })) {
        seen.push(...items);
      }
    };
    await expect(drain()).rejects.toThrow("cut");
    expect(seen).toEqual(sizes);
  });
  await fc.assert(property, { seed: 1 });
});
