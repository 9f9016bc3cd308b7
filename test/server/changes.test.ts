import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { build, readTrained } from "../../src/index.js";
import { NetworkWriter, openNetwork } from "../../src/network/index.js";
import type { Correction, Job } from "../../src/server/api.js";
import { type ServeOptions, type Server, serve } from "../../src/server/index.js";
import { job as jobSchema } from "../../src/server/schemas/results.js";
import { parsed } from "../../src/server/threads/lane.js";
import { Service } from "../../src/server/threads/service.js";
import { story } from "../network/stories.js";
import { start } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { answerOf, Client, NEWS, refusalOf, sharedFolder } from "./served.js";

const file = join(sharedFolder(), "new.db");
let server: Server;
let client: Client;

beforeAll(async () => {
  server = await serve(file, { port: 0 });
  client = new Client(server.url);
  expect(await client.ask("overview", {})).toEqual({ entities: [], edges: [], relations: [] });
  await answerOf(client.post("api/documents?wait=true", { documents: NEWS }));
});
afterAll(() => server.close());

const labels = async (entity: string) => (await client.ask("edges", { entity })).items.map(({ label }) => label);

function upload(files: [name: string, content: string | Uint8Array][]): Promise<Job> {
  const body = new FormData();
  for (const [name, content] of files) body.append("file", new Blob([content]), name);
  return answerOf(client.fetch("api/files?wait=true", { method: "POST", body }));
}

it("adds pasted text in the background, shows it in a kept answer, and removes it", async () => {
  const names = async () => (await client.ask("overview", {})).entities.map(({ name }) => name);
  expect(await names()).not.toContain("Tessaly Systems");
  const documents = [{ id: "pasted", text: "Priya Raman founded Tessaly Systems." }];
  const { id } = await answerOf<Job>(client.post("api/documents", { documents }), 202);
  const job = () => answerOf<Job>(client.fetch(`api/jobs/${id}`));
  await expect
    .poll(job, { timeout: 50_000 })
    .toMatchObject({ state: "done", progress: { documents: 1 }, summary: { added: 1 } });
  expect(jobSchema.parse(await job())).toEqual(await job());
  expect(await names()).toContain("Tessaly Systems");
  expect((await client.ask("complete", { q: "tess" })).items).toHaveLength(1);

  await answerOf(client.fetch("api/document?id=pasted", { method: "DELETE" }));
  expect(await names()).not.toContain("Tessaly Systems");
  expect((await client.ask("complete", { q: "tess" })).items).toEqual([]);
});

it("refuses a text that is not UTF-8, rather than garble its names", async () => {
  const record = '{"text": "Zo\xeb M\xfcller joined Google."}';
  const headers = { "Content-Type": "application/json" };
  const send = (path: string, json: string) =>
    refusalOf(client.fetch(path, { method: "POST", headers, body: Buffer.from(json, "latin1") }));
  expect(await send("api/extract", record)).toEqual([400, "input-unreadable"]);
  expect(await send("api/documents", `{"documents": [${record}]}`)).toEqual([400, "input-unreadable"]);
});

it("reads uploads by their format, names a bad one, and lets no file replace its namesake", async () => {
  const page =
    "<html><body><script>Evil Corp sued Pellam Bank.</script><p>Lena Ostrander joined <b>Pellam Bank</b>.</p></body></html>";
  const job = await upload([
    ["folder/page.html", page],
    ["notes.txt", "Pellam Bank sued Kestrane Energy."],
    ["bad.txt", Uint8Array.of(65, 0xff, 66)],
  ]);
  expect(job).toMatchObject({
    summary: { added: 2, problems: 1 },
    problems: [{ message: expect.stringContaining("bad.txt") }],
  });
  const again = await upload([
    ["page.html", page],
    ["notes.txt", "Pellam Bank advised Kestrane Energy."],
  ]);
  expect(again.summary).toMatchObject({ added: 1, replaced: 0, unchanged: 1 });
  expect((await labels("Pellam Bank")).sort()).toEqual(["advise", "join", "sue"]);
  const { items } = await client.ask("documents", { entity: "Lena Ostrander" });
  expect(items).toMatchObject([{ id: expect.stringMatching(/^uploads\/\w+\/page\.html$/) }]);
});

it.each([
  [{ merge: ["Halvard Group", "Brightwell Inc"] }, "Brightwell Inc"],
  [{ split: "Corvane Motors", documents: ["b"] }, "Corvane Motors"],
  [{ reject: "c#0" }, "Corvane Motors"],
])("makes and undoes the correction %j", async (request, entity) => {
  const before = await labels(entity);
  const correction = await answerOf<Correction>(client.post("api/corrections", request));
  expect(await labels(entity)).not.toEqual(before);
  expect((await client.ask("corrections", {})).items).toEqual([correction]);
  await answerOf(client.fetch(`api/corrections/${correction.id}`, { method: "DELETE" }));
  expect(await labels(entity)).toEqual(before);
});

it("answers questions while another writer has the file, and refuses changes until it is done", async () => {
  const before = await labels("Halvard Group");
  const writer = new NetworkWriter(file);
  onTestFinished(() => writer.close());
  writer.commit([story("outside", [["Dex", "sue", "Elm"]])]);
  expect(await client.ask("status", {})).toMatchObject({ pending: 1 });
  expect(await labels("Halvard Group")).toEqual(before);
  expect(await refusalOf(client.post("api/corrections", { reject: "c#0" }))).toEqual([409, "network-locked"]);
  expect(await refusalOf(client.post("api/documents?wait=true", { documents: NEWS }))).toEqual([409, "network-locked"]);
  writer.finish();
  expect(await labels("Dex")).toEqual(["sue"]);
});

it("removes a document only after the long reads under way, and before those that follow", async () => {
  await answerOf(client.post("api/documents?wait=true", { documents: [{ id: "brief", text: "It rained." }] }));
  const service = new Service({ file, readOnly: false });
  onTestFinished(() => service.close());
  const count = async () => parsed(await service.ask("stats", {})).documents;
  const before = count();
  let isRemoved = false;
  const removing = service.remove("brief").then(() => {
    isRemoved = true;
  });
  const first = await Promise.race([before, removing]);
  await expect.poll(() => isRemoved || !service.changes.isIdle, { interval: 1, timeout: 50_000 }).toBe(true);
  expect(await count()).toBe((first as number) - 1);
  await removing;
});

it("adds to a network of the user's own model only if it is given that model", async () => {
  const own = join(scratch(), "own.db");
  const trained = [await readTrained("models/open-crf.jsonl.gz")];
  await build([{ text: "Google bought YouTube." }], own, { method: "open-crf", trained, workers: 1 });
  async function addWith(options: ServeOptions) {
    const { url, close } = await serve(own, { port: 0, ...options });
    const adding = new Client(url).post("api/documents?wait=true", { documents: NEWS });
    return adding.then((response) => response.json()).finally(close);
  }
  expect(await addWith({})).toMatchObject({ error: { remedy: expect.stringContaining("the same --trained") } });
  expect(await addWith({ trained })).toMatchObject({ summary: { added: NEWS.length } });
});

it("as a command prints its address, and on a signal finishes what it accepted and leaves one file", async () => {
  const folder = scratch();
  const command = start(["serve", "new.db", "--port", "0"], folder);
  onTestFinished(() => void command.kill("SIGKILL"));
  const [url] = await once(createInterface(command.stdout), "line");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  await answerOf(new Client(url).post("api/documents", { documents: NEWS }), 202);
  command.kill("SIGTERM");
  expect(await once(command, "exit")).toEqual([0, null]);
  expect(readdirSync(folder)).toEqual(["new.db"]);
  const network = openNetwork(join(folder, "new.db"));
  expect(network.counts().documents).toBe(NEWS.length);
  network.close();
});
