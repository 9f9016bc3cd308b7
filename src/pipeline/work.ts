import { withLeanHeap } from "./heap.js";
import { checkWorkerOptions, type WorkerOptions } from "./options.js";

/** Analyses documents for the builds on a queue, one build after another, until `signal` stops it. */
export async function runWorker(queue: string, options: WorkerOptions = {}): Promise<void> {
  checkWorkerOptions(options);
  const { serveQueue } = await import("./queue/worker.js");
  return withLeanHeap(() => serveQueue(queue, options));
}
