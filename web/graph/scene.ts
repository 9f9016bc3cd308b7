// What a picture holds, before it has places.

import type { Edge, Entity, EntityType, Statement, Status } from "../api/types.js";
import { edgeKey } from "../state/address.js";
import { counted, roleInWords, STATUSES, TYPES } from "../words.js";

export interface SceneNode {
  readonly id: string;
  readonly label: string;
  /** For tooltips and screen readers. */
  readonly title: string;
  readonly kind: EntityType | "statement" | "phrase";
  readonly radius: number;
  readonly status?: Status;
  readonly group?: number;
  readonly selection: { node: string } | { item: string };
}

export interface SceneLink {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly title: string;
  readonly status: Status;
  readonly width: number;
  readonly mutual?: boolean;
  /** In the background, and labelled only when pointed at. */
  readonly faint?: boolean;
  readonly selection: { edge: string } | { item: string };
}

/** Nodes and links come in order of importance, which decides whose label gives way. A radial scene's centre is first. */
export interface Scene {
  readonly layout: "radial" | "groups" | "chain";
  readonly nodes: readonly SceneNode[];
  readonly links: readonly SceneLink[];
}

/** The first of those that share an id. */
function distinct<Item extends { id: string }>(items: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return items.filter(({ id }) => !seen.has(id) && seen.add(id));
}

function entityNodes(entities: readonly (Entity & { community?: number })[]): SceneNode[] {
  const most = Math.max(1, ...entities.map(({ degree }) => degree));
  return distinct(entities).map(({ id, name, type, degree, community }) => ({
    id,
    label: name,
    title: `${name}: ${TYPES[type].one.toLowerCase()}, ${counted(degree, "connection")}`,
    kind: type,
    radius: 5 + 11 * Math.sqrt(degree / most),
    group: community,
    selection: { node: id },
  }));
}

function edgeLink(edge: Edge, faint: boolean): SceneLink {
  const { subject, label, object, status, support, disputed, mutual } = edge;
  const id = edgeKey(edge);
  return {
    id,
    from: edge.subjectId,
    to: edge.objectId,
    label: disputed ? `${label} (disputed)` : label,
    title: `${subject} ${label} ${object}: ${STATUSES[status].word.toLowerCase()}, ${counted(support, "sentence")}`,
    status,
    width: Math.min(6, 1.2 + 0.8 * Math.log2(support)),
    mutual,
    faint,
    selection: { edge: id },
  };
}

export function flatScene(
  layout: Scene["layout"],
  entities: readonly Entity[],
  edges: readonly Edge[],
  isFaint: (edge: Edge) => boolean = () => false,
): Scene {
  const links = distinct(edges.toSorted((a, b) => b.support - a.support).map((edge) => edgeLink(edge, isFaint(edge))));
  return { layout, nodes: entityNodes(entities), links };
}

/** Each statement is a node, with an arrow to each of its arguments. */
export function reifiedScene(entities: readonly Entity[], statements: readonly Statement[]): Scene {
  const nodes = entityNodes(entities);
  const links: SceneLink[] = [];
  const drawn = new Set([...entities, ...statements].map(({ id }) => id));
  for (const { id, label, status, sentence, arguments: given, source } of statements) {
    const selection = { item: id };
    nodes.push({ id, label, title: `${label}: ${sentence.text}`, kind: "statement", radius: 11, status, selection });
    const ends = given.map(({ role, text, entityId, instance }) => ({ role, text, known: entityId ?? instance }));
    if (source?.entityId) ends.push({ role: "claimed_by_object", text: source.text, known: source.entityId });
    ends.forEach(({ role, text, known }, place) => {
      const own = `${id} ${place}`;
      const end = known !== undefined && drawn.has(known) ? known : own;
      if (end === own) nodes.push({ id: own, label: text, title: text, kind: "phrase", radius: 4, selection });
      const words = roleInWords(role);
      const title = `${label}, ${words}: ${text}`;
      links.push({ id: `${own} link`, from: id, to: end, label: words, title, status, width: 1.2, selection });
    });
  }
  return { layout: "radial", nodes, links };
}
