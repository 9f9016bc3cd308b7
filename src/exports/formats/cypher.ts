// A script for `cypher-shell`. It merges by id, so running it again adds nothing.

import type { Fields, Link, Node, Properties, Value } from "../graph/graph.js";
import { graphOf } from "../graph/index.js";
import { nodeLabels, relationshipType } from "../graph/names.js";
import type { View } from "../view.js";

/** A statement is a transaction, so one for each row would be slow. */
const ROWS_AT_A_TIME = 1000;

export function* stream(view: View): Generator<string> {
  const graph = graphOf(view);
  for (const kind of view.reified ? ["Entity", "Instance", "Phrase"] : ["Entity"]) {
    yield `CREATE CONSTRAINT IF NOT EXISTS FOR (n:${kind}) REQUIRE n.id IS UNIQUE;\n`;
  }
  yield* statements(graph.nodes(), mergeNode, ({ id, properties }) => map({ id, ...properties }, graph.nodeFields));
  yield* statements(
    graph.links(),
    mergeLink,
    ({ id, from, to, properties }) =>
      `{from: "${from.id}", to: "${to.id}", properties: ${map({ id, ...properties }, graph.linkFields)}}`,
  );
}

function mergeNode(node: Node): string {
  const [kind, type] = nodeLabels(node);
  return `MERGE (n:${kind} {id: row.id}) SET n += row${type ? `, n:${type}` : ""}`;
}

function mergeLink(link: Link): string {
  const ends = `MATCH (a:${link.from.kind} {id: row.from}) MATCH (b:${link.to.kind} {id: row.to})`;
  return `${ends} MERGE (a)-[r:\`${relationshipType(link)}\` {id: row.properties.id}]->(b) SET r = row.properties`;
}

/** Labels and types cannot come from a row, so rows that have the same ones share a statement. */
function* statements<Item>(
  items: Iterable<Item>,
  clauseOf: (item: Item) => string,
  rowOf: (item: Item) => string,
): Generator<string> {
  const waiting = new Map<string, string[]>();
  function* flush() {
    for (const [clause, rows] of waiting) yield `UNWIND [\n${rows.join(",\n")}\n] AS row ${clause};\n`;
    waiting.clear();
  }
  let count = 0;
  for (const item of items) {
    const clause = clauseOf(item);
    const rows = waiting.get(clause) ?? [];
    rows.push(rowOf(item));
    waiting.set(clause, rows);
    if (++count % ROWS_AT_A_TIME === 0) yield* flush();
  }
  yield* flush();
}

function map(properties: Properties, fields: Fields): string {
  const entries = Object.entries(properties).map(([field, value]) => `${field}: ${literal(value, fields[field])}`);
  return `{${entries.join(", ")}}`;
}

function literal(value: Value | undefined, type: Fields[string] | undefined): string {
  if (type === "double" && /^-?\d+$/.test(String(value))) return `${value}.0`;
  // Cypher's escapes are JSON's, and a property cannot hold a map.
  return JSON.stringify(type === "records" ? JSON.stringify(value) : value);
}
