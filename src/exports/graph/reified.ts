// Instances as nodes too, with an edge to each argument: an entity, another instance or a phrase.

import type { Argument, TextSpan } from "../../core/instance.js";
import { instanceLabel } from "../../network/index.js";
import type { ExportedInstance, View } from "../view.js";
import { type Fields, type Graph, type Link, type Node, stableId, storable } from "./graph.js";
import {
  CLAIM_FIELDS,
  claimProperties,
  ENTITY_FIELDS,
  EVIDENCE_FIELDS,
  entityEnd,
  entityNode,
  evidenceProperties,
} from "./properties.js";

export const INSTANCE_FIELDS: Fields = { ...CLAIM_FIELDS, ...EVIDENCE_FIELDS, wording: "string", method: "string" };

export function reifiedGraph(view: View): Graph {
  function* parts() {
    for (const instances of byDocument(view.instances())) yield reify(instances);
  }

  function linkedEntities(): Set<string> {
    const ids = new Set<string>();
    for (const { arguments: given, source } of view.instances()) {
      for (const mention of [...given, source]) if (mention?.entityId) ids.add(mention.entityId);
    }
    return ids;
  }

  return {
    nodeFields: { ...ENTITY_FIELDS, ...INSTANCE_FIELDS },
    linkFields: { label: "string", text: "string", offset: "int" },

    *nodes() {
      const wanted = view.connected ? linkedEntities() : undefined;
      for (const entity of view.network.entities()) if (wanted?.has(entity.id) ?? true) yield entityNode(entity);
      for (const { nodes } of parts()) yield* nodes;
    },

    *links() {
      for (const { links } of parts()) yield* links;
    },

    *linksByDocument() {
      for (const { document, links } of parts()) yield [document, links];
    },
  };
}

function* byDocument(instances: Iterable<ExportedInstance>): Generator<ExportedInstance[]> {
  let run: ExportedInstance[] = [];
  for (const instance of instances) {
    if (run.length > 0 && run[0].document !== instance.document) {
      yield run;
      run = [];
    }
    run.push(instance);
  }
  if (run.length > 0) yield run;
}

/** One document's instances. One that a filter left out is a phrase to those that have it as an argument. */
function reify(instances: readonly ExportedInstance[]): { document: string; nodes: Node[]; links: Link[] } {
  const byId = new Map<string | undefined, Node>(instances.map((instance) => [instance.id, instanceNode(instance)]));
  const nodes = [...byId.values()];
  const links: Link[] = [];
  for (const instance of instances) {
    const from = byId.get(instance.id) as Node;
    const link = (place: number | string, label: string, { text, start }: TextSpan, to: Node) => {
      const properties = storable({ label, text, offset: start });
      links.push({ id: `${from.id}-${place}`, from, to, weight: 1, properties, passages: [instance] });
    };
    instance.arguments.forEach((argument, place) => {
      const known = entityOf(argument) ?? byId.get(argument.instance);
      const to = known ?? phraseNode(`${from.id}-p${place}`, argument);
      if (!known) nodes.push(to);
      link(place, argument.role, argument, to);
    });
    const { source } = instance;
    const speaker = source && entityOf(source);
    if (speaker) link("source", "claimed_by", source, speaker);
  }
  return { document: instances[0].document, nodes, links };
}

function entityOf({ entityId, entity, type }: Partial<Argument>): Node | undefined {
  return entityId === undefined || entity === undefined ? undefined : entityEnd(entityId, entity, type);
}

function phraseNode(id: string, { text }: TextSpan): Node {
  return { id, kind: "Phrase", properties: storable({ name: text }) };
}

function instanceNode(instance: ExportedInstance): Node {
  const { id, status, mutual = false, disputed = false, predicate, method } = instance;
  const label = instanceLabel(instance);
  return {
    id: stableId(id),
    kind: "Instance",
    properties: storable({
      name: label.label,
      ...claimProperties({ ...label, status, mutual, disputed }),
      ...evidenceProperties(id, instance),
      wording: predicate.text,
      method,
    }),
  };
}
