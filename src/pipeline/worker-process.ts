// Workers are processes, because a thread that crashes, or that the system kills for its memory, takes the job with it.

import { type ChildProcess, fork } from "node:child_process";
import type { Socket } from "node:net";
import { hostname } from "node:os";
import { packageFile } from "../core/package.js";
import { LEAN_HEAP } from "./heap.js";
import type { Reply, Task } from "./jobs.js";

/** What the program of worker-main.ts sends for each task, in their order. */
export type Answer = { reply: Reply } | { error: string };

/** Characters of a worker's standard error: enough for V8's report of a crash. */
const KEPT_OUTPUT = 10_000;

interface Turn {
  readonly task: Task;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

/** Runs tasks in turn in a child process. If that dies, the task it was on fails, and a new one takes the rest. */
export class WorkerProcess {
  readonly #turns: Turn[] = [];
  #child?: ChildProcess;

  /** How many tasks it has yet to answer. */
  get load(): number {
    return this.#turns.length;
  }

  run(task: Task): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#turns.push({ task, resolve, reject });
      this.#send(task);
    });
  }

  close(): void {
    this.#child?.kill("SIGKILL");
    for (const { reject } of this.#turns.splice(0)) reject(new Error("the job has ended"));
  }

  #send(task: Task): void {
    this.#child ??= this.#start();
    // If it cannot be sent, "close" says why.
    this.#child.send?.(task, () => {});
    this.#holdWhileBusy();
  }

  #start(): ChildProcess {
    const child = fork(packageFile("dist/pipeline/worker-main.js"), {
      // The host program's other flags, such as --input-type, can stop a worker from starting.
      execArgv: [LEAN_HEAP, ...process.execArgv.filter((flag) => /^--max.old.space.size=/.test(flag))],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let lastWords = "";
    let hasAnswered = false;
    const hear = (text: unknown) => {
      lastWords = `${lastWords}${text}`.slice(-KEPT_OUTPUT);
    };
    child.stderr?.on("data", hear);
    child.on("error", hear);
    child.on("message", (answer: Answer) => {
      hasAnswered = true;
      const turn = this.#turns.shift();
      if ("reply" in answer) turn?.resolve(answer.reply);
      else turn?.reject(new Error(answer.error));
      this.#holdWhileBusy();
    });
    child.on("close", (status, signal) => {
      this.#child = undefined;
      const turn = this.#turns.shift();
      if (lastWords.includes("out of memory")) turn?.reject(new Error("it ran out of memory"));
      // A task cannot make a worker exit of its own accord, so no document is to blame.
      else if (!signal && !hasAnswered) turn?.resolve(cannotStart(lastWords));
      else turn?.reject(new Error(`it crashed its worker: ${signal ?? status}`));
      for (const { task } of this.#turns) this.#send(task);
    });
    return child;
  }

  /** A program that drops a stream of results half-read must still be able to end. */
  #holdWhileBusy(): void {
    const child = this.#child;
    for (const handle of [child, child?.channel, child?.stderr as Socket | undefined]) {
      if (this.load > 0) handle?.ref();
      else handle?.unref();
    }
  }
}

function cannotStart(output: string): Reply {
  const cause = /^\w*Error\b.*/m.exec(output)?.[0] ?? "it gave no reason";
  const message = `A worker process cannot start on ${hostname()} (${cause}).`;
  return { refusal: { code: "worker-unusable", message, remedy: "Install relatum again, or try --workers 1." } };
}
