import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Tree = Record<string, string | Uint8Array>;

/** A folder with these files, removed when the test ends. */
export function scratch(files: Tree = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "relatum-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeTree(folder, files);
  return folder;
}

export function writeTree(folder: string, files: Tree): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function jsonLines(...records: object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** The example corpus over and over, with distinct ids, as JSON Lines: enough to need several batches. */
export function manyExamples(copies: number): string {
  const examples = readFileSync(new URL("../../examples/news.jsonl", import.meta.url), "utf8");
  return Array.from({ length: copies }, (_, copy) => examples.replaceAll('"id": "', `"id": "${copy}-`)).join("");
}
