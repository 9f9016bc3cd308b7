import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";
import { RelatumError } from "../../core/errors.js";

export interface Address {
  /** Host and port: all that a message may show, since the rest can hold a password. */
  readonly name: string;
  readonly options: Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;
}

export function parseAddress(text: string): Address {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    // A "/", "?" or "#" in a password would otherwise make its first part the host or the port.
    if (/^rediss?:$/.test(protocol) && hostname && /^\/?\d*$/.test(pathname) && !search && !hash) {
      const host = hostname.replace(/^\[|\]$/g, "");
      const options = {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || process.env.RELATUM_QUEUE_PASSWORD,
        tls: protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
      };
      return { name: `${hostname}:${options.port}`, options };
    }
  } catch {
    // Not passed on as the cause: it quotes the address.
  }
  throw new RelatumError("bad-option", "The queue's address is not valid.", {
    remedy:
      "Write redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. " +
      "Percent-encode a password, or put it in RELATUM_QUEUE_PASSWORD.",
  });
}
