import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Redis, type RedisOptions } from "ioredis";
import { RelatumError } from "../../core/errors.js";
import { type Address, parseAddress } from "./address.js";

/** A server that is starting answers within this time. Once it has answered, it may be away for any time. */
const FIRST_ANSWER_MS = 5000;
const RETRY_MS = 250;
const GOODBYE_MS = 2000;

/** A connection to Valkey or Redis that comes back by itself. Commands wait while the server is away. */
export class Connection extends Redis {
  readonly #copies: Redis[] = [];

  private constructor(readonly address: Address) {
    super({
      ...address.options,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      // A machine that loses power closes nothing.
      keepAlive: 5000,
      disconnectTimeout: RETRY_MS,
    });
    // BullMQ listens for each command that waits.
    this.setMaxListeners(0);
    this.on("error", () => {});
  }

  static async open(url: string, onWarning?: (warning: string) => void): Promise<Connection> {
    const connection = new Connection(parseAddress(url));
    try {
      await connection.#firstAnswer();
    } catch (error) {
      connection.disconnect();
      throw connection.explain(error);
    }
    let trouble: string | undefined;
    connection.on("error", (error) => {
      const now = isRefusal(error)
        ? connection.explain(error).message
        : `Lost the queue at ${connection.address.name}.`;
      if (now !== trouble) onWarning?.(`${now} Trying again until it is back.`);
      trouble = now;
    });
    connection.on("ready", () => {
      trouble = undefined;
    });
    return connection;
  }

  async #firstAnswer(): Promise<void> {
    const signal = AbortSignal.timeout(FIRST_ANSWER_MS);
    let failure: unknown;
    while (!signal.aborted) {
      try {
        await once(this, "ready", { signal });
        // A wrong database number does not fail the connection.
        await this.select(this.options.db ?? 0);
        return;
      } catch (error) {
        if (isRefusal(error)) throw error;
        if (!signal.aborted) failure = error;
      }
    }
    throw failure ?? new Error("no answer");
  }

  /** The error is not kept as the cause, since it carries its command, which may hold the password. */
  explain(error: unknown): RelatumError {
    const { name, options } = this.address;
    const { message } = error as Error;
    const cause = options.password ? message.replaceAll(options.password, "***") : message;
    return new RelatumError("queue-unusable", `Cannot use the queue at ${name} (${cause.trim()}).`, {
      remedy: remedyFor(message),
    });
  }

  /** BullMQ makes copies for the commands that block. */
  override duplicate(options?: Partial<RedisOptions>): never {
    const copy = super.duplicate(options).on("error", () => {});
    this.#copies.push(copy);
    return copy as never;
  }

  /** Gives `lastWords` a moment, and then ends every connection whether the server is there or not. */
  async closeAfter(lastWords: () => Promise<unknown>): Promise<void> {
    const said = new AbortController();
    await Promise.race([lastWords(), setTimeout(GOODBYE_MS, undefined, { signal: said.signal })]).catch(() => {});
    said.abort();
    for (const each of [this, ...this.#copies]) each.disconnect();
  }
}

/** The server or its certificate said no, which waiting will not mend. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && (error.name === "ReplyError" || /certificate/i.test(error.message));
}

function remedyFor(message: string): string {
  if (/NOAUTH|WRONGPASS|NOPERM|AUTH /.test(message)) {
    return "Check the user and the password, in the address or in RELATUM_QUEUE_PASSWORD.";
  }
  if (/certificate/i.test(message)) {
    return "Use the name on the server's certificate, and put the path of its authority's in NODE_EXTRA_CA_CERTS.";
  }
  if (/OOM|MISCONF/.test(message)) return "Give the server more memory or disk, and run the same command again.";
  return "Check that Valkey or Redis runs there, and that the address begins with rediss:// if it uses TLS.";
}
