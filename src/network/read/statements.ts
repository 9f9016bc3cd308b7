// The instances behind edges, with their spans: as a list of sentences, and as the reified view around an entity.

import type { Instance } from "../../core/instance.js";
import { readCorrections } from "../corrections.js";
import type { Database } from "../database.js";
import { instanceLabel } from "../flat-edges.js";
import { loadDocuments, withoutNulls } from "../stored-documents.js";
import type { Passage } from "./edges.js";
import { type Entity, entitiesNamed, findEntity, withoutRow } from "./entities.js";
import { type Filter, INSTANCE_CONTEXT, rowLimit } from "./filter.js";
import { EdgeSelection } from "./select-edges.js";
import { raw, type Sql, sql } from "./sql.js";
import { instanceCondition, networkInstances } from "./streams.js";
import type { ViewFilter } from "./views.js";

/** An instance, with where it is from. */
export interface Statement extends Instance, Passage {
  /** Its predicate with its status: "reportedly not sell". */
  readonly label: string;
}

export interface StatementOptions extends Filter {
  readonly limit?: number;
  readonly offset?: number;
}

export interface Statements {
  /** The most confident first. */
  readonly statements: readonly Statement[];
  /** How many there are in all. */
  readonly total: number;
}

export interface ReifiedOptions extends ViewFilter {
  /** At most this many instances of the entity itself; 15 by default. */
  readonly limit?: number;
}

export interface ReifiedView {
  readonly centre: Entity;
  /** The entity's instances, with those that they hold as arguments and those that hold them. */
  readonly statements: readonly Statement[];
  /** Every entity that is an argument or a source of these. */
  readonly entities: readonly Entity[];
}

/** Where a hub's reports are looked for. Each is read whole. */
const MOST_DOCUMENTS_SEARCHED = 20;

interface InstancePlace {
  readonly row: number;
  readonly document: number;
}

/** Gives all the statements of a document by their rows, reading each document once. */
function statementReader(db: Database): (document: number) => Map<number, Statement> {
  const splits = readCorrections(db, "split");
  const known = new Map<number, Map<number, Statement>>();
  return (row) => {
    let statements = known.get(row);
    if (!statements) {
      const [document] = loadDocuments(db, [row]);
      const origin = withoutNulls(db.all<object>("SELECT title, date, url FROM documents WHERE id = ?", row)[0]);
      statements = new Map(
        networkInstances(db, document, splits).map((instance, i) => [
          document.firstInstance + i,
          { ...instance, ...origin, label: instanceLabel(instance).label },
        ]),
      );
      known.set(row, statements);
    }
    return statements;
  };
}

/** The evidence `v` that passes, of these edges `e`. */
function passingEvidence(edges: Sql, { evidence }: EdgeSelection): Sql {
  const condition = evidence
    ? sql`CROSS JOIN instances i ON i.id = v.instance ${INSTANCE_CONTEXT} WHERE ${evidence}`
    : raw("");
  return sql`FROM (${edges}) e CROSS JOIN evidence v ON v.edge = e.id ${condition}`;
}

/** `InstancePlace`'s columns, for `v.instance`. */
const PLACE = raw(`v.instance AS row,
  (SELECT document FROM sentences WHERE id = (SELECT sentence FROM instances WHERE id = v.instance)) AS document`);

export function readStatements(db: Database, options: StatementOptions): Statements {
  const { limit, offset = 0, ...filter } = options;
  const selection = new EdgeSelection(db, filter);
  const evidence = passingEvidence(selection.rows(), selection);
  const page = sql`SELECT ${PLACE} FROM (SELECT v.instance, min(v.rank) AS best ${evidence} GROUP BY 1
    ORDER BY 2, 1 LIMIT ${rowLimit("limit", limit)} OFFSET ${rowLimit("offset", offset)}) v ORDER BY best, row`;
  const total = sql`SELECT count(DISTINCT v.instance) ${evidence}`;
  const read = statementReader(db);
  return {
    statements: db
      .all<InstancePlace>(page.text, ...page.values)
      .map(({ row, document }) => read(document).get(row) as Statement),
    total: db.value(total.text, ...total.values),
  };
}

export function readReifiedView(db: Database, name: string, options: ReifiedOptions): ReifiedView {
  const { limit = 15, ...filter } = options;
  const centre = findEntity(db, name);
  const read = statementReader(db);
  const most = rowLimit("limit", limit);
  const selection = new EdgeSelection(db, { ...filter, entity: centre.id });
  // One instance for each of the best supported edges. SQLite takes the other columns from the row with the least rank.
  const best = sql`SELECT ${PLACE}, min(v.rank) ${passingEvidence(sql`${selection.rows(true)} LIMIT ${most}`, selection)}
    GROUP BY e.id ORDER BY e.support DESC, e.rank`;
  const own = db.all<InstancePlace>(best.text, ...best.values);

  // "Reuters reported that A bought B" is no edge of Reuters.
  const others = sql`SELECT i.id AS row, d.id AS document FROM (
      SELECT DISTINCT document FROM mentions WHERE name IN (SELECT id FROM names WHERE entity = ${centre.row})
      LIMIT ${MOST_DOCUMENTS_SEARCHED}) m
    CROSS JOIN documents d ON d.id = m.document
    CROSS JOIN instances i ON i.id >= first_instance AND i.id < first_instance + instance_count
    WHERE i.id NOT IN (SELECT instance FROM evidence) AND ${instanceCondition(db, filter)}`;
  for (const place of own.length === most ? [] : db.all<InstancePlace>(others.text, ...others.values)) {
    const statement = read(place.document).get(place.row) as Statement;
    if (own.length !== most && statement.arguments.some(({ entityId }) => entityId === centre.id)) own.push(place);
  }

  const rejected = new Set(db.column<number>("SELECT instance FROM rejected"));
  const statements = new Set(own.map(({ row, document }) => read(document).get(row) as Statement));
  const candidates = [...new Set(own.map(({ document }) => document))].flatMap((document) => [...read(document)]);
  // A set's loop also visits what is added meanwhile, so this follows nesting to any depth.
  for (const statement of statements) {
    for (const [row, other] of candidates) {
      if (!rejected.has(row) && (holds(statement, other) || holds(other, statement))) statements.add(other);
    }
  }
  const ids = [...statements].flatMap((each) => [...each.arguments, each.source].flatMap((end) => end?.entityId ?? []));
  return {
    centre: withoutRow(centre),
    statements: [...statements],
    entities: Array.from(new Set([centre.id, ...ids]), (id) => withoutRow(entitiesNamed(db, id)[0])),
  };
}

function holds(outer: Instance, inner: Instance): boolean {
  return outer.arguments.some(({ instance }) => instance === inner.id);
}
