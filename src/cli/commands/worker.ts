import type { Command } from "commander";
import { wholeNumber } from "../options.js";
import { counted, note } from "../output.js";

export function register(program: Command): void {
  program
    .command("worker")
    .description("analyse documents for `build --queue`, until it is stopped")
    .requiredOption("--queue <url>", "a Valkey or Redis server: redis://HOST:PORT, or rediss:// for TLS")
    .option("--workers <n>", "cores to use (default: all)", wholeNumber(1))
    .action(run);
}

async function run({ queue, workers }: { queue: string; workers?: number }): Promise<void> {
  const { interruptible } = await import("../interrupt.js");
  const { runWorker } = await import("../../pipeline/work.js");
  let done = 0;
  await interruptible(async ({ signal }) => {
    await runWorker(queue, {
      workers,
      signal,
      onReady: (server) => note(`Working for the queue at ${server}. Ctrl-C stops this worker.`),
      onWarning: (warning) => note(`warning: ${warning}`),
      onProgress({ documents }) {
        done = documents;
      },
    });
    note(`Stopped after ${counted(done, "document")}.`);
  });
}
