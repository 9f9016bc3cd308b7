// The build's side of the queue. Its memory is the truth: the server may lose any task, or run it twice, since a
// task that has gone missing is sent again and only the first answer counts.

import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import type { Reply, Task } from "../jobs.js";
import type { Runner } from "../runner.js";
import { Connection, isRefusal } from "./connection.js";
import { LEASE_KEY, LEASE_MS, type Lease, ownIdentity, PREFIX, queueName, REFUSALS_KEY, ROUND_MS } from "./protocol.js";

/** The bound of the queue, and enough to feed more cores than one coordinator can commit for. */
const MOST_TASKS = 256;

const QUIET_ROUNDS = 5;

interface Sent {
  readonly task: Task;
  resolve(reply: Reply): void;
  reject(error: Error): void;
  /** In how many rounds running the server did not have it. */
  missed: number;
}

type Warn = (warning: string) => void;

/** Runs tasks on the workers of a queue. If another build has the server, it waits for that one to end. */
export async function queueRunner(url: string, file: string, warn: Warn = () => {}): Promise<Runner> {
  const coordinator = new Coordinator(await Connection.open(url, warn), file, warn);
  coordinator.start();
  return coordinator;
}

class Coordinator implements Runner {
  readonly concurrency = MOST_TASKS;
  readonly #lease: Lease;
  readonly #queue: Queue<Task, Reply>;
  readonly #sent = new Map<string, Sent>();
  readonly #ended = new AbortController();
  #events?: QueueEvents;
  #lastEvent = "0-0";
  #idleRounds = 0;
  #closing?: Promise<void>;

  constructor(
    private readonly connection: Connection,
    file: string,
    private readonly warn: Warn,
  ) {
    this.#lease = { owner: `${resolve(file)} on ${hostname()}`, identity: ownIdentity() };
    this.#queue = new Queue(queueName(this.#lease.identity), {
      connection,
      prefix: PREFIX,
      skipMetasUpdate: true,
      // Results travel in the stream of events.
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.#queue.on("error", () => {});
  }

  start(): void {
    this.#keepWatch().catch((error) => this.#end(error));
  }

  run(task: Task): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#ended.signal.throwIfAborted();
      const id = randomUUID();
      this.#sent.set(id, { task, resolve, reject, missed: 0 });
      if (this.#events) this.#add(id, task);
    });
  }

  close(): Promise<void> {
    this.#end(new Error("the job has ended"));
    this.#closing ??= this.connection.closeAfter(async () => {
      if (!this.#events) return;
      await Promise.all([this.#events.close(), this.#queue.obliterate({ force: true })]);
      await this.connection.del(LEASE_KEY, REFUSALS_KEY);
    });
    return this.#closing;
  }

  /** Adding an id that the server has does nothing. */
  #add(id: string, task: Task): void {
    this.#queue.add(task.job, task, { jobId: id }).catch((error) => isRefusal(error) && this.#end(error));
  }

  #take(id: string, event: string): Sent | undefined {
    const sent = this.#sent.get(id);
    this.#sent.delete(id);
    this.#lastEvent = event;
    this.#idleRounds = 0;
    return sent;
  }

  #end(error: unknown): void {
    this.#ended.abort(this.connection.explain(error));
    for (const { reject } of this.#sent.values()) reject(this.#ended.signal.reason);
    this.#sent.clear();
  }

  async #keepWatch(): Promise<void> {
    await this.#takeLease();
    // What a killed build left.
    await this.#queue.obliterate({ force: true });
    this.#ended.signal.throwIfAborted();
    this.#events = new QueueEvents(this.#queue.name, { connection: this.connection, prefix: PREFIX, lastEventId: "0" })
      .on("completed", ({ jobId, returnvalue }, event) => this.#take(jobId, event)?.resolve(returnvalue as never))
      .on("failed", ({ jobId, failedReason }, event) => this.#take(jobId, event)?.reject(new Error(failedReason)))
      .on("error", () => {});
    for (const [id, { task }] of this.#sent) this.#add(id, task);
    for (;;) {
      await sleep(ROUND_MS, undefined, { signal: this.#ended.signal });
      await this.#round();
    }
  }

  async #takeLease(): Promise<void> {
    const mine = JSON.stringify(this.#lease);
    for (let told = false; !(await this.connection.set(LEASE_KEY, mine, "PX", LEASE_MS, "NX")); told = true) {
      const { owner }: Lease = JSON.parse((await this.connection.get(LEASE_KEY)) ?? mine);
      // We hold that file's lock, so the build that left this lease is dead.
      if (owner === this.#lease.owner) return this.#renewLease();
      if (!told) this.warn(`The queue is busy with ${owner}. Waiting for that build to end.`);
      await sleep(ROUND_MS, undefined, { signal: this.#ended.signal });
    }
  }

  async #renewLease(): Promise<void> {
    await this.connection.set(LEASE_KEY, JSON.stringify(this.#lease), "PX", LEASE_MS);
  }

  async #round(): Promise<void> {
    const { connection, warn } = this;
    const expected = [...this.#sent.keys()];
    const [held, refusals] = await Promise.all([
      this.#queue.getRanges(["waiting", "active"], 0, -1).then((ids) => new Set(ids)),
      connection.lpop(REFUSALS_KEY, MOST_TASKS),
      connection.xtrim(this.#queue.toKey("events"), "MINID", this.#lastEvent),
      this.#renewLease(),
    ]);
    for (const id of expected) {
      const sent = this.#sent.get(id);
      if (!sent) continue;
      // Missing once, it may be done, with its result on the way.
      sent.missed = held.has(id) ? 0 : sent.missed + 1;
      if (sent.missed > 1) this.#add(id, sent.task);
    }
    for (const refusal of refusals ?? []) warn(refusal);
    if (expected.length > 0 && ++this.#idleRounds === QUIET_ROUNDS && (await this.#queue.getActiveCount()) === 0) {
      warn(`No worker is on the queue at ${connection.address.name}. Start \`relatum worker\` for it.`);
    }
  }
}
