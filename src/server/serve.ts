import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { z } from "zod";
import { RelatumError } from "../core/errors.js";
import { warnIfNotNative } from "../language/runtime.js";
import { openNetwork } from "../network/index.js";
import { putToRest } from "../network/journal.js";
import { checker } from "../pipeline/options.js";
import { TRAINED } from "../pipeline/trained-models.js";
import { createApp } from "./app.js";
import { isLoopback } from "./guards.js";
import { DEFAULTS, type ServeOptions } from "./options.js";
import { QUESTIONS } from "./schemas/questions.js";
import { Service } from "./threads/service.js";

export interface Server {
  /** Such as "http://127.0.0.1:7470/". */
  readonly url: string;
  /** Stops listening, and finishes the changes that were accepted. */
  close(): Promise<void>;
}

const SHORTEST_TOKEN = 16;
/** How long the last answers have to reach their clients, once the work is done. */
const LAST_ANSWERS_MS = 200;

/** A misspelt `readOnly` must not pass in silence. */
const checkOptions = checker({
  port: z.int().min(0).max(65_535),
  host: z.string().min(1),
  token: z.string(),
  allowHost: z.array(z.string().min(1)),
  readOnly: z.boolean(),
  maxUpload: z.number().positive(),
  kinds: z.record(z.string(), z.looseObject({})),
  trained: TRAINED,
} satisfies Record<keyof ServeOptions, z.ZodType>);

export async function startServer(file: string, options: ServeOptions): Promise<Server> {
  checkOptions(options);
  const { host = DEFAULTS.host, port = DEFAULTS.port, maxUpload = DEFAULTS.maxUpload } = options;
  const { token, allowHost = [], readOnly = false, kinds, trained } = options;
  checkToken(token, isLoopback(host) ? allowHost[0] : host);
  const isNew = !readOnly && !existsSync(file);
  if (!isNew) openNetwork(file).close();

  const service = new Service({ file: resolve(file), readOnly, kinds }, trained);
  const app = createApp(service, { host, allowHost, token, maxUpload });
  const server = createServer(getRequestListener(app.fetch));
  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    await service.close();
    const cut = setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MS);
    await closed;
    clearTimeout(cut);
    if (!readOnly) putToRest(file);
  }

  await once(server.listen(port, host), "listening").catch((cause) => {
    const remedy = "Choose another with --port or --host. --port 0 takes any that is free.";
    const reason = cause.code === "EADDRINUSE" ? "it is in use" : cause.code;
    throw new RelatumError("cannot-listen", `Cannot listen on ${host}, port ${port}: ${reason}.`, { remedy, cause });
  });
  try {
    if (isNew) await (await import("../pipeline/build.js")).build([], file);
  } catch (error) {
    await close();
    throw error;
  }
  warmUp(service);
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`, close };
}

function checkToken(token: string | undefined, publicName: string | undefined): void {
  if (token === undefined ? publicName === undefined : token.length >= SHORTEST_TOKEN) return;
  const problem =
    token === undefined
      ? `Other machines could reach a server at "${publicName}", so it needs a token.`
      : "The token is too short.";
  const remedy = `Set RELATUM_TOKEN to a secret of ${SHORTEST_TOKEN} characters or more, such as \`openssl rand -hex 16\` prints.`;
  throw new RelatumError("bad-option", problem, { remedy });
}

/** So that the first view, keystroke and sentence do not wait. If one fails, the real request will say why. */
async function warmUp(service: Service): Promise<void> {
  warnIfNotNative();
  const text = "Ada Lovelace met Charles Babbage in London.";
  await Promise.allSettled([service.ask("overview", QUESTIONS.overview.query.parse({}))]);
  await Promise.allSettled([
    service.ask("complete", { q: "a", limit: 1 }),
    service.analysis(text).run("instances", { document: { text } }),
  ]);
}
