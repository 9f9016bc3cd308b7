import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { ENVIRONMENT, relatum } from "../process.js";

/** A running `relatum serve`. Each request reads its whole answer, and rejects on any status but 200. */
export interface Served {
  readonly pid: number;
  get(path: string, query?: Record<string, string>): Promise<Buffer>;
  post(path: string, body: object): Promise<Buffer>;
}

export async function serving<T>(file: string, work: (served: Served) => Promise<T>): Promise<T> {
  const [program, ...words] = relatum("serve", file, "--port", "0");
  const server = spawn(program, words, { env: ENVIRONMENT, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "close");
  try {
    const [url] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
    if (typeof url !== "string") throw new Error("relatum serve did not start.");
    async function send(path: string, request?: RequestInit): Promise<Buffer> {
      // The server drops a connection that was idle while a command blocked this process.
      const response = await fetch(`${url}api/${path}`, request).catch(() => fetch(`${url}api/${path}`, request));
      const answer = Buffer.from(await response.arrayBuffer());
      if (response.status !== 200) throw new Error(`/api/${path} answered ${response.status}: ${answer}`);
      return answer;
    }
    const served: Served = {
      pid: server.pid as number,
      get: (path, query) => send(`${path}?${new URLSearchParams(query)}`),
      post: (path, body) =>
        send(path, {
          method: "POST",
          ...(body instanceof FormData
            ? { body }
            : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
        }),
    };
    // The server warms its threads by itself, which would slow whatever is timed first.
    await served.get("overview");
    await served.post("extract", { text: "Acme bought Brio." });
    return await work(served);
  } finally {
    server.kill();
    await ended;
  }
}
