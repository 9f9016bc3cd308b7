// Additions of documents, which run in the background and can be asked about.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { MessageChannel } from "node:worker_threads";
import { RelatumError } from "../core/errors.js";
import type { BuildSummary } from "../pipeline/build.js";
import type { Progress } from "../pipeline/options.js";
import { type Failure, failureOf } from "./failures.js";
import type { Addition, News } from "./threads/changes.js";
import { parsed } from "./threads/lane.js";
import type { Service } from "./threads/service.js";

export const JOB_STATES = ["waiting", "running", "done", "failed"] as const;

export interface Job {
  readonly id: string;
  state: (typeof JOB_STATES)[number];
  progress: Progress;
  /** The first of the files and documents that were left out; `summary.problems` counts them all. */
  readonly problems: Failure[];
  readonly warnings: string[];
  /** Once it is done. */
  summary?: BuildSummary;
  /** If it failed. */
  error?: Failure;
}

const KEPT_JOBS = 100;
const KEPT_MESSAGES = 100;

export class Jobs {
  #jobs: Job[] = [];

  constructor(private readonly service: Service) {}

  /** Throws if the queue is full. `ended` never rejects: the job says how it went. */
  start(addition: Addition): { job: Job; ended: Promise<void> } {
    this.service.changes.checkRoom();
    const job: Job = { id: randomUUID(), state: "waiting", progress: { documents: 0 }, problems: [], warnings: [] };
    this.#jobs = [job, ...this.#jobs.slice(0, KEPT_JOBS - 1)];
    return { job, ended: this.#run(job, addition) };
  }

  /** The latest first. */
  all(): readonly Job[] {
    return this.#jobs;
  }

  find(id: string): Job {
    const job = this.#jobs.find((each) => each.id === id);
    if (job) return job;
    const remedy = `The server remembers its last ${KEPT_JOBS} jobs, until it stops.`;
    throw new RelatumError("not-found", `There is no job "${id}".`, { remedy });
  }

  async #run(job: Job, addition: Addition): Promise<void> {
    const { port1: news, port2: far } = new MessageChannel();
    news.on("message", (item: News) => {
      if ("progress" in item) Object.assign(job, { state: "running", progress: item.progress });
      else if ("problem" in item && job.problems.length < KEPT_MESSAGES) job.problems.push(item.problem);
      else if ("warning" in item && job.warnings.length < KEPT_MESSAGES) job.warnings.push(item.warning);
    });
    // The result comes by another channel, and may overtake the last news.
    const allTold = once(news, "close");
    const { changes, trained } = this.service;
    try {
      const summary = parsed(await changes.run("add", { ...addition, trained }, far));
      await allTold;
      Object.assign(job, { state: "done", summary, progress: { documents: job.progress.documents, share: 1 } });
    } catch (error) {
      news.removeAllListeners("message").close();
      Object.assign(job, { state: "failed", error: failureOf(error, this.service.served.file) });
    }
  }
}
