import { setFlagsFromString } from "node:v8";

/** V8 lets the old heap grow to four times what is live before it collects. Twice keeps a long job's memory flat. */
export const LEAN_HEAP = "--heap-growing-percent=100";

let users = 0;

/** The setting holds for the whole process, so it lasts only as long as the work. */
export async function withLeanHeap<T>(work: () => Promise<T>): Promise<T> {
  if (users++ === 0) setFlagsFromString(LEAN_HEAP);
  try {
    return await work();
  } finally {
    if (--users === 0) setFlagsFromString("--heap-growing-percent=0");
  }
}
