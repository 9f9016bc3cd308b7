import { once } from "node:events";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { add, type Fact, newFile, story } from "../network/stories.js";
import { relatum, start } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { news } from "./networks.js";
import { readText } from "./readers.js";

it("writes to standard output, with the filters of query", async () => {
  const { stdout, stderr, status } = await relatum(["export", news(), "--format", "csv", "--from", "2006"]);
  expect(stdout).toMatch(/^subject,.*\nZenith,own,Acme,.*\n$/);
  expect(stderr).toContain("Hidden for want of a date: 5 facts");
  expect(status).toBe(0);
});

it("takes the format from the output's extension", async () => {
  const cwd = scratch();
  const { stdout, stderr } = await relatum(["export", news(), "--reified", "-o", "news.ttl"], { cwd });
  expect([stdout, stderr]).toEqual(["", "Wrote 7 instances to news.ttl.\n"]);
  expect(readText(join(cwd, "news.ttl"))).toContain("a relatum:Instance");
});

it("refuses a wrong call before it prints anything", async () => {
  const file = news();
  expect(await relatum(["export", file])).toMatchObject({ status: 2, stdout: "" });
  expect(await relatum(["export", file, "--format", "neo4j"])).toMatchObject({ status: 2, stdout: "" });
  expect(await relatum(["export", file, "--format", "gexf", "--entity", "Acne"])).toMatchObject({
    status: 1,
    stdout: "",
  });
});

function large(): string {
  const facts = Array.from({ length: 3000 }, (_, i): Fact => ["Acme", "supply", `Depot ${i}`]);
  return add(newFile(), story("a", facts));
}

it("ends quietly when the reader has seen enough", async () => {
  const child = start(["export", large(), "--format", "graphml"]);
  const stderr = text(child.stderr);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "close")).toEqual([0, null]);
  expect(await stderr).toBe("");
});

it("leaves the old file and nothing else when it is interrupted", async () => {
  const folder = scratch({ "out.ttl": "old" });
  const watcher = watch(folder);
  const child = start(["export", large(), "-o", "out.ttl"], folder);
  await once(watcher, "change");
  watcher.close();
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([null, "SIGINT"]);
  expect(readdirSync(folder)).toEqual(["out.ttl"]);
  expect(readText(join(folder, "out.ttl"))).toBe("old");
});
