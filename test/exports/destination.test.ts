import {
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { writeFiles, writeStream } from "../../src/exports/destination.js";
import { type ExportFormat, exportNetwork } from "../../src/exports/index.js";
import { add, failure, newFile, open, story } from "../network/stories.js";
import { scratch } from "../support/scratch.js";
import { news } from "./networks.js";
import { exported, readText } from "./readers.js";

it("gives the same to a stream, a file and a gzipped file, and leaves the stream open", async () => {
  const file = news();
  const expected = readText(await exported(file, "csv"));
  const stream = new PassThrough();
  const received = text(stream);
  expect(await exportNetwork(file, "csv", stream)).toEqual({ files: [], edges: 6, undated: 0 });
  stream.end("more");
  expect(await received).toBe(`${expected}more`);

  const path = join(scratch(), "edges.csv.gz");
  await exportNetwork(file, "csv", path);
  expect(gunzipSync(readFileSync(path)).toString()).toBe(expected);
});

it("does not depend on the order in which documents were added", async () => {
  const stories = ["Acme", "Brio", "Cello"].map((name) => story(name, [[name, "merge", "Zenith", { mutual: true }]]));
  const [first, second] = [stories, stories.toReversed()].map((each) => add(newFile(), ...each));
  expect(readText(await exported(first, "graphml"))).toBe(readText(await exported(second, "graphml")));
});

it("makes no more than a slow reader has taken", async () => {
  let made = 0;
  function* endless() {
    for (;;) yield `${made++}`.padEnd(1000);
  }
  const stalled = new Writable({ write() {} });
  const writing = writeStream(endless(), stalled, { network: news() });
  await setTimeout(50);
  expect(made).toBeLessThan(200);
  stalled.destroy(new Error("gone"));
  await expect(writing).rejects.toThrow("gone");
});

it("survives garbage collection between the rows that it reads", async () => {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const edges = open(news()).edges();
  edges.next();
  collect();
  await setTimeout(10);
  expect([...edges]).toHaveLength(5);
});

it("leaves every file as it was if one of them fails half-way", async () => {
  const folder = scratch({ first: "old", second: "old" });
  function* failing() {
    yield "x".repeat(200_000);
    throw new Error("half-way");
  }
  const files: [string, Iterable<string>][] = [
    [join(folder, "first"), ["new"]],
    [join(folder, "second"), failing()],
  ];
  await expect(writeFiles(files, { network: news() })).rejects.toThrow("half-way");
  expect(readdirSync(folder).map((name) => readText(join(folder, name)))).toEqual(["old", "old"]);
});

it("leaves the old file after a wrong filter or an abort", async () => {
  const file = news();
  const folder = scratch({ "out.csv": "old" });
  const path = join(folder, "out.csv");
  await expect(exportNetwork(file, "csv", path, { entity: "Nobody" })).rejects.toEqual(failure("not-found"));
  await expect(exportNetwork(file, "csv", path, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  expect(readdirSync(folder)).toEqual(["out.csv"]);
  expect(readText(path)).toBe("old");
});

it("never writes over the network by any of its names, its side files, or another network", async () => {
  const [file, other] = [news(), news()];
  const folder = scratch();
  symlinkSync(file, join(folder, "nodes.csv"));
  linkSync(file, join(folder, "hard"));
  const before = [file, other].map((each) => readFileSync(each));
  for (const path of [file, join(folder, "nodes.csv"), join(folder, "hard"), `${file}-wal`, `${file}-lock`, other]) {
    await expect(exportNetwork(file, "csv", path)).rejects.toEqual(failure("output-unwritable"));
  }
  for (const path of [file, folder, `${file}-wal`]) {
    await expect(exportNetwork(file, "neo4j", path)).rejects.toEqual(failure("output-unwritable"));
  }
  expect([file, other].map((each) => readFileSync(each))).toEqual(before);
  expect(readdirSync(dirname(file))).toEqual([basename(file)]);
});

it("replaces a file through a link, and keeps its permissions", async () => {
  const folder = scratch();
  const [real, link] = ["real.csv", "link.csv"].map((name) => join(folder, name));
  writeFileSync(real, "old", { mode: 0o600 });
  symlinkSync(real, link);
  await exportNetwork(news(), "csv", link);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readText(real)).toMatch(/^subject,label,object,/);
  expect(statSync(real).mode & 0o777).toBe(0o600);
});

it("keeps the other files of a folder", async () => {
  const folder = scratch({ "notes.txt": "mine", "nodes.csv": "old" });
  await exportNetwork(news(), "neo4j", folder);
  expect(readdirSync(folder)).toEqual(["nodes.csv", "notes.txt", "relationships.csv"]);
  expect(readText(join(folder, "nodes.csv"))).toMatch(/^id:ID/);
});

it("names the path and the cause when it cannot write", async () => {
  const file = news();
  const folder = scratch({ plain: "text" });
  mkdirSync(join(folder, "sub"));
  const cases: [ExportFormat, string, string][] = [
    ["csv", "missing/out.csv", "no such file or directory"],
    ["csv", "sub", "directory"],
    ["parquet", "plain", "already exists"],
  ];
  for (const [format, name, cause] of cases) {
    const path = join(folder, name);
    await expect(exportNetwork(file, format, path)).rejects.toThrow(new RegExp(`Cannot write .*${name}: .*${cause}`));
  }
  await expect(exportNetwork(file, "parquet", new PassThrough())).rejects.toEqual(failure("bad-option"));
  await expect(exportNetwork(file, "toString" as ExportFormat, folder)).rejects.toEqual(failure("bad-option"));
});
