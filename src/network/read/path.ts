// A shortest path between two entities, along edges in either direction.

import type { Database } from "../database.js";
import { type Edge, type EdgeOptions, readEdge } from "./edges.js";
import { type Entity, type EntityRow, entityAtRow, findEntity } from "./entities.js";
import { checkNumber } from "./filter.js";
import { BY_PAIR, EdgeSelection } from "./select-edges.js";
import { list, raw, type Sql, sql } from "./sql.js";

export interface PathOptions extends Omit<EdgeOptions, "subject" | "object" | "entity" | "limit" | "offset"> {
  /** The most edges that the path may have; any number by default. */
  readonly maxLength?: number;
}

export interface Path {
  /** From the first entity to the second. */
  readonly entities: readonly Entity[];
  /** The best supported edge between each entity and the next. It may point either way. */
  readonly edges: readonly Edge[];
}

/** The entities reached from one end: each with the one that it was reached from, and those reached last. */
interface Side {
  readonly previous: Map<number, number | undefined>;
  frontier: number[];
  /** The sum of the frontier's degrees: what it costs to go on from this side. */
  cost: number;
}

/** A hub's neighbours are read a page at a time, since one of the first usually leads to the other side. */
const FIRST_PAGE = 16;

export function findPath(db: Database, from: string, to: string, options: PathOptions): Path | undefined {
  const selection = new EdgeSelection(db, options);
  const ends = [findEntity(db, from), findEntity(db, to)];
  const rows = shortestPath(
    db,
    ends,
    selection.condition,
    checkNumber("maxLength", options.maxLength ?? Number.POSITIVE_INFINITY),
  );
  if (!rows) return undefined;
  const edges = rows
    .slice(1)
    .map((row, i) => readEdge(db, selection.between(rows[i], row, 1)[0], selection.evidence, options.evidence));
  return { entities: rows.map((row) => entityAtRow(db, row)), edges };
}

/** Breadth first from both ends, always from the cheaper, until an edge joins the two frontiers. */
function shortestPath(db: Database, ends: EntityRow[], condition: Sql, maxLength: number): number[] | undefined {
  if (ends[0].row === ends[1].row) return [ends[0].row];
  const sides: Side[] = ends.map(({ row, degree }) => ({
    previous: new Map([[row, undefined]]),
    frontier: [row],
    cost: degree,
  }));
  const through = (near: Side, [own, other]: [number, number]) => {
    const [start, end] = near === sides[0] ? [own, other] : [other, own];
    return [...trace(sides[0], start).reverse(), ...trace(sides[1], end)];
  };
  const direct = maxLength >= 1 && bridge(db, sides[0].frontier, sides[0].cost, sides[1], condition);
  if (direct) return through(sides[0], direct);

  for (let length = 2; length <= maxLength; length++) {
    const [near, far] = sides[0].cost <= sides[1].cost ? sides : [sides[1], sides[0]];
    const frontier: number[] = [];
    let cost = 0;
    for (const page of freshNeighbours(db, near, condition)) {
      const pageCost = page.reduce((sum, { degree }) => sum + degree, 0);
      const rows = page.map(({ row }) => row);
      const found = bridge(db, rows, pageCost, far, condition);
      if (found) return through(near, found);
      for (const row of rows) frontier.push(row);
      cost += pageCost;
    }
    if (frontier.length === 0) return undefined;
    Object.assign(near, { frontier, cost });
  }
  return undefined;
}

function trace({ previous }: Side, row: number): number[] {
  const rows = [];
  for (let at: number | undefined = row; at !== undefined; at = previous.get(at)) rows.push(at);
  return rows;
}

interface Neighbour {
  readonly row: number;
  readonly degree: number;
}

/** The frontier's neighbours that this side has not reached yet, in pages that grow. It marks them as reached. */
function* freshNeighbours(db: Database, side: Side, condition: Sql): Generator<Neighbour[]> {
  let page: Neighbour[] = [];
  let size = FIRST_PAGE;
  for (const row of side.frontier) {
    const end = (own: string, other: string) => sql`
      SELECT n.id AS row, n.degree, e.support, e.rank FROM edges e CROSS JOIN entities n ON n.id = ${raw(other)}
      WHERE ${raw(own)} = ${row} AND ${condition}`;
    const both = sql`${end("e.subject", "e.object")} UNION ALL ${end("e.object", "e.subject")} ORDER BY support DESC, rank`;
    for (const neighbour of db.iterate<Neighbour>(both.text, ...both.values)) {
      if (side.previous.has(neighbour.row)) continue;
      side.previous.set(neighbour.row, row);
      if (page.push(neighbour) < size) continue;
      yield page;
      page = [];
      size *= 2;
    }
  }
  if (page.length > 0) yield page;
}

/** The best supported edge between one of `rows` and the far frontier, as its two ends in that order. */
function bridge(db: Database, rows: number[], cost: number, far: Side, condition: Sql): [number, number] | undefined {
  // Look up every pair, or read all the edges of one side: whichever is the least work.
  const pairs = 2 * rows.length * far.frontier.length;
  const byPair = pairs <= Math.min(cost, far.cost);
  const skipOwn = raw(!byPair && far.cost < cost ? "+" : "");
  const skipOther = raw(!byPair && far.cost >= cost ? "+" : "");
  const direction = (own: Sql, other: Sql) => sql`
    SELECT ${own} AS own, ${other} AS other, e.support, e.rank FROM edges e ${byPair ? BY_PAIR : raw("")}
    WHERE ${skipOwn}${own} IN ${list(rows)} AND ${skipOther}${other} IN ${list(far.frontier)} AND ${condition}`;
  const [subject, object] = [raw("e.subject"), raw("e.object")];
  const { text, values } =
    sql`SELECT own, other FROM (${direction(subject, object)} UNION ALL ${direction(object, subject)})
    ORDER BY support DESC, rank LIMIT 1`;
  const found = db.get<{ own: number; other: number }>(text, ...values);
  return found && [found.own, found.other];
}
