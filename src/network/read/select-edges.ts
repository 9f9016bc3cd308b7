// The SQL that picks edges by a filter.

import type { Database } from "../database.js";
import { sqlText } from "../sql-text.js";
import { findEntity } from "./entities.js";
import {
  checkNumber,
  dateColumn,
  dateCondition,
  entityRow,
  evidenceCondition,
  type Filter,
  hasType,
  INSTANCE_CONTEXT,
  statusesOf,
} from "./filter.js";
import { hasPredicate } from "./predicate.js";
import { allOf, joinSql, list, raw, type Sql, sql } from "./sql.js";

/** Whether one source states the edge `e` and another denies it. A hedge does neither. */
export const DISPUTED = raw(`EXISTS (
  SELECT 1 FROM labels own CROSS JOIN labels other ON other.relation = own.relation
  CROSS JOIN edges rival ON (rival.subject, rival.object, rival.label) = (e.subject, e.object, other.id)
  WHERE own.id = e.label AND other.negated != own.negated AND NOT own.uncertain AND NOT other.uncertain)`);

/** The evidence `v` of the edge `e`, each with its instance `i`, sentence `s` and document `d`. */
export const EVIDENCE_OF_EDGE = sql`evidence v CROSS JOIN instances i ON i.id = v.instance ${INSTANCE_CONTEXT} WHERE v.edge = e.id`;

/** For edges whose two ends are both known. */
export const BY_PAIR = raw("INDEXED BY sqlite_autoindex_edges_1");

const IS_MUTUAL = raw("+e.label IN (SELECT id FROM labels WHERE mutual)");

/** A filter made ready, with its names looked up. */
export class EdgeSelection {
  /** What a piece of evidence must meet, if anything. */
  readonly evidence: Sql | undefined;
  /** How much of the evidence of the edge `e` meets it. */
  readonly support: Sql;
  readonly #db: Database;
  readonly #filter: Filter;
  readonly #ends: { subject?: number; object?: number; entity?: number };
  readonly #among: Sql | undefined;
  readonly #labels: Sql | undefined;

  constructor(db: Database, filter: Filter) {
    this.#db = db;
    this.#filter = filter;
    this.#ends = {
      subject: entityRow(db, filter.subject),
      object: entityRow(db, filter.object),
      entity: entityRow(db, filter.entity),
    };
    this.#among = filter.among && list(filter.among.map((name) => findEntity(db, name).row));
    this.evidence = evidenceCondition(db, filter);
    this.support = this.evidence
      ? sql`(SELECT count(*) FROM ${EVIDENCE_OF_EDGE} AND ${this.evidence})`
      : raw("e.support");
    const statuses = statusesOf(filter);
    const { predicate, label, relation } = filter;
    const conditions = [
      statuses && sql`status IN ${list(statuses)}`,
      predicate !== undefined && hasPredicate(db, "label", predicate),
      label !== undefined && sql`labels.label = ${sqlText(label)}`,
      relation !== undefined && sql`relation = ${sqlText(relation)}`,
    ];
    this.#labels = conditions.some(Boolean) ? allOf(conditions) : undefined;
  }

  /** What the edge `e` must meet, the names of its ends aside. */
  get condition(): Sql {
    return allOf([this.#edgeCondition(), this.#endTypes(), this.#supportCondition()]);
  }

  /** Rows of `id, subject, label, object, support, rank`: the best supported first, if `ordered`. */
  rows(ordered = false): Sql {
    const columns = sql`e.id, e.subject, e.label, e.object, ${this.support} AS support, e.rank`;
    const branches = this.#branches().map(
      (branch) => sql`SELECT ${columns} FROM ${branch} AND ${this.#supportCondition()}`,
    );
    return sql`${joinSql(branches, " UNION ALL ")} ${raw(ordered ? "ORDER BY support DESC, rank" : "")}`;
  }

  /** Those between two entities' rows, in either direction; the best supported first. */
  between(a: number, b: number, limit: number): { id: number; support: number }[] {
    const { text, values } = sql`
      SELECT e.id, ${this.support} AS support FROM edges e ${BY_PAIR}
      WHERE (subject = ${a} AND object = ${b} OR subject = ${b} AND object = ${a}) AND ${this.condition}
      ORDER BY 2 DESC, rank LIMIT +${limit}`;
    return this.#db.all(text, ...values);
  }

  count(): number {
    const { text, values } = sql`SELECT count(*) FROM (${this.rows()})`;
    return this.#db.value(text, ...values);
  }

  /** How many edges the date filter hides only because it cannot date them. */
  countUndated(): number {
    if (!dateCondition(this.#filter)) return 0;
    const { from: _from, to: _to, dates = "event", ...others } = this.#filter;
    const rest = new EdgeSelection(this.#db, others);
    const { text, values } = sql`SELECT count(*) FROM (${rest.rows()}) e WHERE NOT EXISTS
      (SELECT 1 FROM ${EVIDENCE_OF_EDGE} AND ${allOf([rest.evidence])} AND ${dateColumn(dates)} IS NOT NULL)`;
    return this.#db.value(text, ...values);
  }

  #supportCondition(): Sql {
    const least = Math.max(1, checkNumber("minSupport", this.#filter.minSupport ?? 1));
    return allOf([least > 1 && sql`e.support >= ${least}`, this.evidence && sql`${this.support} >= ${least}`]);
  }

  /** Either lists the labels that pass, or tests each edge's own: whichever are fewer. */
  #labelCondition(labels: Sql, byLabel: boolean): Sql {
    const passing = sql`(SELECT id FROM labels WHERE ${labels})`;
    if (byLabel) return sql`e.label IN ${passing}`;
    const { text, values } = sql`SELECT min(degree) > (SELECT max(id) FROM labels) FROM entities
      WHERE id IN ${list(Object.values(this.#ends).filter((row) => row !== undefined))}`;
    // The unary plus keeps SQLite on the entity's index.
    if (this.#db.value(text, ...values)) return sql`+e.label IN ${passing}`;
    return sql`EXISTS (SELECT 1 FROM labels WHERE id = +e.label AND ${labels})`;
  }

  #edgeCondition(byLabel = false): Sql {
    const { type, disputed, document } = this.#filter;
    return allOf([
      this.#labels && this.#labelCondition(this.#labels, byLabel),
      this.#among && sql`e.subject IN ${this.#among} AND e.object IN ${this.#among}`,
      // The evidence decides this too, but so only that document's edges are read.
      document !== undefined &&
        sql`e.id IN (SELECT edge FROM documents d CROSS JOIN evidence v
          ON v.instance >= first_instance AND v.instance < first_instance + instance_count WHERE d.name = ${sqlText(document)})`,
      type && sql`${hasType("e.subject", type) as Sql} OR ${hasType("e.object", type) as Sql}`,
      disputed !== undefined && sql`${DISPUTED} = ${Number(disputed)}`,
    ]);
  }

  #typesFrom(subject: string, object: string): Sql {
    return allOf([hasType(subject, this.#filter.subjectType), hasType(object, this.#filter.objectType)]);
  }

  /** A mutual edge is stored once, and may be read from either end. */
  #endTypes(): Sql {
    return sql`${this.#typesFrom("e.subject", "e.object")} OR ${IS_MUTUAL} AND ${this.#typesFrom("e.object", "e.subject")}`;
  }

  /** `edges e WHERE ...` for each index to be read, in the order that it has. No edge is in two. */
  #branches(): Sql[] {
    const { subject, object, entity } = this.#ends;
    const atEitherEnd = entity !== undefined && sql`${entity} IN (e.subject, e.object)`;
    const reading = (from: string, to: string) =>
      allOf([
        subject !== undefined && sql`${raw(from)} = ${subject}`,
        object !== undefined && sql`${raw(to)} = ${object}`,
        this.#typesFrom(from, to),
        atEitherEnd,
      ]);
    let ways: Sql[];
    if (subject !== undefined || object !== undefined) {
      ways = [reading("e.subject", "e.object"), allOf([reading("e.object", "e.subject"), IS_MUTUAL])];
    } else if (entity !== undefined) {
      ways = ["e.subject", "e.object"].map((end) => allOf([sql`${raw(end)} = ${entity}`, this.#endTypes()]));
    } else {
      return [sql`edges e WHERE ${allOf([this.#edgeCondition(true), this.#endTypes()])}`];
    }
    const pair = subject !== undefined && object !== undefined ? BY_PAIR : raw("");
    return ways.map((way) => sql`edges e ${pair} WHERE ${way} AND ${this.#edgeCondition()}`);
  }
}
