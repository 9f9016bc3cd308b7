// Amounts, one-entity facts and descriptions, from text to questions and exports.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { build, correctNetwork, exportNetwork, removeDocuments } from "../../src/index.js";
import { instancesIn } from "../extractors/found.js";
import { relatum } from "../support/command.js";
import { scratch } from "../support/scratch.js";
import { contents, open, said } from "./stories.js";

const TEXTS = {
  a: "Nokia, the country's biggest phone maker, bought Siemens for $2bn (£1bn). Nokia paid a $125m fine.",
  b: "Ericsson bought Motorola for $5m. Ericsson bid 578p a share for Vodafone. Ericsson owns 51% of Sony.",
  c: "Finnish group Nokia met Ericsson. Nokia's profits fell 10%. David Blunkett resigned as home secretary.",
  d: "Sony is a maker of televisions. Motorola is not a bank. If Vodafone is a bank, it must say so.",
};
const DOCUMENTS = Object.entries(TEXTS).map(([id, text]) => ({ id, text }));

async function built(documents = DOCUMENTS, file = join(scratch(), "news.db")): Promise<string> {
  await build(documents, file, { arguments: "anchored", workers: 1, relations: false });
  return file;
}

describe("amounts", () => {
  it("filter and sort edges, with totals and prices per share apart", async () => {
    const network = open(await built());
    const objects = (options: object) => network.query(options).edges.map(({ object }) => object);
    expect(objects({ sort: "amount", limit: 2 })).toEqual(["Siemens", "Motorola"]);
    expect(objects({ minAmount: 1e9 })).toEqual(["Siemens"]);
    expect(objects({ maxAmount: 1e7 })).toEqual(["Motorola"]);
    expect(objects({ unit: "gbp", per: "share" })).toEqual(["Vodafone"]);
    expect(objects({ unit: "%", minAmount: 50 })).toEqual(["Sony"]);
    expect(objects({ unit: "GBP", minAmount: 1e6 })).toEqual([]);
  });

  it("are options and a column of the command", async () => {
    const file = await built();
    const { stdout } = await relatum(["query", file, "--min-amount", "1.5bn", "--sort", "amount"]);
    expect(stdout).toMatch(/^subject.*amounts.*\n-.*\nNokia +buy +Siemens +1 +2,000,000,000 USD .*\n$/);
    expect((await relatum(["query", file, "--min-amount", "lots"])).status).toBe(2);
  });
});

describe("one-entity facts", () => {
  it("leave the instances between entities as they are", async () => {
    const between = async (kind: string) =>
      (await instancesIn(`${TEXTS.a} ${TEXTS.b}`, { arguments: kind }))
        .filter((instance) => instance.arguments.filter(({ entity }) => entity).length > 1)
        .map(({ id: _, ...instance }) => instance);
    expect(await between("entities")).toHaveLength(4);
    expect(await between("anchored")).toEqual(await between("entities"));
  });

  it("show on the entity and in search, and make no node", async () => {
    const network = open(await built());
    expect(network.entity("David Blunkett").facts).toMatchObject([
      { statement: "David Blunkett resigned as home secretary", post: { text: "home secretary" }, document: "c" },
    ]);
    expect(network.facts({ entity: "Nokia", unit: "%" })).toMatchObject([{ statement: "Nokia's profits fell 10%" }]);
    expect(network.search("fine").sentences[0].facts).toMatchObject([{ statement: "Nokia paid a $125m fine" }]);
    expect(Array.from(network.entities(), ({ name }) => name).join()).not.toMatch(/fine|secretary|profits/);
    expect(said(network.edges({ entity: "David Blunkett" }))).toEqual([]);
  });

  it("go when they are rejected", async () => {
    const file = await built();
    const [{ instance }] = open(file).entity("David Blunkett").facts;
    correctNetwork(file, [{ reject: instance }]);
    expect(open(file).entity("David Blunkett").facts).toEqual([]);
  });
});

describe("descriptions", () => {
  it("are the text's own words, the fullest first, and never a denied or doubted one", async () => {
    const network = open(await built());
    const texts = (name: string) => network.descriptions(name).map(({ text }) => text);
    expect(texts("Nokia")).toEqual(["the country's biggest phone maker", "Finnish group"]);
    expect([texts("Sony"), texts("Motorola"), texts("Vodafone")]).toEqual([["a maker of televisions"], [], []]);
    const { description } = network.entity("Nokia");
    expect(description).toMatchObject({ document: "a", sentence: { start: 0 } });
    expect(TEXTS.a.slice(description?.start, description?.end)).toBe(description?.text);
  });

  it("go with the rejected instance of the same words, and with an alias that is split from that entity", async () => {
    const file = await built([
      { id: "a", text: "Ann Lee, the chairman of Nokia, spoke. Lee is a keen sailor." },
      { id: "b", text: "Bob Lee spoke. Lee is a famous painter." },
    ]);
    const texts = (name: string) =>
      open(file)
        .descriptions(name)
        .map(({ text }) => text);
    expect(texts("Ann Lee").sort()).toEqual(["a keen sailor", "the chairman of Nokia"]);
    correctNetwork(file, [{ reject: open(file).query({ subject: "Ann Lee" }).edges[0].evidence[0].instance }]);
    expect(texts("Ann Lee")).toEqual(["a keen sailor"]);
    correctNetwork(file, [{ split: "Ann Lee", alias: "Lee" }]);
    expect([texts("Ann Lee"), texts("Bob Lee")]).toEqual([[], ["a famous painter"]]);
  });

  it("depend, like facts, on the set of documents alone", async () => {
    const file = await built(DOCUMENTS.slice(2).reverse());
    await built(DOCUMENTS.slice(0, 2), file);
    expect(contents(file)).toEqual(contents(await built()));
    removeDocuments(file, ["a"]);
    expect(contents(file)).toEqual(contents(await built(DOCUMENTS.slice(1))));
  });
});

it("exports for LightRAG a graph whose every name and source is defined", async () => {
  const output = join(scratch(), "graph.json");
  await exportNetwork(await built(), "lightrag", output);
  const graph: Record<string, Record<string, string>[]> = JSON.parse(readFileSync(output, "utf8"));
  const { entities, relationships, chunks } = graph;
  const names = entities.map((entity) => entity.entity_name);
  const sources = new Map(chunks.map((chunk) => [chunk.source_id, chunk.content]));
  expect(new Set(names).size).toBe(names.length);
  expect(names).toEqual(expect.arrayContaining(relationships.flatMap(({ src_id, tgt_id }) => [src_id, tgt_id])));
  expect([...entities, ...relationships].filter(({ source_id }) => !sources.has(source_id))).toEqual([]);
  expect(entities[names.indexOf("Nokia")].description).toMatch(
    /^Nokia: the country's biggest phone maker\..*paid a \$125m fine/s,
  );
  const purchase = relationships.find(({ tgt_id }) => tgt_id === "Siemens");
  expect(purchase).toMatchObject({ src_id: "Nokia", keywords: "buy", weight: 1 });
  expect(sources.get(purchase?.source_id ?? "")).toContain("bought Siemens");
});

it("exports an edge's amounts and an entity's description", async () => {
  const output = join(scratch(), "news.graphml");
  await exportNetwork(await built(), "graphml", output, { minAmount: 1e9 });
  expect(readFileSync(output, "utf8")).toMatch(/biggest phone maker<.*>2000000000<.*>USD</s);
});
