import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";

/** The server's program, if this machine has one. */
export const SERVER_PROGRAM = ["valkey-server", "redis-server"].find((name) => !spawnSync(name, ["--version"]).error);

/** A server of one's own on a free loopback port. It keeps nothing, so a restart loses all that it held. */
export class RedisServer {
  #port = 0;
  #process?: ChildProcess;

  /** With `--tls-` options, it speaks only TLS. */
  constructor(private readonly options: readonly string[] = []) {}

  get port(): number {
    return this.#port;
  }

  get url(): string {
    return `redis://127.0.0.1:${this.#port}`;
  }

  async start(): Promise<this> {
    if (!SERVER_PROGRAM) throw new Error("Neither valkey-server nor redis-server is installed.");
    const port = String(this.#port || (await freePort()));
    const isTls = this.options.some((option) => option.startsWith("--tls-"));
    const listening = isTls ? ["--port", "0", "--tls-port", port] : ["--port", port];
    const server = spawn(SERVER_PROGRAM, ["--bind", "127.0.0.1", "--save", "", ...listening, ...this.options]);
    this.#process = server;
    const log: string[] = [];
    for await (const line of createInterface(server.stdout)) {
      log.push(line);
      if (!/ready to accept connections/i.test(line)) continue;
      server.stdout.resume();
      this.#port = Number(port);
      return this;
    }
    throw new Error(`${SERVER_PROGRAM} did not start:\n${log.join("\n")}`);
  }

  kill(): Promise<void> {
    return kill(this.#process);
  }
}

export async function kill(child: ChildProcess | undefined): Promise<void> {
  if (child?.kill("SIGKILL")) await once(child, "exit");
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
