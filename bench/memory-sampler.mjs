// A thread that watches the memory of a command and all of its worker processes, while process.ts waits for them.

import { readFileSync } from "node:fs";
import { workerData } from "node:worker_threads";

/** The kilobytes that the descendants of a process have resident. Pages that they share count for each. */
function below(pid) {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + own(child) + below(child), 0);
  } catch {
    // It has just ended.
    return 0;
  }
}

function own(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  // The compiler that runs the benchmark is a child of it too.
  return status.startsWith("Name:\tesbuild") ? 0 : Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0);
}

setInterval(() => {
  workerData[0] = Math.max(workerData[0], below(process.pid));
}, 100);
