// Loads each export with another project's reader, into one shape.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MultiGraph } from "graphology";
import gexf from "graphology-gexf";
import graphml from "graphology-graphml";
import { parquetReadObjects } from "hyparquet";
import oxigraph from "oxigraph";
import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { type ExportFormat, exportNetwork, graphDocuments, type ViewOptions } from "../../src/exports/index.js";
import { scratch } from "../support/scratch.js";
import { readCypher } from "./cypher-reader.js";

// biome-ignore lint/suspicious/noExplicitAny: whatever another project's reader gives
export type Row = Record<string, any>;

export interface Loaded {
  readonly nodes: Map<string, Row>;
  /** `from` and `to` are keys of `nodes`. */
  readonly links: Row[];
}

export async function exported(file: string, format: ExportFormat, options?: ViewOptions): Promise<string> {
  const path = join(scratch(), format);
  await exportNetwork(file, format, path, options);
  return path;
}

export function readText(path: string): string {
  return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
}

/** Fails on a row with too many or too few cells. An empty cell is left out. */
export function readCsv(path: string): Row[] {
  const { data, errors } = Papa.parse<Row>(readText(path), {
    header: true,
    delimiter: ",",
    newline: "\n",
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  return data.map((row) => Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== "")));
}

export function readParquet(folder: string, table: string): Promise<Row[]> {
  return parquetReadObjects({ file: new Uint8Array(readFileSync(join(folder, `${table}.parquet`))).buffer });
}

export function readTurtle(path: string): oxigraph.Store {
  const store = new oxigraph.Store();
  store.load(readText(path), { format: "text/turtle" });
  return store;
}

function readXml(path: string, { parse }: typeof gexf | typeof graphml): Loaded {
  const xml = readText(path);
  // graphology's parser forgives what a strict one does not.
  new SaxesParser({ xmlns: true }).write(xml).close();
  const graph = parse(MultiGraph, xml);
  expect(graph.undirectedSize).toBe(0);
  return {
    nodes: new Map(graph.mapNodes((id, properties): [string, Row] => [id, properties])),
    links: graph.mapEdges((id, properties, from, to) => ({ id, from, to, ...properties })),
  };
}

function readNeo4j(path: string): Row[] {
  const casts: Row = {
    long: Number,
    double: Number,
    boolean: JSON.parse,
    "string[]": (cell: string) => cell.split(";"),
  };
  const rows = readCsv(path);
  expect(readText(path).split(/[\r\n]/)).toHaveLength(rows.length + 2);
  return rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([column, cell]) => {
        const [field, type] = column.split(":");
        return [field || type, (casts[type] ?? String)(cell)];
      }),
    ),
  );
}

function describedIn(store: oxigraph.Store, subject: oxigraph.Quad_Subject): Row {
  const row: Row = {};
  for (const { predicate, object } of store.match(subject, null, null, null)) {
    const field = predicate.value.replace(/.*[:#]/, "");
    if (object.termType === "BlankNode") row[field] = [...(row[field] ?? []), describedIn(store, object)];
    if (object.termType !== "Literal") continue;
    row[field] = object.datatype.value.endsWith("#string") ? object.value : JSON.parse(object.value);
  }
  return row;
}

function graphInTurtle(store: oxigraph.Store): Loaded {
  const select = (pattern: string) =>
    (store.query(`PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> SELECT * { ${pattern} }`) as Row[]).map(
      (bindings): Row => Object.fromEntries(bindings as Map<string, unknown>),
    );
  const idOf = ({ value }: Row) => value.replace(/.*:/, "");
  const nodes = select("?node a ?kind FILTER (?kind != rdf:Statement)").map(({ node }): [string, Row] => {
    const { label, ...properties } = describedIn(store, node);
    return [idOf(node), { name: label, ...properties }];
  });
  const links = select(`{ ?edge rdf:subject ?from; rdf:object ?to } UNION
    { ?from ?role ?to FILTER STRSTARTS(STR(?role), "urn:relatum:role:") }`).map(({ edge, role, from, to }) => ({
    from: idOf(from),
    to: idOf(to),
    ...(edge ? describedIn(store, edge) : { label: idOf(role) }),
  }));
  return { nodes: new Map(nodes), links };
}

const byId = (rows: Row[]) => new Map(rows.map((row) => [row.id, row]));

const READERS = {
  graphml: (path) => readXml(path, graphml),
  gexf: (path) => readXml(path, gexf),
  neo4j: (folder) => ({
    nodes: byId(readNeo4j(join(folder, "nodes.csv"))),
    links: readNeo4j(join(folder, "relationships.csv")).map((row) => ({ ...row, from: row.START_ID, to: row.END_ID })),
  }),
  cypher(path) {
    const rows = readCypher<Row>(readText(path));
    return {
      nodes: byId(rows.filter(({ type }) => !type).map(({ row }) => row)),
      links: rows.flatMap(({ type, row: { properties, ...ends } }) => (type ? { ...ends, ...properties, type } : [])),
    };
  },
  turtle: (path) => graphInTurtle(readTurtle(path)),
  parquet: async (folder) => ({
    nodes: byId(
      (await readParquet(folder, "entities")).map(({ id, properties }) => ({ id, ...JSON.parse(properties) })),
    ),
    links: (await readParquet(folder, "relationships")).flatMap(({ edges }) => JSON.parse(edges)),
  }),
} satisfies Partial<Record<ExportFormat, (path: string) => Loaded | Promise<Loaded>>>;

export const GRAPH_FORMATS = Object.keys(READERS) as (keyof typeof READERS)[];

export async function load(file: string, format: keyof typeof READERS, options?: ViewOptions): Promise<Loaded> {
  const loaded: Loaded = await READERS[format](await exported(file, format, options));
  for (const { from, to } of loaded.links) expect([...loaded.nodes.keys()]).toEqual(expect.arrayContaining([from, to]));
  return loaded;
}

export async function allGraphDocuments(file: string, options?: ViewOptions) {
  const documents = [];
  for await (const document of graphDocuments(file, options)) documents.push(document);
  return documents;
}

/** Links as they read, in alphabetical order. */
export function reading({ nodes, links }: Loaded): string[] {
  return links.map(({ from, label, to }) => `${nodes.get(from)?.name} | ${label} | ${nodes.get(to)?.name}`).sort();
}

export function evidenceOf({ evidence }: Row): Row[] {
  return typeof evidence === "string" ? JSON.parse(evidence) : evidence;
}
