import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "../../src/server/index.js";
import { Lane } from "../../src/server/threads/lane.js";
import { scratch } from "../support/scratch.js";
import { refusalOf, served } from "./served.js";

const JSON_TYPE = { "Content-Type": "application/json" };

it("answers only to its own names and pages, and refuses what is too much before it has arrived", async () => {
  const { client } = await served({ maxUpload: 0.01 });
  const { port, origin } = new URL(client.url);
  const cases = [
    [{ Host: `localhost:${port}` }, 200],
    [{ Host: `[::1]:${port}` }, 200],
    [{ Origin: origin, "Sec-Fetch-Site": "same-origin" }, 200],
    [{ Host: `other.example:${port}` }, 403],
    [{ Host: `localhost.other.example:${port}` }, 403],
    [{ Host: `127.0.0.1.other.example:${port}` }, 403],
    [{ Origin: "https://other.example" }, 403],
    [{ Origin: "http://127.0.0.1:1" }, 403],
    [{ Origin: "null" }, 403],
    [{ "Sec-Fetch-Site": "cross-site" }, 403],
  ] as const;
  for (const [headers, status] of cases) {
    expect([headers, (await client.raw("GET", "api/about", headers)).status]).toEqual([headers, status]);
  }
  const { headers } = await client.fetch("/");
  expect(headers.get("Content-Security-Policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  expect((await client.fetch("/..%2f..%2fpackage.json")).status).toBe(404);

  const unfinished = (path: string, length: number) =>
    client.raw("POST", path, { ...JSON_TYPE, "Content-Length": length }, "{", false);
  expect(await unfinished("api/extract", 3e6)).toEqual({ status: 413, body: expect.stringContaining('"too-large"') });
  expect(await unfinished("api/documents", 20_000)).toMatchObject({ status: 413 });
  const inChunks = client.raw("POST", "api/documents", JSON_TYPE, " ".repeat(20_000), false);
  expect(await inChunks).toMatchObject({ status: 413 });

  // Eight are let in and never answered, since their bodies never end.
  const first = await Promise.race(Array.from({ length: 9 }, () => unfinished("api/documents", 100)));
  expect(first).toEqual({ status: 429, body: expect.stringContaining('"busy"') });
  expect(await client.ask("status", {})).toMatchObject({ edges: 1 });
});

it("asks for its token, and when read-only changes nothing", async () => {
  const token = "a-secret: of some length";
  const { client, file } = await served({ token, readOnly: true, allowHost: ["news.example"] });
  const bytes = readFileSync(file);
  const statusWith = async (Authorization: string, more = {}) =>
    (await client.raw("GET", "api/status", { Authorization, ...more })).status;
  expect(await refusalOf(client.fetch("/"))).toEqual([401, "unauthorised"]);
  expect(await statusWith(`Bearer ${token}x`)).toBe(401);
  expect(await statusWith(`Bearer ${token}`, { Host: "news.example", Origin: "https://news.example" })).toBe(200);
  expect(await statusWith(`Bearer ${token}`, { Host: "other.example" })).toBe(403);
  expect(await statusWith(`Basic ${btoa(`anyone:${token}`)}`)).toBe(200);

  const headers = { Authorization: `Bearer ${token}`, ...JSON_TYPE };
  const changes = ["POST documents", "POST files", "POST corrections", "DELETE corrections/1", "DELETE document?id=a"];
  for (const [method, path] of changes.map((change) => change.split(" "))) {
    expect(await refusalOf(client.fetch(`api/${path}`, { method, headers }))).toEqual([403, "read-only"]);
  }
  for (const path of ["export?format=csv", "stats", "relations", "table?kind=acquisitions"]) {
    expect([path, (await client.fetch(`api/${path}`, { headers })).status]).toEqual([path, 200]);
  }
  expect(readFileSync(file).equals(bytes)).toBe(true);

  const taken = serve(file, { port: Number(new URL(client.url).port) });
  await expect(taken).rejects.toMatchObject({ code: "cannot-listen" });
});

it.each([
  [{ host: "0.0.0.0" }, "bad-option"],
  [{ host: "" }, "bad-option"],
  [{ allowHost: ["news.example"] }, "bad-option"],
  [{ token: "short" }, "bad-option"],
  [{ port: 70_000 }, "bad-option"],
  [{ readonly: true }, "bad-option"],
  [{ readOnly: true }, "network-missing"],
])("does not start with %j, and makes no file", async (options, code) => {
  const file = join(scratch(), "new.db");
  await expect(serve(file, { port: 0, ...options })).rejects.toMatchObject({ code });
  expect(existsSync(file)).toBe(false);
});

it("leaves a file that is no network as it is", async () => {
  const file = join(scratch({ "notes.db": "My notes." }), "notes.db");
  await expect(serve(file, { port: 0 })).rejects.toMatchObject({ code: "network-foreign" });
  expect(readFileSync(file, "utf8")).toBe("My notes.");
});

it("turns away what a queue has no room for, and stops what takes too long", async () => {
  const settings = { work: "questions", threads: 1, queue: 1, mostSeconds: 0.001 };
  const lane = new Lane("reading", { file: join(scratch(), "none.db"), readOnly: true }, settings);
  onTestFinished(() => lane.close());
  const outcomes = await Promise.allSettled([lane.run("version", undefined), lane.run("version", undefined)]);
  expect(outcomes).toMatchObject([{ reason: { code: "too-slow" } }, { reason: { code: "busy" } }]);
});
