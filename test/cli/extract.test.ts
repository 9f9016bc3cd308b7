import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import type { Instance } from "../../src/core/instance.js";
import { relatum, start } from "../support/command.js";
import { jsonLines, manyExamples, scratch } from "../support/scratch.js";

const SENTENCE = "Google bought YouTube.";
const instances = (stdout: string): Instance[] =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

it.each([
  ["--text", ["--text", SENTENCE], undefined],
  ["piped text", [], SENTENCE],
  ["piped, gzipped JSON Lines", ["-"], gzipSync(jsonLines({ text: SENTENCE }))],
])("reads %s, and prints JSON Lines in a pipe", async (_, args, stdin) => {
  const { stdout, stderr, status } = await relatum(["extract", ...args], { stdin });
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  expect(instances(stdout)).toMatchObject([{ predicate: { lemma: "buy" }, sentence: { text: SENTENCE } }]);
});

it("prints a table that shows a denial", async () => {
  const ended = await relatum(["extract", "--format", "table", "--text", "Google did not buy YouTube."]);
  expect(ended).toEqual({ stdout: expect.stringMatching(/Google +not buy +YouTube +negated/), stderr: "", status: 0 });
});

it("prints CoNLL-U", async () => {
  const { stdout } = await relatum(["parse"], { stdin: jsonLines({ id: "a", text: "Tony Blair visited\nParis." }) });
  const lines = stdout.split("\n");
  expect(lines.slice(0, 3)).toEqual(["# newdoc id = a", "# sent_id = a-1", "# text = Tony Blair visited Paris."]);
  expect(lines[6]).toBe("4\tParis\tParis\tPROPN\tNNP\t_\t3\tobj\t_\tChunk=B-NP|NER=B-LOC|SpaceAfter=No");
  expect(lines.slice(8)).toEqual(["", ""]);
});

it("gives the same output on any number of workers", async () => {
  const cwd = scratch({ "many.jsonl": manyExamples(28) });
  const one = await relatum(["extract", "many.jsonl", "--workers", "1"], { cwd });
  expect(instances(one.stdout).length).toBeGreaterThan(1000);
  expect(await relatum(["extract", "many.jsonl", "--workers", "3"], { cwd })).toEqual(one);
});

it("names bad input, goes on, and exits with 3", async () => {
  const cwd = scratch({ "a.jsonl": `{"text": \n${jsonLines({ text: SENTENCE })}` });
  const { stdout, stderr, status } = await relatum(["extract", "gone.txt", "a.jsonl"], { cwd });
  expect(status).toBe(3);
  expect(stderr).toMatch(/gone\.txt: no such file[\s\S]*a\.jsonl, line 1: broken JSON/);
  expect(instances(stdout)).toMatchObject([{ document: "a.jsonl:2" }]);
});

it.each([
  [["extract", "--workers", "0"], 2],
  [["extract", "--min-confidence", "80"], 2],
  [["extract", "--encoding", "utf-9"], 2],
  [["extract", "a.txt", "--text", "x"], 2],
  [["build", "a.txt"], 2],
  [["nonsense"], 2],
  [["extract", "gone.txt"], 1],
])("%j exits with %i and no stack trace", async (args, expected) => {
  const { stdout, stderr, status } = await relatum(args, { cwd: scratch() });
  expect({ stdout, status }).toEqual({ stdout: "", status: expected });
  expect(stderr).toMatch(/^error: /);
  expect(stderr).not.toContain("    at ");
});

it("stops quietly when its reader does", async () => {
  const child = start(["extract", "many.jsonl", "--workers", "2"], scratch({ "many.jsonl": manyExamples(40) }));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
});

it("prints the package's version", async () => {
  expect((await relatum(["--version"])).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});
