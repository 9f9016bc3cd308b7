import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { stopwatch } from "./clock.js";

export type CommandLine = readonly [program: string, ...string[]];

const scratch = mkdtempSync(join(tmpdir(), "relatum-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
let files = 0;

/** A new path that is deleted when the benchmark ends. */
export function scratchFile(extension: string): string {
  return join(scratch, `${files++}.${extension}`);
}

export function projectPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** The built command, as users run it. */
export function relatum(...words: string[]): CommandLine {
  return [process.execPath, projectPath("dist/cli/main.js"), ...words];
}

export function withNodeFlags([node, ...words]: CommandLine, ...flags: string[]): CommandLine {
  return [node, ...flags, ...words];
}

/** The library's options as the command takes them. */
export function flagsOf(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
}

/** Extra certificates can triple the time of `node -e 0`, which would flatter every ratio to it. */
export const ENVIRONMENT = { ...process.env, OMP_NUM_THREADS: "1", NODE_EXTRA_CA_CERTS: undefined };

/** Runs a command to its end, and returns the file that holds its output. */
export function run([program, ...words]: CommandLine): string {
  const output = scratchFile("out");
  const descriptor = openSync(output, "w");
  const { error, status, stderr } = spawnSync(program, words, {
    stdio: ["ignore", descriptor, "pipe"],
    env: ENVIRONMENT,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  closeSync(descriptor);
  if (error) throw new Error(`Could not run ${program}; is it installed? (${error.message})`);
  if (status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${stderr.trim().slice(-600)}`);
  return output;
}

export interface Usage {
  readonly seconds: number;
  /** Peak resident memory, of the command and its worker processes together. */
  readonly megabytes: number;
  readonly output: string;
}

/** GNU time gives the peak of the largest process alone, so the sum is sampled too. In kilobytes. */
const sampled = new Int32Array(new SharedArrayBuffer(4));
let sampler: Worker | undefined;

/** Runs a command on that many cores, under GNU time. */
export function measure(command: CommandLine, cores: number): Usage {
  const report = scratchFile("time");
  const pinned: CommandLine = ["taskset", "-c", lastCores(cores), "time", "-f", "%M", "-o", report, ...command];
  sampler ??= new Worker(projectPath("bench/memory-sampler.mjs"), { workerData: sampled, execArgv: [] });
  sampler.unref();
  sampled[0] = 0;
  const elapsed = stopwatch();
  const output = run(pinned);
  const seconds = elapsed();
  return { seconds, megabytes: Math.max(Number(readFileSync(report, "utf8")), sampled[0]) / 1024, output };
}

/** Keeps this process, and those that it starts, on one core for as long as the work takes. */
export async function onOneCore<T>(work: () => Promise<T>): Promise<T> {
  const pin = (cores: string) => execFileSync("taskset", ["-a", "-c", "-p", cores, String(process.pid)]);
  const all = allowedCores().join(",");
  pin(lastCores(1));
  try {
    return await work();
  } finally {
    pin(all);
  }
}

function lastCores(count: number): string {
  const cores = allowedCores();
  if (cores.length < count) throw new Error(`This needs ${count} cores, and there are ${cores.length}.`);
  return cores.slice(-count).join(",");
}

/** In a container they need not start at 0. */
function allowedCores(): number[] {
  const mask = BigInt(
    `0x${execFileSync("taskset", ["-p", String(process.pid)], { encoding: "utf8" })
      .trim()
      .split(" ")
      .at(-1)}`,
  );
  return [...mask.toString(2)].reverse().flatMap((bit, core) => (bit === "1" ? [core] : []));
}
