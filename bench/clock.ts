import { readFileSync } from "node:fs";

/** Linux counts the time of other processes in hundredths of a second. */
const TICKS = 100;

let byProcessor = false;

/** For a busy machine, where the time on the wall says little. */
export function useProcessorTime(): void {
  byProcessor = true;
}

/** Times some work. Processor time is that of this process, the children that have ended, and a running server. */
export function stopwatch(server?: number): () => number {
  const now = byProcessor ? () => processorSeconds(server) : () => performance.now() / 1000;
  const start = now();
  return () => now() - start;
}

function processorSeconds(server?: number): number {
  const { user, system } = process.cpuUsage();
  const [, ofChildren] = ticksOf(process.pid);
  const [own, below] = server ? ticksOf(server) : [0, 0];
  return (user + system) / 1e6 + (ofChildren + own + below) / TICKS;
}

function ticksOf(pid: number): [own: number, ofChildren: number] {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
  return [fields[11] + fields[12], fields[13] + fields[14]];
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/** In seconds: the median of as many runs as fit the patience, and of at least `least`. */
export async function timed(work: () => unknown, { patience = 0.2, least = 1, server = 0 } = {}): Promise<number> {
  const times: number[] = [];
  for (const spent = stopwatch(server); times.length < least || (spent() < patience && times.length < 25); ) {
    const seconds = stopwatch(server);
    await work();
    times.push(seconds());
  }
  // Ticks are too coarse for one short run, but even out over many.
  return byProcessor ? times.reduce((sum, each) => sum + each) / times.length : median(times);
}
