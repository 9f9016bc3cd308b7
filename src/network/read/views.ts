// Parts of the network that are small enough to draw, however large it is.

import type { Database } from "../database.js";
import { type Edge, readEdge, type SelectedEdge } from "./edges.js";
import { type Entity, entityAtRow, findEntity, MOST_CONNECTED_FIRST } from "./entities.js";
import { type Filter, rowLimit } from "./filter.js";
import { assignCommunities, tieGraph } from "./graph.js";
import { BY_PAIR, EdgeSelection } from "./select-edges.js";
import { list, raw, type Sql, sql } from "./sql.js";

/** A filter on edges that does not name their ends. */
export type ViewFilter = Omit<Filter, "subject" | "object" | "entity">;

export interface OverviewOptions extends ViewFilter {
  /** At most this many entities; 60 by default. */
  readonly limit?: number;
}

export interface MainEntity extends Entity {
  /** Its group among the entities of the overview, the largest being 1. */
  readonly community: number;
}

export interface RelationCount {
  /** An edge's label without its status. */
  readonly relation: string;
  readonly edges: number;
  readonly support: number;
}

export interface Overview {
  /** Those with the most edges that pass the filter. */
  readonly entities: readonly MainEntity[];
  /** The best supported edge from each to each of the few that it is most tied to, without its sentences. */
  readonly edges: readonly Edge[];
  /** The commonest first. */
  readonly relations: readonly RelationCount[];
}

export interface EgoOptions extends ViewFilter {
  /** At most this many neighbours; 25 by default. */
  readonly limit?: number;
  /** Leaves out this many of the first neighbours, for paging. */
  readonly offset?: number;
  /** At most this many edges between the centre and each neighbour; 3 by default. */
  readonly edgesPerPair?: number;
}

export interface Neighbour extends Entity {
  /** How many edges that pass tie it to the centre, and their support in all. */
  readonly edges: number;
  readonly support: number;
}

export interface EgoNetwork {
  readonly centre: Entity;
  /** The most strongly tied first. */
  readonly neighbours: readonly Neighbour[];
  /** How many neighbours there are in all. */
  readonly total: number;
  /** Those of the centre, then the best supported among the neighbours. They come without their sentences. */
  readonly edges: readonly Edge[];
}

const COMMONEST_RELATIONS = 25;
const TIES_OF_A_MAIN_ENTITY = 2;

/** The best supported edge between two entities, with the support of all edges between them. */
interface Tie extends SelectedEdge {
  readonly subject: number;
  readonly object: number;
  readonly weight: number;
}

function all<Row>(db: Database, { text, values }: Sql): Row[] {
  return db.all(text, ...values);
}

/** The strongest first. */
function tiesAmong(db: Database, rows: readonly number[], selection: EdgeSelection): Tie[] {
  return all(
    db,
    sql`SELECT id, subject, object, support, weight FROM (
      SELECT *, sum(support) OVER pair AS weight, row_number() OVER (pair ORDER BY support DESC, rank) AS place
      FROM (SELECT e.id, e.subject, e.object, ${selection.support} AS support, e.rank FROM edges e ${BY_PAIR}
            WHERE e.subject IN ${list(rows)} AND e.object IN ${list(rows)} AND ${selection.condition})
      WINDOW pair AS (PARTITION BY min(subject, object), max(subject, object)))
    WHERE place = 1 ORDER BY weight DESC, rank`,
  );
}

export function readOverview(db: Database, { limit = 60, ...filter }: OverviewOptions): Overview {
  const selection = new EdgeSelection(db, filter);
  const main = sql`WITH passing AS (${selection.rows()})
    SELECT n.id FROM (SELECT subject AS row FROM passing UNION ALL SELECT object FROM passing) JOIN entities n ON n.id = row
    GROUP BY n.id ORDER BY count(*) DESC, ${raw(MOST_CONNECTED_FIRST)} LIMIT ${rowLimit("limit", limit)}`;
  const rows = db.column<number>(main.text, ...main.values);
  const entities = new Map(rows.map((row) => [row, entityAtRow(db, row)]));
  const idOf = (row: number) => (entities.get(row) as Entity).id;
  const ties = tiesAmong(db, rows, selection);
  const graph = tieGraph(
    ties.map(({ subject, object, weight }) => ({ first: idOf(subject), second: idOf(object), weight })),
    rows.map(idOf),
  );
  const groups = assignCommunities(graph);
  return {
    entities: Array.from(entities.values(), (entity) => ({
      ...entity,
      community: 1 + groups.findIndex((ids) => ids.includes(entity.id)),
    })),
    edges: strongestOfEach(ties).map((tie) => readEdge(db, tie, selection.evidence, 0)),
    relations: all<RelationCount>(
      db,
      sql`SELECT relation, count(*) AS edges, sum(support) AS support FROM (${selection.rows()}) e
        JOIN labels l ON l.id = e.label GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${COMMONEST_RELATIONS}`,
    ).map((row) => ({ ...row })),
  };
}

/** The main entities are nearly all tied to each other, and a picture of every tie shows nothing. */
function strongestOfEach(ties: readonly Tie[]): Tie[] {
  const seen = new Map<number, number>();
  const count = (row: number) => seen.set(row, (seen.get(row) ?? 0) + 1).get(row) as number;
  return ties.filter(({ subject, object }) => Math.min(count(subject), count(object)) <= TIES_OF_A_MAIN_ENTITY);
}

export function readEgoNetwork(db: Database, name: string, options: EgoOptions): EgoNetwork {
  const { limit = 25, offset = 0, edgesPerPair = 3, ...filter } = options;
  const { row: centre, id } = findEntity(db, name);
  const selection = new EdgeSelection(db, { ...filter, entity: id });
  const spokes = sql`(SELECT iif(subject = ${centre}, object, subject) AS row, support, rank FROM (${selection.rows()}))`;
  const near = all<{ row: number; edges: number; support: number }>(
    db,
    sql`SELECT row, count(*) AS edges, sum(support) AS support FROM ${spokes} GROUP BY row
      ORDER BY 3 DESC, min(rank) LIMIT ${rowLimit("limit", limit)} OFFSET ${rowLimit("offset", offset)}`,
  );
  const own = near.flatMap(({ row }) => selection.between(centre, row, rowLimit("edgesPerPair", edgesPerPair)));
  const rows = near.map(({ row }) => row);
  const among = tiesAmong(db, rows, selection).slice(0, near.length);
  return {
    centre: entityAtRow(db, centre),
    neighbours: near.map(({ row, ...tie }) => ({ ...entityAtRow(db, row), ...tie })),
    total: all<{ total: number }>(db, sql`SELECT count(DISTINCT row) AS total FROM ${spokes}`)[0].total,
    edges: [...own, ...among].map((edge) => readEdge(db, edge, selection.evidence, 0)),
  };
}
