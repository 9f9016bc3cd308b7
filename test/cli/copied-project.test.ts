import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";

it.each([
  ["the whole folder", ["in", "net.db"], (_: string) => "in"],
  ["the network alone", ["net.db"], (original: string) => join(original, "in")],
])("a copy of %s knows its documents", async (_, copied, input) => {
  const original = scratch({ "in/a.txt": "Google bought YouTube." });
  await relatum(["build", "in", "-o", "net.db"], { cwd: original });
  const cwd = scratch();
  for (const name of copied) cpSync(join(original, name), join(cwd, name), { recursive: true });
  await relatum(["build", input(original), "-o", "net.db"], { cwd });
  expect(JSON.parse((await relatum(["stats", "net.db", "--json"], { cwd })).stdout).documents).toBe(1);
});
