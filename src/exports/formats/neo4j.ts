// The files of `neo4j-admin database import full`, written so that it needs no option but their names.

import Papa from "papaparse";
import { type Fields, type FieldType, type Graph, type Properties, type Scalar, scalar } from "../graph/graph.js";
import { graphOf } from "../graph/index.js";
import { nodeLabels, relationshipType } from "../graph/names.js";
import type { View } from "../view.js";

const TYPES: Readonly<Record<FieldType, string>> = {
  string: "string",
  boolean: "boolean",
  int: "long",
  double: "double",
  strings: "string[]",
  records: "string",
};

export function files(view: View): Record<string, Iterable<string>> {
  const graph = graphOf(view);
  return { "nodes.csv": nodes(graph), "relationships.csv": relationships(graph) };
}

function* nodes(graph: Graph): Generator<string> {
  yield header(["id:ID", ":LABEL"], graph.nodeFields);
  for (const node of graph.nodes()) yield row([node.id, array(nodeLabels(node))], graph.nodeFields, node.properties);
}

function* relationships(graph: Graph): Generator<string> {
  yield header([":START_ID", ":END_ID", ":TYPE", "id:string"], graph.linkFields);
  for (const link of graph.links()) {
    yield row([link.from.id, link.to.id, relationshipType(link), link.id], graph.linkFields, link.properties);
  }
}

function header(leading: readonly string[], fields: Fields): string {
  return `${[...leading, ...Object.entries(fields).map(([field, type]) => `${field}:${TYPES[type]}`)].join(",")}\n`;
}

function row(leading: readonly string[], fields: Fields, properties: Properties): string {
  const cells = Object.entries(fields).map(([field, type]) => {
    const value = properties[field];
    return oneLine(type === "strings" && value ? array(value as string[]) : scalar(value));
  });
  // Quoted, a string is never trimmed. Unquoted and empty, a value is absent.
  return `${Papa.unparse([[...leading, ...cells]], { quotes: (cell) => typeof cell === "string" })}\n`;
}

/** The importer has no escape for its delimiter. */
function array(items: readonly string[]): string {
  return items.map((item) => item.replaceAll(";", ",")).join(";");
}

/** A line break in a field would stop the import, or with `--multiline-fields` slow it. */
function oneLine(value: Scalar | undefined): Scalar | undefined {
  return typeof value === "string" ? value.replace(/[\r\n]/g, " ") : value;
}
