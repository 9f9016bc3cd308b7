import { Refusal, type Source } from "./source.js";
import type { About, ErrorBody } from "./types.js";

export function queryString(query: object): URLSearchParams {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
}

/** Addresses are relative, so the explorer also works under a proxy's folder. */
export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, init).catch(() => {
    const remedy = "Check that `relatum serve` is still running.";
    throw new Refusal({ code: "internal", message: "The server does not answer.", remedy });
  });
  if (response.ok) return response;
  if (response.headers.get("Content-Type")?.includes("json")) {
    throw new Refusal(((await response.json()) as ErrorBody).error);
  }
  const remedy = "Something between the browser and relatum, such as a proxy, may have refused it.";
  throw new Refusal({ code: "internal", message: `The request failed with status ${response.status}.`, remedy });
}

export async function send<Result>(method: string, path: string, body?: object): Promise<Result> {
  const content =
    body === undefined || body instanceof FormData
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await request(path, { method, ...content })).json();
}

export async function serverSource(): Promise<Source> {
  const server = await send<About>("GET", "about");
  return { name: server.network, server, ask: (name, query) => send("GET", `${name}?${queryString(query)}`) };
}
