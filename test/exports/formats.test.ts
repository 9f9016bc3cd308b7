// What is special to each format. graphs.test.ts has what they share.

import { Document } from "@langchain/core/documents";
import { expect, it } from "vitest";
// The package's own entry needs @langchain/classic and OpenAI's client as well, which would slow every install.
import { GraphDocument, Node, Relationship } from "../../node_modules/@langchain/neo4j/dist/graphs/document.js";
import { Neo4jGraph } from "../../node_modules/@langchain/neo4j/dist/graphs/neo4j_graph.js";
import { graphDocuments } from "../../src/exports/index.js";
import { add, newFile, open, story } from "../network/stories.js";
import { namesakes, nested, news } from "./networks.js";
import {
  allGraphDocuments,
  evidenceOf,
  exported,
  load,
  type Row,
  readCsv,
  readParquet,
  readText,
  readTurtle,
} from "./readers.js";

it("jsonl gives instances with the network's entities", async () => {
  const file = news();
  const lines = readText(await exported(file, "jsonl"))
    .trimEnd()
    .split("\n");
  const instances = lines.map((line) => JSON.parse(line));
  expect(instances).toMatchObject([...open(file).instances()]);
  expect(instances[1].arguments[0]).toMatchObject({
    text: "Ms Sand",
    entity: "Mia Sand",
    entityId: open(file).entity("Mia Sand").id,
  });
  expect(instances.filter(({ disputed }) => disputed).map(({ id }) => id)).toEqual(["a#0", "b#0", "c#0"]);
});

it("csv has a row for each edge, the best supported first", async () => {
  const rows = readCsv(await exported(news(), "csv"));
  expect(rows).toHaveLength(6);
  expect(rows[0]).toMatchObject({ subject: "Zenith", label: "own", object: "Acme", support: "2", disputed: "true" });
  expect(evidenceOf(rows[0])).toMatchObject([{ document: "a", title: "Deals", date: "2007-01-02" }, { document: "b" }]);
  expect(rows).toContainEqual(expect.objectContaining({ label: "may buy", status: "uncertain", confidence: "0.6" }));
  expect(rows).toContainEqual(expect.objectContaining({ status: "attributed", claimedBy: "Newswire" }));
});

it("csv, reified, has a row for each argument", async () => {
  const rows = readCsv(await exported(nested(), "csv", { reified: true }));
  expect(rows.map(({ instance, status, role, argument }) => [instance, status, role, argument].join(" "))).toEqual([
    "n#0 uncertain subject Acme",
    "n#0 uncertain direct_object Brio",
    "n#0 uncertain claimed_by Newswire",
    "n#1 asserted subject Una Pell",
    "n#1 asserted direct_object reportedly may buy",
    "n#1 asserted in_object a letter",
  ]);
  expect(rows[4]).toMatchObject({ argumentKind: "Instance", argumentId: "n#0", text: "the deal" });
});

it("gexf gives parallel edges different kinds, and support as weight", async () => {
  const { links } = await load(news(), "gexf");
  expect(new Set(links.map(({ from, to, kind }) => `${from} ${to} ${kind}`)).size).toBe(links.length);
  expect(links.map(({ weight }) => weight)).toEqual(links.map(({ support }) => support));
});

it("neo4j and cypher put the status in the relationship's type", async () => {
  const types = ["FORMERLY_WORK_FOR", "MAY_BUY", "MERGE_WITH", "NOT_OWN", "OWN", "REPORTEDLY_LEAVE"];
  const file = news();
  const { nodes, links } = await load(file, "neo4j");
  expect(links.map(({ TYPE }) => TYPE).sort()).toEqual(types);
  expect([...nodes.values()]).toContainEqual(
    expect.objectContaining({ LABEL: "Entity;PER", aliases: ["Mia Sand", "Ms Sand"] }),
  );
  expect((await load(file, "cypher")).links.map(({ type }) => type).sort()).toEqual(types);
});

it("turtle asserts only what the writer asserts, and a mutual tie both ways", async () => {
  const plainTriples = async (reified: boolean) => {
    const rows = readTurtle(await exported(news(), "turtle", { reified })).query(`
      PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
      SELECT (CONCAT(?a, " ", STRAFTER(STR(?p), "relation:"), " ", ?b) AS ?triple)
      { ?s ?p ?o. ?s a <urn:relatum:term:Entity>; rdfs:label ?a. ?o rdfs:label ?b } ORDER BY ?triple`);
    return (rows as Row[]).map((row) => row.get("triple").value);
  };
  expect(await plainTriples(false)).toEqual([
    "Acme merge_with Brio",
    "Brio merge_with Acme",
    "Mia Sand formerly_work_for Acme",
    "Zenith own Acme",
  ]);
  expect(await plainTriples(true)).toEqual([]);
});

async function tablesOf(file: string, reified = false): Promise<Row[][]> {
  const folder = await exported(file, "parquet", { reified });
  return Promise.all(["entities", "relationships", "text_units"].map((table) => readParquet(folder, table)));
}

it("parquet has one row for each pair, which says how sure each statement is", async () => {
  const [entities, relationships, units] = await tablesOf(news());
  expect(entities[0]).toMatchObject({ human_readable_id: 0, title: "ACME", type: "ORG", degree: 3, frequency: 6 });
  expect(relationships).toHaveLength(4);
  expect(relationships[0]).toMatchObject({ source: "ZENITH", target: "ACME", weight: 3, combined_degree: 4 });
  expect(relationships.flatMap(({ description }) => description.split("\n"))).toEqual(
    expect.arrayContaining([
      "Zenith not own Acme (negated; disputed): Zenith own Acme .",
      "Brio reportedly leave Rome (attributed; according to Newswire): Brio leave Rome Newswire .",
    ]),
  );
  expect(units).toHaveLength(7);
});

it.each([false, true])(
  "parquet's tables refer to each other, and keep namesakes apart (reified: %s)",
  async (reified) => {
    const [entities, relationships, units] = await tablesOf(namesakes(), reified);
    const column = (rows: Row[], ...names: string[]) =>
      new Set(rows.flatMap((row) => names.flatMap((name) => row[name])));
    expect(column(entities, "title").size).toBe(entities.length);
    expect(entities.filter(({ title }) => title.startsWith("UNION SAVINGS"))).toHaveLength(2);
    expect(column(relationships, "source", "target")).toEqual(column(entities, "title"));
    expect(column(units, "entity_ids")).toEqual(column(entities, "id"));
    expect(column(units, "relationship_ids")).toEqual(column(relationships, "id"));
    expect(column([...entities, ...relationships], "text_unit_ids")).toEqual(column(units, "id"));
  },
);

it("parquet's titles do not change when they are HTML-unescaped", async () => {
  const [entities] = await tablesOf(add(newFile(), story("a", [["AT&T", "buy", "Print&Copy &amp; Co"]])));
  expect(entities.map(({ title }) => title).sort()).toEqual(["AT&T", "PRINT& COPY & AMP; CO"]);
});

it("graph documents go through LangChain's classes and its importer", async () => {
  const documents = (await allGraphDocuments(news())).map(
    ({ nodes, relationships, source }) =>
      new GraphDocument({
        nodes: nodes.map((node) => new Node(node)),
        relationships: relationships.map(
          (each) => new Relationship({ ...each, source: new Node(each.source), target: new Node(each.target) }),
        ),
        source: new Document(source),
      }),
  );
  expect(documents[0].source.metadata).toEqual({ id: "a", title: "Deals", date: "2007-01-02" });
  expect(documents[2].source.pageContent).toBe("Zenith own Acme . ");

  const sent: Row[] = [];
  const database = { query: async (_cypher: string, { data }: Row) => sent.push(...data) };
  await Neo4jGraph.prototype.addGraphDocuments.call(database, documents);
  const relationships = sent.filter(({ target }) => target);
  expect(relationships.map(({ source, type, target }) => `${source} ${type} ${target}`).sort()).toEqual([
    "Acme MAY_BUY Brio",
    "Acme MERGE_WITH Brio",
    "Brio REPORTEDLY_LEAVE Rome",
    "Mia Sand FORMERLY_WORK_FOR Acme",
    "Zenith NOT_OWN Acme",
    "Zenith OWN Acme",
    "Zenith OWN Acme",
  ]);
  // Neo4j takes nothing else as a property.
  const values = sent.flatMap(({ properties }) => Object.values(properties).flat());
  expect(new Set(values.map((value) => typeof value))).toEqual(new Set(["string", "number", "boolean"]));
});

it("graph documents count support over the network, and cite their own document", async () => {
  const documents = await allGraphDocuments(news(), { minSupport: 2 });
  expect(documents.map(({ relationships }) => relationships.map(({ properties }) => properties))).toMatchObject([
    [{ label: "own", support: 2, disputed: true, instance: "a#0" }],
    [{ label: "own", support: 2, disputed: true, instance: "b#0" }],
  ]);
});

it("graph documents keep namesakes apart under any filter", async () => {
  const file = namesakes();
  const banks = async (document?: string) =>
    (await allGraphDocuments(file, { document })).map(({ relationships }) => relationships[0].source.id);
  const [canadian, ghanaian] = await banks();
  expect(ghanaian).toBe("Union Savings");
  expect(canadian).toMatch(/^Union Savings \(\w+\)$/);
  expect(await banks("canada")).toEqual([canadian]);
});

it("graph documents, reified, have instances as nodes", async () => {
  const [{ nodes, relationships }] = await allGraphDocuments(nested(), { reified: true });
  expect(
    nodes
      .map(({ type }) => type)
      .sort()
      .join(" "),
  ).toBe("Instance Instance ORG ORG ORG PER Phrase");
  const nesting = relationships.find(({ target }) => target.type === "Instance");
  expect(nesting).toMatchObject({ type: "DIRECT_OBJECT", target: { properties: { status: "uncertain" } } });
});

it("graph documents let go of the file when the loop is left early", async () => {
  const file = news();
  for await (const _first of graphDocuments(file)) break;
  expect(open(add(file, story("d", [["Acme", "sue", "Brio"]]))).stats().documents).toBe(4);
});
