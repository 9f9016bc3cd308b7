// Times `relatum serve` on a copy of a network: the first view, questions from many clients, one sentence, a mixed load.
// npm run build && node --import tsx bench/server.ts NET.db [--clients 20] [--seconds 30] [--load-seconds 600]

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { note, print, printTable } from "../src/cli/output.js";
import { openNetwork } from "../src/network/index.js";
import { relatum, scratchFile } from "./process.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    clients: { type: "string", default: "20" },
    seconds: { type: "string", default: "30" },
    "load-seconds": { type: "string", default: "600" },
  },
});
const CLIENTS = Number(flags.clients);
const SENTENCES = 200;
const MEMORY_SAMPLES = 10;

const file = scratchFile("db");
copyFileSync(positionals[0], file);
const network = openNetwork(file);
/** An entity comes up as often as it has edges, so hubs are asked about most, as they are by people. */
const edges = [...network.edges({ evidence: 1 })];
network.close();

let state = 1;
function draw<Item>(items: readonly Item[]): Item {
  state = (state * 48271) % 2147483647;
  return items[state % items.length];
}
const anyEntity = () => {
  const { subjectId, objectId } = draw(edges);
  return draw([subjectId, objectId]);
};
const anySentence = () => draw(edges).evidence[0].sentence.text;

const QUESTIONS: Record<string, () => Record<string, string>> = {
  complete: () => ({ q: draw(edges).subject.slice(0, 4) }),
  entity: () => ({ name: anyEntity() }),
  ego: () => ({ name: anyEntity() }),
  edges: () => ({ entity: anyEntity() }),
  evidence: () => {
    const { subjectId, label, objectId } = draw(edges);
    return { subject: subjectId, label, object: objectId };
  },
  path: () => ({ start: anyEntity(), end: anyEntity() }),
  search: () => ({ q: `"${draw(edges).subject}" ${draw(edges).predicate}` }),
  timeline: () => ({ name: anyEntity() }),
  document: () => ({ id: draw(edges).evidence[0].document }),
};

const started = performance.now();
const [program, ...words] = relatum("serve", file, "--port", "0");
const server = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
const [url] = await once(createInterface(server.stdout), "line");
const startUp = performance.now() - started;

// Node's fetch costs several times as much, and the clients share their cores with the server.
const agent = new Agent({ keepAlive: true });
const times = new Map<string, number[]>();
let errors = 0;

/** Records its time under `kind`, and any answer but 200 as an error. */
function send(kind: string, path: string, method = "GET", body?: object): Promise<string> {
  const start = performance.now();
  return new Promise<string>((resolve, reject) => {
    const headers = body && { "Content-Type": "application/json" };
    request(`${url}${path}`, { method, agent, headers }, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      response.on("end", () => {
        if (!times.has(kind)) times.set(kind, []);
        times.get(kind)?.push(performance.now() - start);
        if (response.statusCode === 200) resolve(method === "GET" ? "" : Buffer.concat(chunks).toString());
        else reject(new Error(`${response.statusCode} ${Buffer.concat(chunks)}`));
      });
    })
      .on("error", reject)
      .end(body && JSON.stringify(body));
  }).catch((error) => {
    if (errors++ < 10) note(`${method} ${path}: ${error.message}`);
    return "{}";
  });
}

function askAnything(): Promise<string> {
  const name = draw(Object.keys(QUESTIONS));
  return send(name, `api/${name}?${new URLSearchParams(QUESTIONS[name]())}`);
}

const extractOne = () => send("extract", "api/extract", "POST", { text: anySentence() });

/** Adds a document and rejects an instance, then takes both back, so that the network does not grow. */
async function change(): Promise<void> {
  const text = Array.from({ length: 10 }, anySentence).join("\n\n");
  await send("add", "api/documents?wait=true", "POST", { documents: [{ id: "under load", text }] });
  const reject = draw(edges).evidence[0].instance;
  const { id } = JSON.parse(await send("correct", "api/corrections", "POST", { reject }));
  await send("undo", `api/corrections/${id}`, "DELETE");
  await send("remove", "api/document?id=under+load", "DELETE");
}

async function readMuch(): Promise<void> {
  await send("overview", "api/overview");
  await send("export", `api/export?format=gexf&entity=${anyEntity()}`);
  await send("relations", "api/relations");
}

/** Each client sends its next request as soon as it has an answer, or after its pause. */
async function load(seconds: number, clients: (readonly [act: () => Promise<unknown>, pauseMs: number])[]) {
  const end = performance.now() + 1000 * seconds;
  await Promise.all(
    clients.map(async ([act, pauseMs]) => {
      while (performance.now() < end) {
        await act();
        if (pauseMs > 0) await sleep(Math.min(pauseMs, Math.max(0, end - performance.now())));
      }
    }),
  );
}

let cpuReported = 0;

/** The server's processor time since the last call, which other programs disturb far less than the clock. */
function cpuMilliseconds(): number {
  const [user, system] = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
  const before = cpuReported;
  cpuReported = 10 * (Number(user) + Number(system));
  return cpuReported - before;
}

/** Prints the times so far, and forgets them. */
async function report(title: string): Promise<void> {
  const requests = [...times.values()].flat().length;
  const questions = Object.keys(QUESTIONS).flatMap((name) => times.get(name) ?? []);
  if (questions.length > 0) times.set("all questions", questions);
  print(title);
  await printTable(
    ["request", "count", "median ms", "95% ms", "worst ms"],
    Array.from(times, ([kind, all]) => {
      all.sort((a, b) => a - b);
      return [kind, all.length, ...[0.5, 0.95, 1].map((share) => all[Math.ceil(share * all.length) - 1])];
    }),
  );
  print(`Processor time of the server: ${(cpuMilliseconds() / requests).toFixed(1)} ms a request`);
  print();
  times.clear();
}

function residentMegabytes(): number {
  return Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024);
}

await Promise.all(["about", "status", "overview"].map((name) => send(name, `api/${name}`)));
await report(`The first view's requests, as soon as the server listens (${Math.round(startUp)} ms after the command)`);

await extractOne();
times.clear();
cpuMilliseconds();
for (let i = 0; i < SENTENCES; i++) await extractOne();
await report("One sentence at a time");

const askers = Array.from({ length: CLIENTS }, () => [askAnything, 0] as const);
await load(Number(flags.seconds), askers);
await report(`${CLIENTS} clients that never pause, for ${flags.seconds} s`);

const seconds = Number(flags["load-seconds"]);
const memory: number[] = [];
const sampling = setInterval(() => memory.push(residentMegabytes()), (1000 * seconds) / MEMORY_SAMPLES);
await load(seconds, [...askers, [extractOne, 20], [change, 5000], [readMuch, 10_000]]);
clearInterval(sampling);
await report(`The same with extraction, changes, exports and clustering, for ${seconds} s`);
print(`Resident memory at each tenth of that time, in MB: ${memory.join(", ")}`);
print(`Errors in all: ${errors}`);

agent.destroy();
server.kill();
await once(server, "exit");
process.exitCode = errors > 0 ? 1 : 0;
