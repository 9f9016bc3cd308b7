import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished } from "vitest";
import { NetworkWriter } from "../../src/network/index.js";
import type { Answer, ErrorBody, Query, QuestionName } from "../../src/server/api.js";
import { type ServeOptions, serve } from "../../src/server/index.js";
import { RECIPE, story } from "../network/stories.js";
import { scratch } from "../support/scratch.js";

export const NEWS = [
  {
    id: "deals/a#1",
    title: "Halvard buys Brightwell",
    date: "2024-01-09",
    url: "https://news.example/a",
    text: "Halvard Group bought Brightwell Inc for $420 million in 2023. Ingrid Solheim, the chief executive of Halvard Group, visited Oslo. Ms Solheim met Marcus Adeyemi in London.",
  },
  {
    id: "b",
    date: "2024-02-01",
    text: "Reuters reported that Halvard Group bought Corvane Motors. Marcus Adeyemi founded Brightwell Inc.",
  },
  { id: "c", text: "Halvard Group did not buy Corvane Motors. Corvane Motors is based in Coventry." },
];

/** A folder for all the tests of a file. */
export function sharedFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "relatum-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export class Client {
  constructor(readonly url: string) {}

  fetch(path: string, init?: RequestInit): Promise<Response> {
    return fetch(new URL(path, this.url), init);
  }

  post(path: string, body: unknown): Promise<Response> {
    return this.fetch(path, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    });
  }

  async ask<Name extends QuestionName>(name: Name, query: Query<Name>): Promise<Answer<Name>> {
    const parameters = Object.entries(query).map(([key, value]) => [key, String(value)]);
    return answerOf(this.fetch(`api/${name}?${new URLSearchParams(parameters)}`));
  }

  /** With just these headers, some of which `fetch` would not send. Without `end`, the body never ends. */
  raw(method: string, path: string, headers: OutgoingHttpHeaders, body = "", end = true) {
    const sending = request(new URL(path, this.url), { method, headers, agent: false });
    onTestFinished(() => void sending.destroy());
    const answer = new Promise<IncomingMessage>((resolve, reject) =>
      sending.on("response", resolve).on("error", reject),
    );
    if (end) sending.end(body);
    else sending.write(body);
    return answer.then(async (response) => ({ status: response.statusCode, body: await text(response) }));
  }
}

export async function answerOf<Value>(asked: Promise<Response>, status = 200): Promise<Value> {
  const response = await asked;
  const body = await response.text();
  expect(response.status, body).toBe(status);
  return JSON.parse(body);
}

/** The status and code of a refusal, which must have the one shape. */
export async function refusalOf(asked: Promise<Response>): Promise<[status: number, code: string]> {
  const response = await asked;
  const body = (await response.json()) as ErrorBody;
  const anyText = expect.stringMatching(/\w/);
  expect(body).toEqual({ error: { code: anyText, message: anyText, remedy: anyText } });
  return [response.status, body.error.code];
}

/** A server for one test, on a small network that no model made. */
export async function served(options: ServeOptions = {}) {
  const file = join(scratch(), "net.db");
  const writer = new NetworkWriter(file, RECIPE);
  writer.commit([story("a", [["Acme", "buy", "Brio"]])]);
  writer.finish();
  const server = await serve(file, { port: 0, ...options });
  onTestFinished(server.close);
  return { file, client: new Client(server.url) };
}
