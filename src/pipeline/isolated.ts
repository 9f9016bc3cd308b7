// The program of the child process that isolation.ts starts. It ends when its parent does.

import type { Answer } from "./isolation.js";
import runTask, { type Task } from "./jobs.js";

process.on("message", async (task: Task) => {
  const answer: Answer = await runTask(task).then(
    (reply) => ({ reply }),
    (error) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  process.send?.(answer);
});

// Ctrl-C reaches the whole group of processes, and must not look like a crash to the parent.
process.on("SIGINT", () => {});
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
