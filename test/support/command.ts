import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

// The built command, as users run it. `npm test` builds first.
export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export function start(args: readonly string[], cwd?: string): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [MAIN, ...args], { cwd });
}

export async function relatum(args: readonly string[], options: { cwd?: string; stdin?: string | Uint8Array } = {}) {
  const child = start(args, options.cwd);
  child.stdin.end(options.stdin);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status: status as number };
}
