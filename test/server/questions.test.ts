import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { build, extract, openNetwork, parse, type Server, serve } from "../../src/index.js";
import type { Edge, ErrorBody, Query, QuestionName, Requests } from "../../src/server/api.js";
import { QUESTIONS } from "../../src/server/schemas/questions.js";
import { instance, sentence } from "../../src/server/schemas/results.js";
import { answerOf, Client, NEWS, refusalOf, sharedFolder } from "./served.js";

const folder = sharedFolder();
const file = join(folder, "news.db");
let server: Server;
let client: Client;

beforeAll(async () => {
  await build(NEWS, file, { arguments: "anchored" });
  server = await serve(file, { port: 0 });
  client = new Client(server.url);
});
afterAll(() => server.close());

const name = "Halvard Group";
const EXAMPLES: { [Name in QuestionName]: Query<Name> } = {
  status: {},
  stats: {},
  overview: {},
  complete: { q: "sol" },
  entity: { name: "Solheim" },
  descriptions: { name: "Solheim" },
  facts: {},
  ego: { name },
  reified: { name },
  edges: { evidence: 5 },
  evidence: {},
  path: { start: "Coventry", end: "Oslo" },
  search: { q: "bought" },
  timeline: { name },
  central: {},
  communities: {},
  relations: {},
  relation: { id: 1 },
  kinds: {},
  table: { kind: "acquisitions" },
  context: { q: "What did Halvard Group buy?" },
  documents: {},
  document: { id: "deals/a#1" },
  instance: { id: "deals/a#1#0" },
  corrections: {},
  "merge-suggestions": {},
};

describe("questions", () => {
  it.each(Object.keys(EXAMPLES) as QuestionName[])(
    "%s answers with just the fields that OpenAPI shows",
    async (name) => {
      const answer = await client.ask(name, EXAMPLES[name]);
      expect(QUESTIONS[name].answer.parse(answer)).toEqual(answer);
    },
  );

  it("describes every route, and refers only to schemas that it has", async () => {
    const document = await answerOf<{ paths: object; components: { schemas: object } }>(client.fetch("openapi.json"));
    const others = ["/", "/api/extract", "/api/files", "/api/jobs/{id}", "/api/corrections/{id}", "/api/export"];
    const paths = [...Object.keys(QUESTIONS).map((name) => `/api/${name}`), ...others];
    expect(Object.keys(document.paths)).toEqual(expect.arrayContaining(paths));
    const referred = Array.from(JSON.stringify(document).matchAll(/schemas\/(\w+)/g), ([, name]) => name);
    expect(new Set(referred)).toEqual(new Set(Object.keys(document.components.schemas)));
  });

  it("pages through the library's edges, each once", async () => {
    const edges: Edge[] = [];
    for (let offset: number | undefined = 0; offset !== undefined; ) {
      const page = await client.ask("edges", { limit: 2, offset, sort: "subject" });
      edges.push(...page.items);
      offset = page.next;
    }
    const network = openNetwork(file);
    expect(edges).toEqual(network.query({ evidence: 1, sort: "subject" }).edges);
    network.close();
    expect(edges.length).toBeGreaterThan(4);
  });

  it("pages a list that has no total", async () => {
    const first = await client.ask("search", { q: "bought", limit: 1 });
    const last = await client.ask("search", { q: "bought", limit: 1, offset: first.next });
    expect([first.items[0].document, last.items[0].document].sort()).toEqual(["b", "deals/a#1"]);
    expect(last.next).toBeUndefined();
  });

  it("takes several statuses with commas or repeated", async () => {
    const { items } = await client.ask("edges", { status: ["negated", "attributed"], sort: "status" });
    expect(items.map(({ label }) => label)).toEqual(["reportedly buy", "not buy"]);
    expect(await answerOf(client.fetch("api/edges?status=negated&status=attributed&sort=status"))).toMatchObject({
      items,
    });
  });

  it("leads from an edge to its marked sentence, and to the whole document", async () => {
    const { items } = await client.ask("evidence", {
      subject: name,
      label: "reportedly buy",
      object: "Corvane Motors",
    });
    expect(items).toMatchObject([{ status: "attributed", source: { text: "Reuters" }, date: "2024-02-01" }]);
    const { text } = await client.ask("document", { id: items[0].document });
    const spans = [...items[0].predicate.triggers, ...items[0].arguments];
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(["bought", name, "Corvane Motors"]);
  });

  it("shows a report as an instance that holds another, from either side", async () => {
    for (const centre of ["Reuters", "Corvane Motors"]) {
      const { statements, entities } = await client.ask("reified", { name: centre });
      const inner = statements.find(({ label }) => label === "report")?.arguments[1].instance;
      expect(statements.find(({ id }) => id === inner)?.label).toBe("reportedly buy");
      expect(entities.map((entity) => entity.name)).toEqual(expect.arrayContaining(["Reuters", name]));
    }
  });

  it.each([
    ["api/edges?minsupport=2", 400, "bad-option"],
    ["api/edges?limit=1001", 400, "bad-option"],
    ["api/edges?minSupport=", 400, "bad-option"],
    ["api/edges?from=yesterday", 400, "bad-option"],
    ["api/entity", 400, "bad-option"],
    ["api/table?kind=weather", 400, "bad-option"],
    ["api/export?format=csv&entity=Nobody", 404, "not-found"],
    ["api/relation?id=999", 404, "not-found"],
    ["api/jobs/none", 404, "not-found"],
    ["api/nothing", 404, "not-found"],
  ])("refuses %s in the one shape", async (path, status, code) => {
    expect(await refusalOf(client.fetch(path))).toEqual([status, code]);
  });

  it("suggests a name, and does not say where the network lies", async () => {
    const { error } = await answerOf<ErrorBody>(client.fetch("api/entity?name=Halvrd+Group"), 404);
    expect(error.remedy).toContain(name);
    expect(error.message).toContain("news.db");
    expect(error.message).not.toContain(folder);
  });
});

describe("downloads", () => {
  it("holds only the view that was asked for", async () => {
    const response = await client.fetch("api/export?format=csv&status=negated");
    expect(response.headers.get("Content-Disposition")).toBe('attachment; filename="news.csv"');
    expect((await response.text()).match(/^Halvard Group,[^,]*/gm)).toEqual(["Halvard Group,not buy"]);
  });

  it("zips a format of several files", async () => {
    const files = unzipSync(new Uint8Array(await (await client.fetch("api/export?format=neo4j")).arrayBuffer()));
    expect(Object.keys(files).sort()).toEqual(["nodes.csv", "relationships.csv"]);
    expect(strFromU8(files["nodes.csv"])).toContain("Ingrid Solheim");
  });

  it("gives a table as CSV", async () => {
    expect(await (await client.fetch("api/export/table?kind=acquisitions")).text()).toContain("420000000");
  });
});

describe("a text", () => {
  const text = "Lena Ostrander founded Ostrander Capital 🙂 in Bergen.";

  it("gets the library's instances and trees", async () => {
    const options = { method: "exemplar" } as const;
    const { instances } = await answerOf<Requests["POST /api/extract"]["answer"]>(
      client.post("api/extract", { text, options }),
    );
    expect(instances).toEqual(await extract(text, options));
    expect(instance.parse(instances[0])).toEqual(instances[0]);
    const { sentences } = await answerOf<Requests["POST /api/parse"]["answer"]>(client.post("api/parse", { text }));
    expect(sentences).toEqual((await parse(text)).map((each) => sentence.parse(each)));
  });

  it.each([
    [{ paths: ["news.db"] }],
    [{ text, options: { gazetteer: "news.db" } }],
    [{ text, options: { trained: "news.db" } }],
    [{ text: 7 }],
  ])("may name no file, and must be text: %j", async (body) => {
    expect(await refusalOf(client.post("api/extract", body))).toEqual([400, "bad-option"]);
  });

  it("may come in chunks", async () => {
    const headers = { "Content-Type": "application/json", "Transfer-Encoding": "chunked" };
    const { body } = await client.raw("POST", "api/extract", headers, JSON.stringify({ text }));
    expect(JSON.parse(body)).toEqual({ instances: await extract(text) });
  });

  it("gets the cause of a wrong date or body", async () => {
    expect(await refusalOf(client.post("api/extract", { text, date: "soon" }))).toEqual([400, "input-unreadable"]);
    const broken = { method: "POST", body: "{", headers: { "Content-Type": "application/json" } };
    expect(await refusalOf(client.fetch("api/extract", broken))).toEqual([400, "bad-option"]);
    expect(await refusalOf(client.fetch("api/extract", { method: "POST", body: text }))).toEqual([415, "bad-option"]);
  });
});

describe("CoreNLP's endpoint", () => {
  type Triple = Record<"subject" | "relation" | "object", string> &
    Record<`${"subject" | "relation" | "object"}Span`, number[]>;
  type Token = Record<"word" | "before" | "after" | "ner", string> &
    Record<`characterOffset${"Begin" | "End"}`, number>;
  const annotate = (properties: string, text: string, headers = {}) =>
    client.raw("POST", `/?${new URLSearchParams({ properties, resetDefault: "false" })}`, headers, text);
  const sentencesOf = ({ body }: { body: string }): { index: number; tokens: Token[]; openie: Triple[] }[] =>
    JSON.parse(body).sentences;
  const PLAIN = { "Content-Type": "text/plain; charset=utf-8" };

  it("answers what stanza sends", async () => {
    const text = " Zoë Marsh did not buy  Brio+.\nHello!\n";
    const [first, second] = sentencesOf(
      await annotate("{'annotators': 'tokenize,ssplit,openie', 'outputFormat': 'json'}", text, PLAIN),
    );
    expect(first.openie[0]).toMatchObject({
      subject: "Zoë Marsh",
      subjectSpan: [0, 2],
      relation: "did not buy",
      relationSpan: [2, 5],
    });
    expect(first.tokens[0]).toMatchObject({ index: 1, word: "Zoë", ner: "PERSON", before: " " });
    expect(second).toMatchObject({ index: 1, openie: [] });
    const tokens = [...first.tokens, ...second.tokens];
    expect(` ${tokens.map(({ word, after }) => word + after).join("")}`).toBe(text);
    for (const token of tokens)
      expect(text.slice(token.characterOffsetBegin, token.characterOffsetEnd)).toBe(token.word);
  });

  it("answers what pycorenlp sends, which has no content type, and its probes", async () => {
    const properties = "{'annotators': 'openie', 'outputFormat': 'json', 'openie.resolve_coref': True}";
    const [, second] = sentencesOf(await annotate(properties, "Ingrid Solheim owns 5% of it. She visited Oslo."));
    expect(second.openie).toMatchObject([{ subject: "Ingrid Solheim", relation: "visited", object: "Oslo" }]);
    expect(sentencesOf(await annotate("", "Halvard+Group+bought%20Corvane+Motors."))[0].openie).toMatchObject([
      { object: "Corvane Motors" },
    ]);
    expect(await (await client.fetch("ping")).text()).toBe("pong\n");
  });

  it("takes properties in any quotes or none", async () => {
    const properties = `{"annotators": ['openie', 'pos'], ssplit.eolonly:true, relatum.arguments="entities"}`;
    const sentences = sentencesOf(
      await annotate(properties, "Mia Sand ate a pear\nHalvard Group bought Corvane Motors", PLAIN),
    );
    expect(sentences.map(({ openie }) => openie.length)).toEqual([0, 1]);
  });

  it.each([
    ["{'outputFormat': 'serialized'}", "a", 'output_format="json"'],
    ["{'annotators': 'sentiment'}", "a", "sentiment"],
    ["{'relatum.gazetteer': 'news.db'}", "a", "gazetteer"],
    ["openie please", "a", "cannot be read"],
    ["", "a".repeat(100_001), "100000"],
  ])("refuses %s in plain text", async (properties, text, cause) => {
    expect(await annotate(properties, text, PLAIN)).toEqual({ status: 400, body: expect.stringContaining(cause) });
  });
});
