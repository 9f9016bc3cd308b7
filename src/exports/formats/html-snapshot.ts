// What an exported page knows of the network: its edges and their sentences, but no whole documents.

import { RelatumError } from "../../core/errors.js";
import type { Edge, Entity, Filter, NamedEntity, Statement } from "../../network/index.js";
import type { View } from "../view.js";

/** The page keeps all of it in memory, and filters it on every click. */
const MOST_EDGES = 25_000;
const MOST_SENTENCES = 50_000;

export interface SnapshotEdge extends Omit<Edge, "evidence"> {
  /** Places in the snapshot's `statements`, the most confident first. */
  readonly statements: readonly number[];
}

export interface Snapshot {
  readonly name: string;
  /** The filter that it was made with, in words. */
  readonly filter?: string;
  /** The entity that the filter is about, if any. */
  readonly centre?: Pick<Entity, "id" | "name">;
  /** The best connected first. */
  readonly entities: readonly (NamedEntity & { readonly community: number })[];
  /** The best supported first. */
  readonly edges: readonly SnapshotEdge[];
  readonly statements: readonly Statement[];
}

export function snapshotOf(view: View): Snapshot {
  const { network, filter } = view;
  checkSize(network.countEdges(filter), MOST_EDGES, "edges");
  const places = new Map<string, number>();
  const placeOf = (id: string) => places.get(id) ?? places.set(id, places.size).size - 1;
  const edges = Array.from(view.edges(), ({ evidence, ...edge }) => {
    const statements = evidence.map(({ instance }) => placeOf(instance));
    checkSize(places.size, MOST_SENTENCES, "sentences");
    return { ...edge, statements };
  });
  const statements = new Array<Statement>(places.size);
  for (const statement of network.statements(filter).statements) {
    const place = places.get(statement.id);
    if (place !== undefined) statements[place] = statement;
  }
  const communities = new Map(
    network.communities(filter).flatMap(({ id, members }) => members.map((member) => [member.id, id] as const)),
  );
  const entities = Array.from(network.entities({ ...filter, connected: true }), (entity) => ({
    ...entity,
    community: communities.get(entity.id) as number,
  }));
  const named = (name: string) => network.entitiesNamed(name)[0];
  const centre = filter.entity ?? filter.subject ?? filter.object;
  return {
    name: view.name,
    filter: inWords(filter, (name) => named(name).name),
    centre: centre === undefined || edges.length === 0 ? undefined : named(centre),
    entities,
    edges,
    statements,
  };
}

function checkSize(count: number, most: number, things: string): void {
  if (count <= most) return;
  const message = `That is more than the ${most.toLocaleString("en")} ${things} that one web page can hold.`;
  throw new RelatumError("too-large", message, {
    remedy: "Export a part, as with --min-support 2, --entity NAME or --evidence 3; or share it with `relatum serve`.",
  });
}

/** "entity Acme; min support 2" */
function inWords({ among, subject, object, entity, ...rest }: Filter, nameOf: (id: string) => string): string {
  const ends = Object.entries({ subject, object, entity }).map(([key, id]) => [key, id && nameOf(id)]);
  return [...ends, ["among", among && `${among.length} names`], ...Object.entries(rest)]
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${String(key).replace(/[A-Z]/g, " $&").toLowerCase()} ${value}`)
    .join("; ");
}
