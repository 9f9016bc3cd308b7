// The parts of a snapshot that are small enough to draw.

import type { Answer, Query } from "../api/types.js";
import { type HeldEdge, type HeldEntity, type HeldNetwork, otherEnd } from "./held-network.js";

const TIES_OF_A_MAIN_ENTITY = 2;

function support(edges: readonly HeldEdge[]): number {
  return edges.reduce((sum, edge) => sum + edge.support, 0);
}

function edgesAtEachEnd(edges: readonly HeldEdge[]): Map<string, HeldEdge[]> {
  const ends = edges.flatMap((edge) => [edge.subjectId, edge.objectId].map((id) => ({ id, edge })));
  return new Map(
    Array.from(
      Map.groupBy(ends, ({ id }) => id),
      ([id, own]) => [id, own.map(({ edge }) => edge)],
    ),
  );
}

/** The best edge of each pair; the most strongly tied pair first. */
function ties(edges: readonly HeldEdge[]): HeldEdge[] {
  const pairs = Map.groupBy(edges, ({ subjectId, objectId }) => [subjectId, objectId].sort().join());
  return [...pairs.values()].sort((a, b) => support(b) - support(a)).map(([best]) => best);
}

/** The largest first. One that would be alone here joins the community of its strongest tie. */
function groupsOf(main: readonly HeldEntity[], among: readonly HeldEdge[]): HeldEntity[][] {
  const communities = new Map(main.map(({ id, community }) => [id, community]));
  const tiesOf = edgesAtEachEnd(among);
  for (const [id, own] of communities) {
    const isAlone = [...communities.values()].filter((community) => community === own).length === 1;
    const [strongest] = tiesOf.get(id) ?? [];
    if (isAlone && strongest) communities.set(id, communities.get(otherEnd(strongest, id)) as number);
  }
  return [...Map.groupBy(main, ({ id }) => communities.get(id)).values()].sort((a, b) => b.length - a.length);
}

export function overview(network: HeldNetwork, { limit, ...filter }: Query<"overview">): Answer<"overview"> {
  const edges = network.edges(filter);
  const ends = edgesAtEachEnd(edges);
  const count = ({ id }: { id: string }) => ends.get(id)?.length ?? 0;
  const main = network.snapshot.entities
    .filter(count)
    .sort((a, b) => count(b) - count(a))
    .slice(0, limit);
  const among = ties(network.edges({ ...filter, among: main.map(({ id }) => id) }));
  const groups = groupsOf(main, among);
  const seen = new Map<string, number>();
  const tally = (id: string) => seen.set(id, (seen.get(id) ?? 0) + 1).get(id) as number;
  return {
    entities: main.map((entity) => ({ ...entity, community: 1 + groups.findIndex((group) => group.includes(entity)) })),
    edges: among.filter(
      ({ subjectId, objectId }) => Math.min(tally(subjectId), tally(objectId)) <= TIES_OF_A_MAIN_ENTITY,
    ),
    relations: [...Map.groupBy(edges, ({ relation }) => relation)]
      .map(([relation, own]) => ({ relation, edges: own.length, support: support(own) }))
      .sort((a, b) => b.edges - a.edges),
  };
}

export function ego(network: HeldNetwork, query: Query<"ego">): Answer<"ego"> {
  const { name, limit = 25, offset = 0, edgesPerPair, ...filter } = query;
  const centre = network.entity(name);
  const spokes = Map.groupBy(network.edges({ ...filter, entity: centre.id }), (edge) => otherEnd(edge, centre.id));
  const near = [...spokes].sort(([, a], [, b]) => support(b) - support(a)).slice(offset, offset + limit);
  const among = ties(network.edges({ ...filter, among: near.map(([id]) => id) })).slice(0, near.length);
  return {
    centre,
    neighbours: near.map(([id, own]) => ({ ...network.entity(id), edges: own.length, support: support(own) })),
    edges: [...near.flatMap(([, own]) => own.slice(0, edgesPerPair)), ...among],
    total: spokes.size,
    next: offset + limit < spokes.size ? offset + limit : undefined,
  };
}

export function reified(network: HeldNetwork, { name, limit, ...filter }: Query<"reified">): Answer<"reified"> {
  const centre = network.entity(name);
  const best = network.edges({ ...filter, entity: centre.id }).flatMap(({ evidence }) => evidence.slice(0, 1));
  const statements = [...new Set(best.slice(0, limit))];
  const ids = statements.flatMap((each) => [...each.arguments, each.source].flatMap((end) => end?.entityId ?? []));
  const entities = [...new Set(ids)].filter((id) => network.has(id)).map((id) => network.entity(id));
  return { centre, statements, entities };
}

export function path(network: HeldNetwork, { start, end, ...filter }: Query<"path">): Answer<"path"> {
  const [first, last] = [network.entity(start), network.entity(end)];
  const ends = edgesAtEachEnd(network.edges(filter));
  const ways = new Map([[first.id, { entities: [first], edges: [] as HeldEdge[] }]]);
  // A map's loop also visits what is added meanwhile, so this goes breadth first.
  for (const [id, way] of ways) {
    if (id === last.id) return { path: way };
    for (const edge of ends.get(id) ?? []) {
      const next = otherEnd(edge, id);
      if (!ways.has(next))
        ways.set(next, { entities: [...way.entities, network.entity(next)], edges: [...way.edges, edge] });
    }
  }
  return { path: null };
}
