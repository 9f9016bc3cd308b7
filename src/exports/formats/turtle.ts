// RDF 1.1. A statement is described, which does not assert it; only what the writer asserts is a plain triple too.

import { DataFactory, type Literal, type NamedNode, type Quad_Object, Writer } from "n3";
import type { Link, Node, Properties, Scalar } from "../graph/graph.js";
import { graphOf } from "../graph/index.js";
import type { View } from "../view.js";

const { literal, namedNode } = DataFactory;

const PREFIXES = {
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  skos: "http://www.w3.org/2004/02/skos/core#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
  relatum: "urn:relatum:term:",
  entity: "urn:relatum:entity:",
  instance: "urn:relatum:instance:",
  phrase: "urn:relatum:phrase:",
  edge: "urn:relatum:edge:",
  relation: "urn:relatum:relation:",
  role: "urn:relatum:role:",
};
type Prefix = keyof typeof PREFIXES;

function iri(prefix: Prefix, words: string): NamedNode {
  return namedNode(PREFIXES[prefix] + encodeURIComponent(words).replaceAll("%20", "_"));
}

const TYPE = iri("rdf", "type");
const STANDARD_TERMS: Readonly<Record<string, NamedNode>> = {
  name: iri("rdfs", "label"),
  label: iri("rdfs", "label"),
  aliases: iri("skos", "altLabel"),
};

export function* stream(view: View): Generator<string> {
  const graph = graphOf(view);
  const written: string[] = [];
  const writer = new Writer({ write: (text: string) => written.push(text) }, { prefixes: PREFIXES, end: false });
  for (const node of graph.nodes()) {
    writer.addQuad(nodeIri(node), TYPE, iri("relatum", node.kind));
    describe(writer, nodeIri(node), node.properties);
    yield* written.splice(0);
  }
  for (const link of graph.links()) {
    if (view.reified) writer.addQuad(nodeIri(link.from), iri("role", link.properties.label), nodeIri(link.to));
    else writeEdge(writer, link);
    yield* written.splice(0);
  }
  writer.end();
  yield* written;
}

function nodeIri({ kind, id }: Node): NamedNode {
  return iri(kind.toLowerCase() as Prefix, id);
}

function writeEdge(writer: Writer, { id, from, to, properties }: Link): void {
  const [subject, predicate, object] = [nodeIri(from), iri("relation", String(properties.relation)), nodeIri(to)];
  if (properties.status === "asserted") {
    writer.addQuad(subject, predicate, object);
    if (properties.mutual) writer.addQuad(object, predicate, subject);
  }
  const edge = iri("edge", id);
  writer.addQuad(edge, TYPE, iri("rdf", "Statement"));
  for (const [place, term] of Object.entries({ subject, predicate, object })) {
    writer.addQuad(edge, iri("rdf", place), term);
  }
  describe(writer, edge, properties);
}

function describe(writer: Writer, subject: NamedNode, properties: Properties): void {
  for (const { predicate, object } of description(writer, properties)) writer.addQuad(subject, predicate, object);
}

/** A list gives a triple for each item, and a record is a blank node. */
function description(writer: Writer, properties: Properties): { predicate: NamedNode; object: Quad_Object }[] {
  return Object.entries(properties).flatMap(([field, value]) => {
    const predicate = STANDARD_TERMS[field] ?? iri("relatum", field);
    return ([value].flat() as (Scalar | Properties)[]).map((item) => ({
      predicate,
      object: typeof item === "object" ? writer.blank(description(writer, item)) : typed(item),
    }));
  });
}

function typed(value: Scalar): Literal {
  // The library types a number by itself.
  return typeof value === "boolean" ? literal(String(value), iri("xsd", "boolean")) : literal(value);
}
