import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import { openNetwork } from "../../src/network/index.js";
import { MAIN } from "../support/command.js";
import { kill } from "../support/redis.js";

export const SABOTAGED = {
  NODE_OPTIONS: `--max-old-space-size=150 --require "${fileURLToPath(new URL("saboteur.cjs", import.meta.url))}"`,
};

/** A running command, which is killed when the test ends. `through` is a program that starts it. */
export function launch(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}, through: string[] = []) {
  const [program, ...words] = [...through, process.execPath, MAIN, ...args];
  const child = spawn(program, words, { cwd, env: { ...process.env, ...env }, stdio: ["pipe", "ignore", "pipe"] });
  onTestFinished(() => kill(child));
  child.stdin.on("error", () => {});
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  return {
    child,
    ended: once(child, "close").then(([status, signal]) => ({ status, signal, stderr })),
    says: (words: string) => until(() => expect(stderr).toContain(words)),
  };
}

export function until(check: () => unknown): Promise<unknown> {
  return vi.waitFor(check, { timeout: 45_000, interval: 100 });
}

export function contents(cwd: string, file = "net.db") {
  const network = openNetwork(join(cwd, file));
  try {
    return {
      ids: [...network.documents()].map(({ id }) => id),
      failures: network.failures(),
      entities: [...network.entities()],
      instances: [...network.instances()],
      edges: [...network.edges()],
    };
  } finally {
    network.close();
  }
}

/** Waits until a running build has committed this many documents. */
export function committed(cwd: string, count: number): Promise<unknown> {
  return until(() => {
    // Opening it earlier could take the writer's lock first.
    expect(existsSync(join(cwd, "net.db-wal"))).toBe(true);
    expect(contents(cwd).ids.length).toBeGreaterThanOrEqual(count);
  });
}
