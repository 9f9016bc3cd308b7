import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { build } from "../../src/pipeline/build.js";
import { parseAddress } from "../../src/pipeline/queue/address.js";
import { runWorker } from "../../src/pipeline/work.js";
import { kill, RedisServer, SERVER_PROGRAM } from "../support/redis.js";
import { jsonLines, manyExamples, scratch } from "../support/scratch.js";
import { committed, contents, launch, SABOTAGED, until } from "./support.js";

const A = { id: "a", text: "Google bought YouTube." };
const BUILD = ["build", "-o", "net.db", "--queue"];
const WORKER = ["worker", "--workers", "1", "--queue"];

if (!SERVER_PROGRAM) console.warn("Skipping the queue's tests: neither valkey-server nor redis-server is installed.");

function startServer(...options: string[]): Promise<RedisServer> {
  const server = new RedisServer(options);
  onTestFinished(() => server.kill());
  return server.start();
}

function clientOf({ url }: RedisServer): Redis {
  const client = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  return client;
}

async function tasksIn(client: Redis): Promise<number> {
  const [key] = await client.keys("relatum:*:wait");
  return key ? client.llen(key) : 0;
}

it("never quotes an address, which may hold a password", () => {
  for (const address of ["redis://:s3cret/x@host", "redis://me:12/s3cret@host", "redis://me:1#s3cret@host", "s3cret"]) {
    expect(() => parseAddress(address)).toThrow(
      expect.objectContaining({ code: "bad-option", message: expect.not.stringContaining("s3cret") }),
    );
  }
  expect(parseAddress("rediss://me:p%40ss@[::1]:7000/2")).toMatchObject({
    name: "[::1]:7000",
    options: { host: "::1", port: 7000, db: 2, username: "me", password: "p@ss", tls: {} },
  });
});

describe.skipIf(!SERVER_PROGRAM)("a queued build", { timeout: 180_000 }, () => {
  it("equals a local one though a worker, the server and the coordinator are killed, and cleans up", async () => {
    const server = await startServer();
    const client = clientOf(server);
    const corpus = jsonLines({ id: "fatal", text: "Acme bêheads Brio." }) + manyExamples(3);
    const lines = corpus.split(/(?<=\n)/);
    const cwd = scratch({ "in.jsonl": corpus });
    const coordinator = launch([...BUILD, server.url, "-"], cwd);
    coordinator.child.stdin.write(lines.slice(0, 30).join(""));
    expect(await launch([...WORKER, server.url], cwd, SABOTAGED).ended).toMatchObject({ signal: "SIGKILL" });
    const worker = launch([...WORKER, server.url], cwd);
    await committed(cwd, 30);

    // With the worker frozen, the server holds the next task when it dies.
    worker.child.kill("SIGSTOP");
    coordinator.child.stdin.write(lines.slice(30, 60).join(""));
    await until(async () => expect(await tasksIn(client)).toBeGreaterThan(0));
    await server.kill();
    worker.child.kill("SIGCONT");
    await Promise.all([coordinator.says("Lost the queue"), worker.says("Lost the queue")]);
    await server.start();
    await committed(cwd, 60);
    await kill(coordinator.child);

    const again = launch([...BUILD, server.url, "-"], cwd);
    again.child.stdin.end(corpus);
    expect(await again.ended).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^31 documents added, 60 unch/),
    });
    await build(join(cwd, "in.jsonl"), join(cwd, "local.db"));
    expect(contents(cwd)).toEqual(contents(cwd, "local.db"));

    worker.child.kill("SIGTERM");
    expect(await worker.ended).toMatchObject({ signal: "SIGTERM", stderr: expect.stringContaining("Stopped after") });
    // A worker that looks in just as the build ends may write the queue's settings again.
    await until(async () => expect((await client.keys("*")).filter((key) => !key.endsWith(":meta"))).toEqual([]));
  });

  it("records a document that crashes the analysis, and the worker goes on", async () => {
    const { url } = await startServer();
    const cwd = scratch({ "in.jsonl": jsonLines(A, { id: "killer", text: "Acme crâshes often." }) });
    const coordinator = launch([...BUILD, url, "in.jsonl"], cwd);
    const survivor = launch([...WORKER, url], cwd, SABOTAGED);
    expect(await coordinator.ended).toMatchObject({ status: 3 });
    expect(contents(cwd)).toMatchObject({
      ids: ["a"],
      failures: [{ document: "killer", cause: "it crashed its worker: SIGKILL" }],
    });
    expect(survivor.child.signalCode).toBeNull();
  });

  it("holds a bounded number of tasks, makes a second build wait, and clears up when stopped", async () => {
    const server = await startServer();
    const client = clientOf(server);
    const cwd = scratch();
    function* endless() {
      for (let i = 0; ; i++) yield { id: `d${i}`, text: "Word. ".repeat(3000) };
    }
    const stop = new AbortController();
    const first = build(endless(), join(cwd, "first.db"), { queue: server.url, signal: stop.signal });
    await until(async () => expect(await tasksIn(client)).toBe(256));
    const warnings: string[] = [];
    const second = build(A, join(cwd, "net.db"), { queue: server.url, onWarning: (text) => warnings.push(text) });
    await until(() => expect(warnings[0]).toContain("first.db"));
    expect(await tasksIn(client)).toBe(256);
    stop.abort(new Error("enough"));
    await expect(first).rejects.toThrow("enough");

    const enough = new AbortController();
    let analysed = 0;
    const worker = runWorker(server.url, {
      signal: enough.signal,
      onProgress({ documents }) {
        analysed = documents;
      },
    });
    expect(await second).toMatchObject({ added: 1 });
    enough.abort();
    await worker;
    expect(analysed).toBe(1);
  });

  it("refuses a worker of another version, and tells both sides", async () => {
    const { url } = await startServer();
    const cwd = scratch({ "in.jsonl": jsonLines(A) });
    cpSync("dist", join(cwd, "dist"), { recursive: true });
    for (const folder of ["models", "node_modules"]) symlinkSync(resolve(folder), join(cwd, folder));
    const manifest = JSON.parse(readFileSync("package.json", "utf8"));
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ ...manifest, version: "0.0.1" }));
    const coordinator = launch([...BUILD, url, "in.jsonl"], cwd);
    const otherRelease = ["bash", "-c", 'shift; exec "$0" dist/cli/main.js "$@"'];
    expect(await launch([...WORKER, url], cwd, {}, otherRelease).ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`version 0.0.1, not ${manifest.version}`),
    });
    await coordinator.says("is refused");
  });

  it("works over TLS with a password, which no message shows", async () => {
    const keys = scratch();
    const [certificate, key] = [join(keys, "cert.pem"), join(keys, "key.pem")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test";
    execFileSync(
      "openssl",
      [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
      { stdio: "ignore" },
    );
    const tls = ["--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"];
    const { port } = await startServer("--requirepass", "s3cret/@", ...tls);
    const trusting = { NODE_EXTRA_CA_CERTS: certificate };
    const cwd = scratch({ "in.jsonl": jsonLines(A) });
    const url = `rediss://:s3cret%2F%40@127.0.0.1:${port}`;
    for (const [args, env, words] of [
      [[...BUILD, url, "in.jsonl"], {}, "NODE_EXTRA_CA_CERTS"],
      [[...BUILD, url.replace("s3cret", "s3cret2"), "in.jsonl"], trusting, "password"],
      [[...WORKER, url, `--queu=${url}`], trusting, "unknown option"],
    ] as const) {
      const { status, stderr } = await launch([...args], cwd, env).ended;
      expect(status).toBeGreaterThan(0);
      expect(stderr).toContain(words);
      expect(stderr).not.toContain("s3cret");
    }
    expect(readdirSync(cwd)).toEqual(["in.jsonl"]);

    launch([...WORKER, `rediss://127.0.0.1:${port}`], cwd, { ...trusting, RELATUM_QUEUE_PASSWORD: "s3cret/@" });
    const { status, stderr } = await launch([...BUILD, url, "in.jsonl"], cwd, trusting).ended;
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringContaining("s3cret") });
    expect(readFileSync(join(cwd, "net.db"), "latin1")).not.toContain("s3cret");
  });
});
