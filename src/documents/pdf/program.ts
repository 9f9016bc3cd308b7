// The process that reads PDFs: bytes in, a `Reply` out.

import { isMainThread, Worker, workerData } from "node:worker_threads";
import { PDF_LIMITS, type Reply } from "./messages.js";

const MB = 2 ** 20;

/** The megabytes allowed, and the processor second at which the present page began. */
const budget: Int32Array = isMainThread ? new Int32Array(new SharedArrayBuffer(8)) : workerData;

function secondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function serve(): void {
  const library = import("./text.js");
  const startPage = () => Atomics.store(budget, 1, secondsUsed());
  budget[0] = PDF_LIMITS.memoryMb;
  new Worker(new URL(import.meta.url), { workerData: budget }).unref();
  // Ctrl-C is for the parent to handle; an end by signal would be taken for a fault of the file.
  process.on("SIGINT", () => {});
  process.on("disconnect", () => process.exit());
  process.on("message", async (bytes: Uint8Array) => {
    const { pdfText } = await library;
    // The bytes are copied on their way in, and again for the library.
    Atomics.store(budget, 0, PDF_LIMITS.memoryMb + (3 * bytes.length) / MB);
    startPage();
    const outcome = await pdfText(new Uint8Array(bytes), startPage).then(
      (text) => ({ text }),
      ({ name, message }) => ({ error: { name, message } }),
    );
    process.send?.({ ...outcome, swollen: process.memoryUsage.rss() > (PDF_LIMITS.memoryMb * MB) / 2 } satisfies Reply);
  });
}

/** On a thread of its own, since the main one may never yield. */
function watch(): void {
  setInterval(() => {
    const tooLarge = process.memoryUsage.rss() > Atomics.load(budget, 0) * MB;
    const tooSlow = secondsUsed() - Atomics.load(budget, 1) > PDF_LIMITS.pageSeconds;
    if (tooLarge || tooSlow) process.kill(process.pid, "SIGKILL");
  }, 25);
}

if (isMainThread) serve();
else watch();
