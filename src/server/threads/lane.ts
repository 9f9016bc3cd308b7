import type { MessagePort } from "node:worker_threads";
import { Piscina } from "piscina";
import { RelatumError } from "../../core/errors.js";
import { packageFile } from "../../core/package.js";
import type { Group, Reply, Served, Task, Tasks } from "./worker.js";

export interface LaneSettings {
  /** What it does, for messages: "questions". */
  readonly work: string;
  readonly threads: number;
  /** How many of those stay when there is nothing to do. */
  readonly warm?: number;
  /** How many tasks may be under way or waiting. */
  readonly queue: number;
  /** A task that takes longer is stopped. Only for tasks that can be: no models, and no writing. */
  readonly mostSeconds?: number;
  /** Under a limit V8 also collects sooner, which keeps the memory of a busy thread flat. */
  readonly heapMegabytes?: number;
}

/** JSON text that stands for a `Value`. */
export type Json<Value> = string & { readonly value?: Value };

export function parsed<Value>(json: Json<Value>): Value {
  return JSON.parse(json);
}

type RequestOf<Run> = Run extends (request: infer Request, context: never) => unknown ? Request : never;
type ResultOf<Run> = Run extends (...given: never[]) => infer Result ? Awaited<Result> : never;

const IDLE_MS = 60_000;
/** A third of the usual, since there are a dozen threads. */
const YOUNG_MEGABYTES = 16;

/** Threads and a queue for one kind of work, so that it never waits for another kind. They start when first needed. */
export class Lane<Name extends Group> {
  readonly #underWay = new Set<Promise<unknown>>();
  #pool: Piscina<Task, Reply> | undefined;
  #held: Promise<unknown> = Promise.resolve();
  #closing = false;

  constructor(
    private readonly group: Name,
    private readonly served: Served,
    readonly settings: LaneSettings,
  ) {}

  get isIdle(): boolean {
    return this.#underWay.size === 0;
  }

  /** New tasks wait until that work has ended, however it ends. */
  holdUntil(work: Promise<unknown>): void {
    this.#held = Promise.allSettled([work]);
  }

  /** Throws if there is no room for another task. */
  checkRoom(): void {
    if (this.#closing || this.#underWay.size >= this.settings.queue) throw busy(this.settings.work);
  }

  async run<TaskName extends keyof Tasks<Name> & string>(
    name: TaskName,
    request: RequestOf<Tasks<Name>[TaskName]>,
    port?: MessagePort,
  ): Promise<Json<ResultOf<Tasks<Name>[TaskName]>>> {
    this.checkRoom();
    const { mostSeconds } = this.settings;
    const late = mostSeconds === undefined ? undefined : new AbortController();
    const timer = late && setTimeout(() => late.abort(), 1000 * (mostSeconds as number));
    const replying = this.#held.then(() => {
      // Only the lanes that finish their tasks may start a thread after `close`.
      if (this.#closing && late) throw busy(this.settings.work);
      this.#pool ??= this.#start();
      const task = { group: this.group, name, request, context: { ...this.served, port } };
      return this.#pool.run(task, { signal: late?.signal, transferList: port && [port] });
    });
    this.#underWay.add(replying);
    try {
      const reply = await replying;
      if ("json" in reply) return reply.json;
      throw new RelatumError(reply.failure.code, reply.failure.message, reply.failure);
    } catch (error) {
      if (error instanceof RelatumError) throw error;
      if (this.#closing) throw busy(this.settings.work);
      if (!late?.signal.aborted) throw error;
      const remedy = "Narrow it with a filter, or ask it with the relatum command, which has no limit.";
      throw new RelatumError("too-slow", `There was no answer within ${mostSeconds} seconds.`, { remedy });
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(replying);
    }
  }

  #start(): Piscina<Task, Reply> {
    return new Piscina({
      // A thread cannot load TypeScript. This is the built file, whether we run from src or from dist.
      filename: packageFile("dist/server/threads/worker.js").href,
      minThreads: this.settings.warm ?? 0,
      maxThreads: this.settings.threads,
      idleTimeout: IDLE_MS,
      resourceLimits: {
        maxOldGenerationSizeMb: this.settings.heapMegabytes,
        maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
      },
      // A thread that waits on an atomic runs no timers.
      atomics: "disabled",
      execArgv: [],
      recordTiming: false,
    });
  }

  async close(): Promise<void> {
    this.#closing = true;
    // Ending a thread in the middle of inference aborts the process, and a change that was accepted should be made.
    if (this.settings.mostSeconds === undefined) await Promise.allSettled(this.#underWay);
    await this.#pool?.destroy();
  }
}

export function busy(work: string): RelatumError {
  return new RelatumError("busy", `The server cannot take more ${work} just now.`, {
    remedy: "Send it again in a moment, and fewer at once.",
  });
}
