import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import { RelatumError } from "../../core/errors.js";
import type { Reply, Task } from "../jobs.js";
import type { WorkerOptions } from "../options.js";
import { localRunner } from "../runner.js";
import { untilStopped } from "../stopping.js";
import { Connection, isRefusal } from "./connection.js";
import {
  differences,
  type Identity,
  LEASE_KEY,
  LEASE_MS,
  type Lease,
  ownIdentity,
  PREFIX,
  queueName,
  REFUSALS_KEY,
  ROUND_MS,
} from "./protocol.js";

/** A dead worker's tasks go to others after about this long. One that was only slow costs nothing but its work. */
const LOCK_MS = 5000;

/** A task that crashes ends only a child process, so deaths are seldom its fault. After this many it counts as failed. */
const MOST_DEATHS = 5;

/** One at work and two on their way, for each core. */
const TASKS_PER_CORE = 3;

export async function serveQueue(url: string, options: WorkerOptions): Promise<void> {
  const { workers = availableParallelism(), signal, onReady, onWarning, onProgress } = options;
  const identity = ownIdentity();
  const connection = await Connection.open(url, onWarning);
  // Inference in this process would keep the locks from being renewed.
  const runner = localRunner(workers, { alwaysApart: true });
  const underWay = new Set<Promise<unknown>>();
  let documents = 0;

  async function work({ data: task }: { data: Task }): Promise<Reply> {
    const reply = runner.run(task, true);
    underWay.add(reply);
    await reply.finally(() => underWay.delete(reply));
    documents += task.documents.length;
    onProgress?.({ documents });
    return reply;
  }

  const worker = new Worker<Task, Reply>(queueName(identity), work, {
    connection,
    prefix: PREFIX,
    concurrency: workers * TASKS_PER_CORE,
    lockDuration: LOCK_MS,
    // BullMQ's own check would write to the server even when there is no build.
    skipStalledCheck: true,
    stalledInterval: ROUND_MS / 2,
    runRetryDelay: ROUND_MS,
    drainDelay: 1,
    maxStalledCount: MOST_DEATHS,
  });
  // A lost lock or a task that was cleared away is the coordinator's to mend, and the connection tells of itself.
  worker.on("error", () => {});
  try {
    onReady?.(connection.address.name);
    await untilStopped(watchBuilds(connection, worker, identity, signal), signal);
  } catch (error) {
    if (!signal?.aborted) throw isRefusal(error) ? connection.explain(error) : error;
  } finally {
    // What it holds is finished and handed in, if the server is there to take it.
    const paused = worker.pause().catch(() => {});
    await Promise.allSettled(underWay);
    await connection.closeAfter(() => paused);
    await Promise.all([worker.close(true), runner.close()]);
  }
}

/** Frees dead workers' tasks while a build runs. Ends only by throwing, as when a build differs from this worker. */
async function watchBuilds(
  connection: Connection,
  worker: Worker,
  identity: Identity,
  signal?: AbortSignal,
): Promise<never> {
  for (;;) {
    const lease: Lease | null = JSON.parse((await connection.get(LEASE_KEY)) ?? "null");
    const found = lease ? differences(identity, lease.identity).join("; ") : "";
    if (found) {
      const problem = `The worker on ${hostname()} is refused: it has ${found}.`;
      await connection.multi().rpush(REFUSALS_KEY, problem).pexpire(REFUSALS_KEY, LEASE_MS).exec();
      const remedy = "Install the same release of relatum on every machine, in the same way.";
      throw new RelatumError("worker-mismatch", problem, { remedy });
    }
    if (lease) await worker.getBackend().moveStalledJobsToWait();
    await sleep(ROUND_MS, undefined, { signal });
  }
}
