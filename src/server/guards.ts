// Who may ask, and how much.

import { isUtf8 } from "node:buffer";
import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { RelatumError } from "../core/errors.js";
import { MB } from "../documents/limits.js";
import { busy } from "./threads/lane.js";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  if (host === "localhost" || host === "127.0.0.1") return true;
  return isIP(host) !== 0 && LOOPBACK.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
}

/** Without the port, and without the brackets of IPv6. */
function hostName(host: string): string {
  return host
    .toLowerCase()
    .replace(/:\d*$/, "")
    .replace(/^\[(.*)\]$/, "$1");
}

/**
 * Keeps other sites' pages out. One could send requests here from a user's browser, and it could read the answers
 * if it had its own name resolve to this machine. An address cannot be made to, so off loopback any will do.
 */
export function ownSiteOnly(host: string, otherNames: readonly string[]): MiddlewareHandler {
  const names = new Set(otherNames.map(hostName));
  const isPublic = !isLoopback(host);
  const isOurs = (name: string) =>
    isLoopback(name) || names.has(name) || (isPublic && (isIP(name) !== 0 || name === hostName(host)));
  return (c, next) => {
    const asked = c.req.header("host") ?? "";
    if (!isOurs(hostName(asked))) {
      const remedy = "Use the address that the server printed, or start it with --allow-host and that name.";
      throw new RelatumError("forbidden", `This server does not answer to the name "${asked}".`, { remedy });
    }
    const origin = c.req.header("origin")?.replace(/^https?:\/\//, "");
    // A picture or a script is fetched without an Origin. A link to the explorer is welcome from anywhere.
    const isForeign =
      (origin !== undefined && origin !== asked.toLowerCase() && !names.has(origin)) ||
      (/^(?:cross|same)-site$/.test(c.req.header("sec-fetch-site") ?? "") && c.req.path.startsWith("/api/"));
    if (!isForeign) return next();
    const remedy = "Call it from the explorer, or from a program that is not a web page.";
    throw new RelatumError("forbidden", "This server does not answer other sites' pages.", { remedy });
  };
}

/** As a bearer token, or as the password of any user name, which is what browsers and CoreNLP's clients can send. */
export function withToken(token: string): MiddlewareHandler {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  const wanted = digest(token);
  return (c, next) => {
    const [, scheme = "", value = ""] = /^(\w+) +(.*)$/.exec(c.req.header("authorization") ?? "") ?? [];
    const password = () =>
      Buffer.from(value, "base64")
        .toString()
        .replace(/^[^:]*:/, "");
    const given = scheme.toLowerCase() === "basic" ? password() : value;
    if (timingSafeEqual(digest(given), wanted)) return next();
    c.header("WWW-Authenticate", 'Basic realm="relatum", charset="UTF-8"');
    const remedy = 'Send "Authorization: Bearer TOKEN". In a browser, give the token as the password.';
    throw new RelatumError("unauthorised", "This server needs its token.", { remedy });
  };
}

export function bodyUpTo(megabytes: number, remedy: string): MiddlewareHandler {
  return bodyLimit({
    maxSize: megabytes * MB,
    onError() {
      throw new RelatumError("too-large", `The request is larger than ${megabytes} MB.`, { remedy });
    },
  });
}

/** After `bodyUpTo`. Invalid bytes would be replaced in silence, and with them the letters of a name. */
export const inUtf8: MiddlewareHandler = async (c, next) => {
  if (isUtf8(await c.req.arrayBuffer())) return next();
  throw new RelatumError("input-unreadable", "The request's bytes are not valid UTF-8.", {
    remedy: "Send it as UTF-8.",
  });
};

/** Bodies that are still arriving are in no queue yet, but they take memory all the same. */
export function atOnceUpTo(most: number, work: string): MiddlewareHandler {
  let underWay = 0;
  return async (_, next) => {
    if (underWay >= most) throw busy(work);
    underWay++;
    try {
      await next();
    } finally {
      underWay--;
    }
  };
}
