import { type ChildProcess, fork } from "node:child_process";
import type { Reply, Task } from "./jobs.js";

/** What the process of isolated.ts answers. */
export type Answer = { reply: Reply } | { error: string };

/** Runs tasks one at a time in a child process, which a task may crash without harm to any other. */
export class Isolation {
  #child?: ChildProcess;
  #previous: Promise<unknown> = Promise.resolve();
  #closed = false;

  run(task: Task): Promise<Reply> {
    const reply = this.#previous.then(() => this.#runNow(task));
    this.#previous = reply.catch(() => {});
    return reply;
  }

  close(): void {
    this.#closed = true;
    this.#child?.kill("SIGKILL");
  }

  #runNow(task: Task): Promise<Reply> {
    if (this.#closed) throw new Error("the job has ended");
    if (!this.#child?.connected) this.#child = start();
    const child = this.#child;
    return new Promise<Reply>((resolve, reject) => {
      let outOfMemory = false;
      child.stderr?.on("data", (text) => {
        outOfMemory ||= String(text).includes("out of memory");
      });
      child.on("message", (answer: Answer) =>
        "reply" in answer ? resolve(answer.reply) : reject(new Error(answer.error)),
      );
      child.on("error", reject);
      child.on("close", (status, signal) =>
        reject(new Error(outOfMemory ? "it ran out of memory" : `it crashed its worker: ${signal ?? status}`)),
      );
      // If the child dies while it reads the task, "close" says why.
      child.send(task, () => {});
    }).finally(() => {
      for (const event of ["message", "error", "close"]) child.removeAllListeners(event);
      child.stderr?.removeAllListeners("data");
    });
  }
}

function start(): ChildProcess {
  return fork(new URL("./isolated.js", import.meta.url), {
    // The host program's other flags, such as --input-type, can stop it from starting.
    execArgv: process.execArgv.filter((flag) => /^--max.old.space.size=/.test(flag)),
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
}
