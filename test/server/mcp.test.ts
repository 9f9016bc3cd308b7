import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, it } from "vitest";
import { build } from "../../src/index.js";
import { MAIN, relatum } from "../support/command.js";
import { NEWS, sharedFolder } from "./served.js";

const folder = sharedFolder();
const file = join(folder, "news.db");
const client = new Client({ name: "test", version: "1" });

beforeAll(async () => {
  await build(NEWS, file, { arguments: "anchored" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [MAIN, "mcp", file] }));
  // From now on the client holds each result to its tool's schema.
  await client.listTools();
});
afterAll(() => client.close());

async function call<Result>(name: string, input: Record<string, unknown>): Promise<Result> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
  expect(isError, JSON.stringify(content)).toBeFalsy();
  expect(content).toEqual([{ type: "text", text: JSON.stringify(structuredContent) }]);
  return structuredContent as Result;
}

const REPORT = { status: "attributed", source: "Reuters", document: "b" };
const including = (item: object) => expect.arrayContaining([expect.objectContaining(item)]);

it("lists tools that only read, each with a schema for its result", async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "search",
    "entity",
    "path",
    "evidence",
    "context",
    "table",
    "extract",
  ]);
  for (const tool of tools) {
    expect(tool).toMatchObject({
      annotations: { readOnlyHint: true, openWorldHint: false },
      outputSchema: { type: "object" },
    });
  }
});

it.each([
  [
    "search",
    { query: "Solheim" },
    { entities: [{ name: "Ingrid Solheim" }], sentences: including({ document: "deals/a#1" }) },
  ],
  ["entity", { name: "Corvane Motors" }, { edges: including({ label: "reportedly buy", disputed: true, ...REPORT }) }],
  ["path", { start: "Coventry", end: "Halvard Group", status: ["asserted"] }, { connected: false, edges: [] }],
  [
    "path",
    { start: "Coventry", end: "Halvard Group" },
    { connected: true, edges: [{ status: "asserted" }, { disputed: true }] },
  ],
  ["evidence", { object: "Corvane Motors", source: "Reuters" }, { evidence: [REPORT], total: 1 }],
  ["context", { question: "Who bought Corvane Motors?" }, { passages: including(REPORT), facts: including(REPORT) }],
  [
    "table",
    { kind: "acquisitions", entity: "Brightwell Inc" },
    { rows: [{ cells: { price: "$420 million" }, status: "asserted" }] },
  ],
  [
    "extract",
    { text: "Halvard Group may buy Corvane Motors, Reuters said." },
    { instances: including({ status: "uncertain", source: "Reuters" }) },
  ],
])("%s answers %j", async (name, input, expected) => {
  expect(await call(name, input)).toMatchObject(expected);
});

it("pages by its cursor", async () => {
  type Result = { edges: object[]; total: number; nextCursor?: string };
  const whole = await call<Result>("entity", { name: "Halvard Group" });
  const edges: object[] = [];
  let cursor: string | undefined;
  do {
    const page: Result = await call("entity", { name: "Halvard Group", limit: 1, cursor });
    edges.push(...page.edges);
    cursor = page.nextCursor;
  } while (cursor !== undefined);
  expect(edges).toEqual(whole.edges);
  expect(edges.length).toBeGreaterThan(2);
});

it.each([
  [{ name: "Halvrd Group" }, "Halvard Group"],
  [{ name: "Oslo", cursor: "next" }, "nextCursor"],
  [{ name: "Oslo", limit: 0 }, "limit"],
])("gives advice on %j", async (input, advice) => {
  const result = await client.callTool({ name: "entity", arguments: input });
  expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringContaining(advice) }] });
  expect(JSON.stringify(result)).not.toContain(folder);
});

it("ends with its input, and does not start without a network", async () => {
  expect(await relatum(["mcp", file])).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(await relatum(["mcp", join(folder, "none.db")])).toMatchObject({ status: 1, stdout: "" });
});
