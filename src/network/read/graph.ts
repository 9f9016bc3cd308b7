// Centrality and communities, on the graph in which two entities are tied by the support of all edges between them.

import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import type { AbstractGraph } from "graphology-types";
import type { EntityType } from "../../core/tags.js";
import { ENTITY_TYPES } from "../../core/tags.js";
import { groupBy } from "../../entities/corpus/index.js";
import type { Database } from "../database.js";
import { betweenness } from "./betweenness.js";
import { ENTITY_COLUMNS, type Entity, type EntityRow, publicId, withoutRow } from "./entities.js";
import { checkChoice, checkNumber, type Filter } from "./filter.js";
import { EdgeSelection } from "./select-edges.js";
import { raw, sql } from "./sql.js";

export const CENTRALITIES = ["pagerank", "degree", "betweenness"] as const;
export type Centrality = (typeof CENTRALITIES)[number];

export interface CentralOptions extends Filter {
  /** `pagerank` by default. `degree` counts neighbours. `betweenness` takes entities times edges, so filter first. */
  readonly by?: Centrality;
  /** Here it picks the entities that are listed. They are still ranked in the whole graph. */
  readonly type?: EntityType;
  readonly limit?: number;
}

export interface RankedEntity extends Entity {
  readonly score: number;
}

export interface CommunityOptions extends Filter {
  /** The same seed gives the same communities; 1 by default. */
  readonly seed?: number;
  /** Above 1, the default, communities are smaller and more. */
  readonly resolution?: number;
  readonly limit?: number;
}

export interface Community {
  /** Its place in the list, the largest being 1. */
  readonly id: number;
  /** The best connected first. */
  readonly members: readonly Entity[];
}

// The graph libraries are CommonJS, so they can be loaded when first needed without making every caller wait.
const load = createRequire(import.meta.url);

type Scores = Record<string, number>;

const MEASURES: Record<Centrality, (graph: AbstractGraph) => Scores> = {
  pagerank: (graph) => load("graphology-metrics/centrality/pagerank")(graph, { maxIterations: 1000, tolerance: 1e-10 }),
  degree: (graph) => Object.fromEntries(graph.mapNodes((node) => [node, graph.degree(node)])),
  betweenness,
};

/** Two entities by their ids, and the support of all edges between them. */
interface Tie {
  readonly first: string;
  readonly second: string;
  readonly weight: number;
}

export function tieGraph(ties: Iterable<Tie>, entities: readonly string[] = []): AbstractGraph {
  const graph: AbstractGraph = new (load("graphology").UndirectedGraph)();
  // With a letter in front, an id never looks like an array index to the objects that hold the scores.
  for (const id of entities) graph.addNode(`e${id}`);
  for (const { first, second, weight } of ties) graph.mergeEdge(`e${first}`, `e${second}`, { weight });
  return graph;
}

/** Built in the order of the entities' ids, so that the result does not depend on the order of the documents. */
function loadGraph(db: Database, filter: Filter): AbstractGraph {
  const [a, b] = [raw(publicId("a")), raw(publicId("b"))];
  const { text, values } = sql`
    SELECT min(${a}, ${b}) AS first, max(${a}, ${b}) AS second, sum(e.support) AS weight
    FROM (${new EdgeSelection(db, filter).rows()}) e JOIN entities a ON a.id = e.subject JOIN entities b ON b.id = e.object
    GROUP BY 1, 2 ORDER BY 1, 2`;
  return tieGraph(db.iterate<Tie>(text, ...values));
}

function entityWithId(db: Database, id: string): Entity {
  const uid = Number.parseInt(id, 16);
  return withoutRow(db.all<EntityRow>(`SELECT ${ENTITY_COLUMNS} FROM entities n WHERE uid = ?`, uid)[0]);
}

export function centralEntities(db: Database, options: CentralOptions): RankedEntity[] {
  const { by = "pagerank", type, limit = Number.POSITIVE_INFINITY, ...filter } = options;
  const measure = MEASURES[checkChoice("measure of centrality", by, CENTRALITIES)];
  if (type) checkChoice("type", type, ENTITY_TYPES);
  const graph = loadGraph(db, filter);
  const ranked: RankedEntity[] = [];
  for (const [node, score] of Object.entries(graph.order > 0 ? measure(graph) : {}).sort(([, a], [, b]) => b - a)) {
    if (ranked.length >= checkNumber("limit", limit)) break;
    const entity = entityWithId(db, node.slice(1));
    if (!type || entity.type === type) ranked.push({ ...entity, score });
  }
  return ranked;
}

export function findCommunities(db: Database, options: CommunityOptions): Community[] {
  const { seed, resolution, limit = Number.POSITIVE_INFINITY, ...filter } = options;
  return assignCommunities(loadGraph(db, filter), seed, resolution)
    .slice(0, checkNumber("limit", limit))
    .map((ids, index) => ({ id: index + 1, members: ids.map((id) => entityWithId(db, id)) }));
}

/** The ids in each community: the largest community first, and in it the best connected. */
export function assignCommunities(graph: AbstractGraph, seed = 1, resolution = 1): string[][] {
  const louvain = load("graphology-communities-louvain");
  const assigned: Scores = louvain(graph, {
    rng: seededRandom(seed),
    resolution: checkNumber("resolution", resolution),
  });
  return [...groupBy(graph.nodes(), (node) => assigned[node]).values()]
    .sort((a, b) => b.length - a.length)
    .map((nodes) => nodes.sort((a, b) => graph.degree(b) - graph.degree(a)).map((node) => node.slice(1)));
}

/** Louvain draws only a few numbers, one for each pass, so a hash of the seed and a counter is fast enough. */
function seededRandom(seed: number): () => number {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
