// LangChain's graph documents, as plain objects, so that relatum need not depend on it.

import { keyChecker } from "../core/option-keys.js";
import { openNetwork } from "../network/index.js";
import { type Node, type Properties, type Scalar, storable } from "./graph/graph.js";
import { graphOf } from "./graph/index.js";
import { distinctNames, relationshipType } from "./graph/names.js";
import { entityNode } from "./graph/properties.js";
import { VIEW_KEYS, View, type ViewOptions } from "./view.js";

/** What a graph database can hold. */
export type GraphProperties = Record<string, Scalar | readonly string[]>;

export interface GraphNode {
  /** An entity's name. Its namesakes, and other nodes, have their id added in brackets. */
  readonly id: string;
  readonly type: string;
  readonly properties: GraphProperties;
}

export interface GraphRelationship {
  readonly source: GraphNode;
  readonly target: GraphNode;
  readonly type: string;
  readonly properties: GraphProperties;
}

export interface GraphDocument {
  readonly nodes: GraphNode[];
  readonly relationships: GraphRelationship[];
  readonly source: { readonly pageContent: string; readonly metadata: GraphProperties };
}

const checkOptions = keyChecker<ViewOptions>(VIEW_KEYS);

/** One for each document that states an edge, by id. The file stays open until the loop ends. */
export async function* graphDocuments(file: string, options: ViewOptions = {}): AsyncGenerator<GraphDocument> {
  checkOptions(options);
  const network = openNetwork(file);
  let release = () => {};
  const snapshot = network.snapshot(() => new Promise<void>((resolve) => (release = resolve)));
  try {
    yield* documentsOf(new View(network, file, options));
  } finally {
    release();
    await snapshot.finally(() => network.close());
  }
}

function* documentsOf(view: View): Generator<GraphDocument> {
  const graph = graphOf(view);
  const nameOf = distinctNames();
  const graphNode = (node: Node): GraphNode => ({
    id: nameOf(node),
    type: node.properties.type ?? node.kind,
    // LangChain would let a property named `id` replace the node's own.
    properties: { nodeId: node.id, ...withoutRecords(node.properties) },
  });
  // All of them, so that which namesake keeps the plain name does not depend on the filter.
  const entities = new Map<string, GraphNode>();
  for (const entity of view.network.entities()) entities.set(entity.id, graphNode(entityNode(entity)));

  for (const [document, links] of graph.linksByDocument()) {
    const nodes = new Map<string, GraphNode>();
    const end = (node: Node) => {
      const known = nodes.get(node.id) ?? entities.get(node.id) ?? graphNode(node);
      nodes.set(node.id, known);
      return known;
    };
    const relationships = links.map((link) => ({
      source: end(link.from),
      target: end(link.to),
      type: relationshipType(link),
      properties: withoutRecords(link.properties),
    }));
    const { id, text, title, date, url } = view.network.document(document);
    const { pageContent, ...metadata } = storable({ pageContent: text, id, title, date, url });
    yield { nodes: [...nodes.values()], relationships, source: { pageContent, metadata: withoutRecords(metadata) } };
  }
}

function withoutRecords({ evidence, ...properties }: Properties): GraphProperties {
  return { ...properties, ...(evidence && { evidence: JSON.stringify(evidence) }) } as GraphProperties;
}
