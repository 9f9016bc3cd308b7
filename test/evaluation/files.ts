import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "relatum-evaluation-"));
afterAll(() => rmSync(folder, { recursive: true }));
let count = 0;

export function fileOfBytes(bytes: string | Uint8Array): string {
  const path = join(folder, `file-${count++}`);
  writeFileSync(path, bytes);
  return path;
}

/** A string is a line as it stands, an array is columns between tabs, and an object is JSON. */
export function file(...lines: (string | object)[]): string {
  const texts = lines.map((line) => {
    if (typeof line === "string") return line;
    return Array.isArray(line) ? line.join("\t") : JSON.stringify(line);
  });
  return fileOfBytes(`${texts.join("\n")}\n`);
}

export function spanOf(text: string, words: string) {
  const start = text.indexOf(words);
  if (start < 0) throw new Error(`"${words}" is not in "${text}"`);
  return { start, end: start + words.length };
}

/** A row of the pairs task. */
export function pair(id: string, text: string, entities: string[], trigger?: string, more: object = {}) {
  const span = trigger ? spanOf(text, trigger) : null;
  return { id, text, entities: entities.map((name) => spanOf(text, name)), trigger: span, allowed: [], ...more };
}

/** An instance as `extract` prints it. Arguments are written "role:words". */
export function instance(row: { id: string; text: string }, triggers: string, slots: (string | object)[], more = {}) {
  return {
    document: row.id,
    predicate: { triggers: triggers.split(" ").map((word) => spanOf(row.text, word)) },
    arguments: slots.map((slot) => {
      if (typeof slot !== "string") return slot;
      const [role, words] = slot.split(":");
      return { role, ...spanOf(row.text, words) };
    }),
    ...more,
  };
}
