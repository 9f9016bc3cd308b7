// Entities as nodes, and an edge for each thing that is said of two of them.

import type { Edge, Evidence } from "../../network/index.js";
import type { View } from "../view.js";
import { type Graph, type Link, type Properties, stableId, storable } from "./graph.js";
import {
  CLAIM_FIELDS,
  claimProperties,
  ENTITY_FIELDS,
  EVIDENCE_FIELDS,
  entityEnd,
  entityNode,
  evidenceProperties,
} from "./properties.js";

export function flatGraph(view: View): Graph {
  const { network, filter, connected, evidence } = view;
  return {
    nodeFields: ENTITY_FIELDS,
    linkFields: { label: "string", ...CLAIM_FIELDS, support: "int", ...EVIDENCE_FIELDS, evidence: "records" },

    *nodes() {
      for (const entity of network.entities({ ...filter, connected })) yield entityNode(entity);
    },

    *links() {
      for (const edge of view.edges()) yield linkOf(edge);
    },

    *linksByDocument() {
      // Support is counted over all documents, so one document's edges cannot be filtered by it.
      const supports = new Map<string, number>();
      for (const edge of network.edges({ ...filter, evidence: 0 })) supports.set(edgeId(edge), edge.support);
      for (const { id } of network.documents(filter)) {
        const links: Link[] = [];
        for (const edge of network.edges({ ...filter, evidence, document: id, minSupport: undefined })) {
          const support = supports.get(edgeId(edge));
          if (support) links.push(linkOf({ ...edge, support }));
        }
        if (links.length > 0) yield [id, links];
      }
    },
  };
}

function edgeId({ subjectId, objectId, label, relation, predicate, former, mutual }: Edge): string {
  return stableId(subjectId, objectId, label, relation, predicate, former, mutual);
}

/** The best evidence has fields of its own, for tools that cannot look inside a list. */
function linkOf(edge: Edge): Link {
  const [best] = edge.evidence;
  return {
    id: edgeId(edge),
    from: entityEnd(edge.subjectId, edge.subject, edge.subjectType),
    to: entityEnd(edge.objectId, edge.object, edge.objectType),
    weight: edge.support,
    properties: storable({
      label: edge.label,
      ...claimProperties(edge),
      support: edge.support,
      confidence: edge.confidence ?? undefined,
      ...(best && { ...evidenceProperties(best.instance, best), evidence: edge.evidence.map(evidenceRecord) }),
    }),
    passages: edge.evidence,
  };
}

function evidenceRecord(evidence: Evidence): Properties {
  const { instance, title, date, url } = evidence;
  return storable({ ...evidenceProperties(instance, evidence), title, date, url });
}
