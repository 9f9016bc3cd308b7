// The program of the child process that worker-process.ts starts. It ends when its parent does.

import { on } from "node:events";
import { compileLightly } from "./compiler.js";
import runTask, { type Task } from "./jobs.js";
import type { Answer } from "./worker-process.js";

// Ctrl-C reaches the whole group of processes, and must not look like a crash to the parent.
process.on("SIGINT", () => {});
// Any gentler end waits for the models, or aborts.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

compileLightly();

for await (const [task] of on(process, "message") as AsyncIterable<[Task]>) {
  const answer: Answer = await runTask(task).then(
    (reply) => ({ reply }),
    (error) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  // The parent blames a crash on the first task without an answer, so this one must be out before the next begins.
  await new Promise((sent) => process.send?.(answer, sent));
}
