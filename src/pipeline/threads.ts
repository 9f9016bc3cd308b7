import { availableParallelism } from "node:os";
import { getHeapStatistics } from "node:v8";
import type { Piscina } from "piscina";
import { warnIfNotNative } from "../language/runtime.js";
import { Isolation } from "./isolation.js";
import type { Reply, Task } from "./jobs.js";

/** One at work and one waiting, so that a worker never idles while the main thread writes. */
export const TASKS_PER_WORKER = 2;

/** A generous guess. A thread that fills its heap can take the whole process with it. */
const HEAP_BYTES_PER_CHARACTER = 1000;

/** Where tasks run. */
export interface Runner {
  /** How many tasks to keep under way. */
  readonly concurrency: number;
  /** `large`: the input is worth starting threads for. Rejects if the task throws or its worker dies. */
  run(task: Task, large: boolean): Promise<Reply>;
  /** May be called more than once. */
  close(): Promise<void>;
}

/** Runs tasks on the calling thread until the input proves large; with one worker, always. */
export function localRunner(workers = availableParallelism(), { alwaysThreaded = false } = {}): Runner {
  // Another thread or process cannot load the TypeScript sources, only the built package.
  const isBuilt = import.meta.url.endsWith(".js");
  const threaded = isBuilt && (workers > 1 || alwaysThreaded);
  const safeLength = getHeapStatistics().heap_size_limit / HEAP_BYTES_PER_CHARACTER;
  const isolation = new Isolation();
  let closing: Promise<void> | undefined;
  let pool: Promise<Piscina<Task, Reply>> | undefined;
  let underWay: Promise<unknown> = Promise.resolve();
  return {
    concurrency: threaded ? workers * (TASKS_PER_WORKER + 1) : 1,
    run(task, large) {
      if (closing) return Promise.reject(new Error("the job has ended"));
      const isRisky = task.alone || task.documents.some(({ text }) => text.length > safeLength);
      if (isBuilt && isRisky) return isolation.run(task);
      if (threaded && large) pool ??= startPool(workers);
      const reply = pool ? pool.then((started) => started.run(task)) : runHere(task);
      underWay = Promise.allSettled([underWay, reply]).then(() => {});
      return reply;
    },
    close() {
      isolation.close();
      // Ending a thread in the middle of inference aborts the whole process.
      closing ??= underWay.then(async () => (await pool)?.destroy());
      return closing;
    },
  };
}

async function runHere(task: Task): Promise<Reply> {
  const { default: runTask } = await import("./jobs.js");
  return runTask(task);
}

async function startPool(workers: number): Promise<Piscina<Task, Reply>> {
  warnIfNotNative();
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL("./jobs.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: workers,
    concurrentTasksPerWorker: TASKS_PER_WORKER,
    // A worker that has loaded the models stays through a pause in the input.
    idleTimeout: 60_000,
    // The host program's flags, such as --input-type, can stop a worker from starting.
    execArgv: [],
    recordTiming: false,
  });
}
