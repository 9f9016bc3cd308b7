import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { build, openNetwork } from "../../src/index.js";
import { relatum, start } from "../support/command.js";
import { jsonLines, manyExamples, scratch, writeTree } from "../support/scratch.js";

const A = "Google bought YouTube.";
const B = "Microsoft bought Skype.";
const C = "Tony Blair visited Paris.";

function contents(folder: string, file = "net.db") {
  const network = openNetwork(join(folder, file));
  try {
    return {
      ids: [...network.documents()].map(({ id }) => id),
      entities: [...network.entities()],
      instances: [...network.instances()],
      edges: [...network.edges()],
    };
  } finally {
    network.close();
  }
}

const buildIn = (cwd: string, ...args: string[]) => relatum(["build", "-o", "net.db", ...args], { cwd });

it("builds the examples, and each command that it suggests works", async () => {
  const cwd = scratch();
  const { stdout, stderr, status } = await buildIn(cwd, resolve("examples"));
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
  expect(readdirSync(cwd)).toEqual(["net.db"]);
  expect(contents(cwd).edges.length).toBeGreaterThan(80);
  const hints = stderr.split("\n").filter((line) => line.startsWith("  relatum "));
  expect(hints.length).toBeGreaterThan(2);
  // The server runs until it is stopped.
  for (const hint of hints.filter((line) => !line.includes(" serve "))) {
    const words = [...hint.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
    expect(await relatum(words.slice(1), { cwd }), hint).toMatchObject({ status: 0 });
  }
});

describe("an update", () => {
  it("equals a fresh build, and a second one changes nothing", async () => {
    const cwd = scratch({ "in/a.txt": A, "in/b.txt": B, "in/same.txt": A });
    await buildIn(cwd, "in");
    writeTree(cwd, { "in/a.txt": "Google did not buy YouTube.", "in/c.txt": C });
    rmSync(join(cwd, "in/b.txt"));
    expect((await buildIn(cwd, "in", "--prune")).stderr).toContain(
      "1 document added, 1 replaced, 1 unchanged, 1 pruned",
    );
    await relatum(["build", "in", "-o", "fresh.db"], { cwd });
    expect(contents(cwd)).toEqual(contents(cwd, "fresh.db"));
    expect((await buildIn(cwd, "in", "--prune")).stderr).toContain("3 documents unchanged in");
  });

  it("knows its files from any folder, and passes over its own output", async () => {
    const cwd = scratch({ "in/a.txt": A });
    await buildIn(cwd, ".");
    const { stderr } = await relatum(["build", "..", "-o", "../net.db"], { cwd: join(cwd, "in") });
    expect(stderr).toMatch(/^1 document unchanged/);
    expect(contents(cwd).ids).toEqual(["in/a.txt"]);
  });

  it("prunes nothing that was only unread", async () => {
    const records = jsonLines({ id: "a", text: A }, { id: "b", text: B });
    const cwd = scratch({ "x.jsonl": records, "usb/c.txt": C, "other.txt": C });
    await buildIn(cwd, ".");
    await relatum(["build", "-", "-o", "net.db"], { cwd, stdin: jsonLines({ id: "piped", text: A }) });
    writeTree(cwd, { "x.jsonl": records.slice(0, -9) });
    rmSync(join(cwd, "usb"), { recursive: true });
    expect(await buildIn(cwd, "x.jsonl", "usb", "-", "--prune")).toMatchObject({ status: 3 });
    expect(contents(cwd).ids).toEqual(["a", "b", "other.txt", "piped", "usb/c.txt"]);
  });

  it("lets another file take an id only when pruning", async () => {
    const cwd = scratch({ "old.jsonl": jsonLines({ id: "a", text: A }) });
    await buildIn(cwd, "old.jsonl");
    renameSync(join(cwd, "old.jsonl"), join(cwd, "new.jsonl"));
    writeTree(cwd, { "new.jsonl": jsonLines({ id: "a", text: B }, { id: "c", text: C }) });
    expect(await buildIn(cwd, "new.jsonl")).toMatchObject({ status: 3, stderr: expect.stringContaining("old.jsonl") });
    expect(contents(cwd).instances[0].sentence.text).toBe(A);
    expect(await buildIn(cwd, "new.jsonl", "--prune")).toMatchObject({ status: 0 });
    expect(contents(cwd).instances.map(({ sentence }) => sentence.text)).toEqual([B, C]);
  });

  it("keeps one piped text when another comes", async () => {
    const cwd = scratch();
    for (const stdin of [A, B, A]) await relatum(["build", "-", "-o", "net.db"], { cwd, stdin });
    expect(contents(cwd).ids).toHaveLength(2);
  });

  it("remembers a gazetteer and aliases", async () => {
    const cwd = scratch({
      "in/a.txt": "Google bought widgetco.",
      "in/b.txt": B,
      names: "widgetco,ORG",
      aliases: "Alphabet,Google",
    });
    await buildIn(cwd, "in");
    const { stderr } = await buildIn(cwd, "in", "--gazetteer", "names", "--aliases", "aliases");
    expect(stderr).toContain("1 document replaced, 1 unchanged");
    expect((await buildIn(cwd, "in")).stderr).toContain("2 documents unchanged");
    expect(contents(cwd).entities.map(({ name }) => name)).toEqual(expect.arrayContaining(["widgetco", "Alphabet"]));
  });
});

it("does not depend on the workers or the order of documents", async () => {
  const lines = manyExamples(28);
  const cwd = scratch({ "a.jsonl": lines, "b.jsonl": lines.split("\n").reverse().join("\n") });
  await buildIn(cwd, "a.jsonl", "--workers", "1");
  await relatum(["build", "b.jsonl", "-o", "other.db", "--workers", "2"], { cwd });
  expect(contents(cwd, "other.db")).toEqual(contents(cwd));
});

it("commits while its input is still open, and goes on after a kill", async () => {
  const cwd = scratch();
  const first = jsonLines({ id: "a", text: A });
  const child = start(["build", "-", "-o", "net.db"], cwd);
  child.stdin.write(first);
  await vi.waitFor(
    () => {
      // Opening it earlier could take the writer's lock first.
      expect(existsSync(join(cwd, "net.db-wal"))).toBe(true);
      expect(contents(cwd).ids).toEqual(["a"]);
    },
    { timeout: 30_000, interval: 200 },
  );
  child.kill("SIGKILL");
  await once(child, "close");
  const { stderr } = await relatum(["build", "-", "-o", "net.db"], { cwd, stdin: first + jsonLines({ text: B }) });
  expect(stderr).toContain("1 document added, 1 unchanged");
  expect(contents(cwd).edges).toHaveLength(2);
});

it("refuses an output that is not ours, untouched", async () => {
  const cwd = scratch({ "a.txt": A, "net.db": "my notes" });
  expect(await buildIn(cwd, "a.txt")).toMatchObject({ status: 1, stderr: expect.stringContaining("net.db") });
  expect(readFileSync(join(cwd, "net.db"), "utf8")).toBe("my notes");
  expect(readdirSync(cwd)).toEqual(["a.txt", "net.db"]);
});

it("leaves no file when nothing could be read", async () => {
  const cwd = scratch();
  expect(await buildIn(cwd, "gone.txt")).toMatchObject({ status: 1 });
  expect(readdirSync(cwd)).toEqual([]);
});

it("builds from documents in the library, and takes a named default for no change", async () => {
  const file = join(scratch(), "net.db");
  const documents = [
    { id: "a", text: A },
    { id: "a", text: B },
  ];
  expect(await build(documents, file)).toEqual({ added: 1, replaced: 0, unchanged: 0, pruned: 0, problems: 1 });
  expect(await build(documents[0], file, { method: "default" })).toMatchObject({ unchanged: 1 });
  await expect(build(documents, file, { method: "exemplar" })).rejects.toMatchObject({ code: "network-mismatch" });
});

it("throws the cause from the library when nothing was read and nobody is told", async () => {
  const file = join(scratch(), "net.db");
  await expect(build(A, file)).rejects.toMatchObject({ code: "input-missing" });
  expect(await build(A, file, { onProblem() {} })).toMatchObject({ problems: 1 });
});
