import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { build } from "../../src/pipeline/build.js";
import { relatum } from "../support/command.js";
import { jsonLines, manyExamples, scratch, writeTree } from "../support/scratch.js";
import { committed, contents, launch, SABOTAGED } from "./support.js";

const A = { id: "a", text: "Google bought YouTube." };
const B = { id: "b", text: "Microsoft bought Skype." };
/** Enough text to start workers for, and quick to analyse. */
const BULK = jsonLines(...["x", "y"].map((id) => ({ id, text: `It rained.${" ".repeat(100_000)}` })));
const BUILD = ["build", "-o", "net.db"];

it("tells a second writer, and on Ctrl-C closes the file with what it has", async () => {
  const cwd = scratch({ "b.jsonl": jsonLines(B) });
  const first = launch([...BUILD, "-"], cwd);
  first.child.stdin.write(jsonLines(A));
  await committed(cwd, 1);
  expect(await launch([...BUILD, "b.jsonl"], cwd).ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Another process is using net.db"),
  });
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("same command") });
  expect(readdirSync(cwd)).toEqual(["b.jsonl", "net.db"]);
  expect(contents(cwd)).toMatchObject({ ids: ["a"], edges: [{ label: "buy" }] });
});

it("stops at the library's signal while its input is silent, and frees the file", async () => {
  const file = join(scratch(), "net.db");
  const stop = new AbortController();
  async function* silentAfterOne() {
    yield A;
    await new Promise(() => {});
  }
  const options = { signal: stop.signal, onProgress: () => stop.abort(new Error("enough")) };
  await expect(build(silentAfterOne(), file, options)).rejects.toThrow("enough");
  expect(await build([A, B], file)).toMatchObject({ added: 1, unchanged: 1 });
});

it.skipIf(process.platform === "win32")("says that the disk is full, keeps what it had, and goes on", async () => {
  const cwd = scratch({ "a.jsonl": jsonLines(A), "more.jsonl": manyExamples(3) });
  await build(join(cwd, "a.jsonl"), join(cwd, "net.db"));
  // A write past a limit on the size of files fails as one to a full disk does.
  const limit = ["bash", "-c", `ulimit -f ${statSync(join(cwd, "net.db")).size / 1024 + 8}; exec "$@"`, "-"];
  const command = [...BUILD, "more.jsonl", "--workers", "1"];
  const { status, stderr } = await launch(command, cwd, {}, limit).ended;
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^error: The disk .* is full.*\n.*\n$/),
  });
  expect(contents(cwd).ids).toContain("a");
  expect(await launch(command, cwd).ended).toMatchObject({ status: 0 });
  expect(contents(cwd).ids).toHaveLength(1 + 3 * 30);
});

it("blames no document when a worker cannot start", async () => {
  const cwd = scratch({ "in.jsonl": BULK, "broken.cjs": 'if (process.send) throw new Error("broken");' });
  const env = { NODE_OPTIONS: "--require ./broken.cjs" };
  const { status, stderr } = await launch([...BUILD, "in.jsonl", "--workers", "2"], cwd, env).ended;
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/cannot start .*Error: broken/) });
  expect(contents(cwd).failures).toEqual([]);
});

describe("a document that fails", () => {
  it("is listed with its cause until it is mended, pruned or removed", async () => {
    const bad = ["mended", "pruned", "removed"].map((id) => ({ id, text: "Acme thrôws things." }));
    const cwd = scratch({ "in.jsonl": jsonLines(A, ...bad, B) });
    const command = [...BUILD, "in.jsonl", "--workers", "1"];
    expect(await launch(command, cwd, SABOTAGED).ended).toMatchObject({ status: 3 });
    expect(contents(cwd).ids).toEqual(["a", "b"]);
    expect((await relatum(["stats", "net.db"], { cwd })).stdout).toMatch(/mended +in.jsonl +sabotaged/);
    await relatum(["remove", "net.db", "removed"], { cwd });
    expect(contents(cwd).failures.map(({ document }) => document)).toEqual(["mended", "pruned"]);
    writeTree(cwd, { "in.jsonl": jsonLines(A, { ...A, id: "mended" }, B) });
    expect(await launch([...command, "--prune"], cwd, SABOTAGED).ended).toMatchObject({ status: 0 });
    expect(contents(cwd)).toMatchObject({ ids: ["a", "b", "mended"], failures: [] });
  });

  it("may crash a worker or exhaust its memory, and its neighbours are not blamed", async () => {
    const fatal = jsonLines({ id: "hog", text: "Acme hôgs memory." }, { id: "killer", text: "Acme crâshes often." });
    const cwd = scratch({ "in.jsonl": BULK + jsonLines(A) + fatal + jsonLines(B) });
    expect(await launch([...BUILD, "in.jsonl", "--workers", "2"], cwd, SABOTAGED).ended).toMatchObject({ status: 3 });
    const { ids, failures } = contents(cwd);
    expect(failures).toEqual([
      { document: "hog", input: "in.jsonl", cause: "it ran out of memory" },
      { document: "killer", input: "in.jsonl", cause: "it crashed its worker: SIGKILL" },
    ]);
    expect(ids).toEqual(["a", "b", "x", "y"]);
  });

  it("may be too large for the heap, even with one worker", async () => {
    const giant = { id: "giant", text: `Acme hôgs memory.${" ".repeat(300_000)}It does.` };
    const cwd = scratch({ "in.jsonl": jsonLines(A, giant, B) });
    expect(await launch([...BUILD, "in.jsonl", "--workers", "1"], cwd, SABOTAGED).ended).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("--max-old-space-size"),
    });
    expect(contents(cwd)).toMatchObject({ ids: ["a", "b"], failures: [{ document: "giant" }] });
  });
});
