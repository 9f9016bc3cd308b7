// What the benchmarks of faults and queues share: running commands, and comparing the networks that they make.

import { type ChildProcess, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { DatabaseSync } from "@photostructure/sqlite";
import { openNetwork } from "../src/index.js";
import { relatum } from "./process.js";

export function launch(...words: string[]): ChildProcess {
  const [program, ...rest] = relatum(...words);
  return spawn(program, rest, { stdio: "ignore" });
}

export async function succeeds(child: ChildProcess): Promise<void> {
  const [status, signal] = await once(child, "exit");
  if (status !== 0) throw new Error(`${child.spawnargs.join(" ")} ended with ${signal ?? status}.`);
}

/** A hash of everything that a network answers. It throws if SQLite finds the file or its search index unsound. */
export function digest(file: string): string {
  const network = openNetwork(file);
  const hash = createHash("sha256").update(JSON.stringify([network.stats(), network.failures(), network.relations()]));
  for (const stream of [network.documents(), network.instances(), network.entities(), network.edges()]) {
    for (const item of stream) hash.update(JSON.stringify(item));
  }
  network.close();
  const db = new DatabaseSync(file);
  const { integrity_check: verdict } = db.prepare("PRAGMA integrity_check").get();
  db.exec("INSERT INTO sentence_search (sentence_search, rank) VALUES ('integrity-check', 1)");
  db.close();
  if (verdict !== "ok") throw new Error(`${file} is damaged: ${verdict}`);
  return hash.digest("hex");
}
