import { availableParallelism } from "node:os";
import { getHeapStatistics } from "node:v8";
import { warnIfNotNative } from "../language/runtime.js";
import type { Reply, Task } from "./jobs.js";
import { WorkerProcess } from "./worker-process.js";

/** Enough that a worker never idles while the main thread commits. */
const TASKS_PER_WORKER = 6;

/** A generous guess, so that no document can fill the heap of the calling thread. */
const HEAP_BYTES_PER_CHARACTER = 1000;
const SAFE_LENGTH = getHeapStatistics().heap_size_limit / HEAP_BYTES_PER_CHARACTER;

/** Where tasks run. */
export interface Runner {
  /** How many tasks to keep under way. */
  readonly concurrency: number;
  /** `large`: the input is worth starting workers for. Rejects if the task throws or its worker dies. */
  run(task: Task, large: boolean): Promise<Reply>;
  /** May be called more than once. */
  close(): Promise<void>;
}

/** Runs tasks on the calling thread until the input proves large; with one worker, all but a giant document. */
export function localRunner(count = availableParallelism(), { alwaysApart = false } = {}): Runner {
  // Another process cannot load the TypeScript sources, only the built package.
  const canFork = import.meta.url.endsWith(".js");
  const workers = Array.from({ length: count }, () => new WorkerProcess());
  let apart = alwaysApart;
  return {
    concurrency: canFork && count > 1 ? count * TASKS_PER_WORKER : 1,
    async run(task, large) {
      apart ||= large && count > 1;
      const isGiant = task.documents.some(({ text }) => text.length > SAFE_LENGTH);
      if (!canFork || !(apart || isGiant)) return (await import("./jobs.js")).default(task);
      warnIfNotNative();
      return workers.reduce((idlest, each) => (each.load < idlest.load ? each : idlest)).run(task);
    },
    async close() {
      for (const worker of workers) worker.close();
    },
  };
}
