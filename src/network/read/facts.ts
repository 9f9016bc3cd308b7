// One-entity facts as users get them.

import type { Instance, Status } from "../../core/instance.js";
import { groupBy } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import type { Database } from "../database.js";
import { statementOf } from "../one-entity-facts.js";
import { loadDocuments } from "../stored-documents.js";
import type { EdgeOrder } from "./edge-order.js";
import { type Evidence, evidenceOf, PASSAGE_COLUMNS, type PassageColumns, passageOf } from "./edges.js";
import { publicId } from "./entities.js";
import { dateColumn, entityRow, type Filter, hasType, INSTANCE_CONTEXT, largestAmount, rowLimit } from "./filter.js";
import { hasPredicate } from "./predicate.js";
import { allOf, raw, type Sql, sql } from "./sql.js";
import { instanceCondition, isAboutEdges, networkInstances } from "./streams.js";

/** Something said of one entity, whose other arguments are phrases. */
export interface Fact extends Evidence {
  /** "Freddie Mac paid a $125m fine". Read it with `status`, since a condition or a source is not in its words. */
  readonly statement: string;
  readonly entity: string;
  readonly entityId: string;
  /** The instance's lemma: "pay". */
  readonly predicate: string;
  readonly status: Status;
}

/** What only an edge has (`subject`, `object`, `minSupport`, `disputed` and the types of its ends) no fact passes. */
export interface FactOptions extends Filter, EdgeOrder {
  readonly limit?: number;
  readonly offset?: number;
}

interface FactRow extends PassageColumns {
  readonly documentRow: number;
  readonly position: number;
}

/** The most confident first, unless they are sorted by amount or date. */
export function readFacts(db: Database, options: FactOptions): Fact[] {
  const { entity, type, predicate, limit, offset = 0, sort, reverse, ...filter } = options;
  const row = entityRow(db, entity);
  if (isAboutEdges(filter)) return [];
  const key =
    sort === "amount" ? largestAmount(filter) : sort === "date" ? dateColumn(filter.dates ?? "either") : raw("-f.rank");
  const order = sql`${key} ${raw(reverse ? "ASC" : "DESC")} NULLS LAST, f.rank`;
  const conditions = [
    row !== undefined && sql`f.entity = ${row}`,
    hasType("f.entity", type),
    predicate !== undefined && hasPredicate(db, "i.predicate", predicate),
    instanceCondition(db, filter),
  ];
  return factsWhere(
    db,
    sql`${allOf(conditions)}
      ORDER BY ${order}, d.name, i.id LIMIT ${rowLimit("limit", limit)} OFFSET ${rowLimit("offset", offset)}`,
  );
}

export function entitiesWithFacts(db: Database): Set<string> {
  return new Set(db.column(`SELECT ${publicId("n")} FROM entities n WHERE n.id IN (SELECT entity FROM entity_facts)`));
}

/** In the order of the text. */
export function factsInSentence(db: Database, sentence: number): Fact[] {
  return factsWhere(db, sql`f.sentence = ${sentence} ORDER BY i.id`);
}

function factsWhere(db: Database, clauses: Sql): Fact[] {
  const { text, values } = sql`SELECT ${PASSAGE_COLUMNS}, d.id AS documentRow, i.id - d.first_instance AS position
    FROM entity_facts f CROSS JOIN instances i ON i.id = f.instance ${INSTANCE_CONTEXT} WHERE ${clauses}`;
  const rows = db.all<FactRow>(text, ...values);
  if (rows.length === 0) return [];
  const splits = readCorrections(db, "split");
  const byDocument = groupBy(rows, ({ documentRow }) => documentRow);
  const instances = new Map<FactRow, Instance>();
  for (const document of loadDocuments(db, [...byDocument.keys()])) {
    const own = (byDocument.get(document.row) as FactRow[]).sort((a, b) => a.position - b.position);
    const positions = own.map(({ position }) => position);
    for (const [i, instance] of networkInstances(db, document, splits, positions).entries())
      instances.set(own[i], instance);
  }
  return rows.map((row) => factOf(instances.get(row) as Instance, row));
}

function factOf(instance: Instance, row: FactRow): Fact {
  const { id, predicate, status } = instance;
  const about = instance.arguments.find(({ entity }) => entity);
  return {
    statement: statementOf(instance),
    entity: about?.entity as string,
    entityId: about?.entityId as string,
    predicate: predicate.lemma,
    status,
    ...evidenceOf(id, passageOf(row), instance),
  };
}
