// Instances, entities and documents as streams, under the same filter as edges.

import type { Document } from "../../core/document.js";
import { RelatumError } from "../../core/errors.js";
import type { Argument, Instance, Source } from "../../core/instance.js";
import { readCorrections } from "../corrections.js";
import type { Database } from "../database.js";
import { entityLocator, type StoredSplit, scopedEntities } from "../derive/splits.js";
import { sqlText } from "../sql-text.js";
import { loadDocument, loadDocuments, loadInstances, type StoredDocument } from "../stored-documents.js";
import { type Description, descriptionsOf } from "./descriptions.js";
import {
  aliasesOf,
  ENTITY_COLUMNS,
  type Entity,
  type EntityRow,
  MOST_CONNECTED_FIRST,
  publicId,
  withoutRow,
} from "./entities.js";
import { AMOUNT_FIELDS, evidenceCondition, type Filter, INSTANCE_CONTEXT, statusesOf } from "./filter.js";
import { hasPredicate } from "./predicate.js";
import { EdgeSelection } from "./select-edges.js";
import { allOf, list, raw, type Sql, sql } from "./sql.js";

const EDGE_FIELDS = [
  "subject",
  "object",
  "entity",
  "among",
  "label",
  "relation",
  "type",
  "subjectType",
  "objectType",
  "disputed",
  "minSupport",
] as const;
const INSTANCE_FIELDS = ["predicate", "status", "from", "to", "source", "document", "minConfidence"] as const;

export function isAboutEdges(filter: Filter): boolean {
  return EDGE_FIELDS.some((field) => filter[field] !== undefined);
}

function isEmpty(filter: Filter): boolean {
  return [...EDGE_FIELDS, ...INSTANCE_FIELDS, ...AMOUNT_FIELDS].every((field) => filter[field] === undefined);
}

const STATUS = raw(`coalesce(i.extra ->> 'status', CASE WHEN i.negated THEN 'negated' WHEN i.uncertain THEN 'uncertain'
  WHEN i.extra -> 'source' IS NOT NULL THEN 'attributed' ELSE 'asserted' END)`);

/** What the filter asks of an instance `i`. What only an edge has, it asks of the edges that the instance states. */
export function instanceCondition(db: Database, filter: Filter): Sql {
  const statesEdge = () => sql`+i.id IN
    (SELECT v.instance FROM (${new EdgeSelection(db, filter).rows()}) e CROSS JOIN evidence v ON v.edge = e.id)`;
  const { predicate } = filter;
  const statuses = statusesOf(filter);
  return allOf([
    raw("i.id NOT IN rejected"),
    // The evidence decides this too, but so only that document's instances are read.
    filter.document !== undefined &&
      sql`i.id IN (SELECT own.id FROM documents CROSS JOIN instances own
        ON own.id >= first_instance AND own.id < first_instance + instance_count WHERE name = ${sqlText(filter.document)})`,
    isAboutEdges(filter)
      ? statesEdge()
      : predicate !== undefined && sql`${hasPredicate(db, "i.predicate", predicate)} OR ${statesEdge()}`,
    statuses && sql`${STATUS} IN ${list(statuses)}`,
    evidenceCondition(db, filter),
  ]);
}

/** Each document with an instance that passes, in the order of their ids, with those instances' rows as JSON. */
function passingInstances(db: Database, filter: Filter): Iterable<{ row: number; instances: string }> {
  const { text, values } = sql`
    SELECT d.id AS row, json_group_array(i.id) AS instances FROM instances i ${INSTANCE_CONTEXT}
    WHERE ${instanceCondition(db, filter)} GROUP BY d.name ORDER BY d.name`;
  return db.iterate(text, ...values);
}

export function* readInstances(db: Database, filter: Filter): Generator<Instance> {
  const splits = readCorrections(db, "split");
  for (const { row, instances } of passingInstances(db, filter)) {
    const passing = new Set<number>(JSON.parse(instances));
    const [document] = loadDocuments(db, [row]);
    yield* networkInstances(db, document, splits).filter((_, i) => passing.has(document.firstInstance + i));
  }
}

/** A document's instances, or those at some ascending positions, with the network's names and ids for its entities. */
export function networkInstances(
  db: Database,
  document: StoredDocument,
  splits: readonly StoredSplit[],
  positions?: readonly number[],
): Instance[] {
  const locate = entityLocator(db, document, scopedEntities(document, splits));
  const entities = db.all<Pick<Entity, "id" | "name" | "type">>(
    `SELECT ${publicId("e")} AS id, e.name, e.type FROM mentions m JOIN names n ON n.id = m.name
     JOIN entities e ON e.id = n.entity WHERE document = ? ORDER BY position`,
    document.row,
  );
  const inNetwork = <Mention extends Argument | Source>(mention: Mention): Mention => {
    const entity = entities[locate(mention) ?? -1];
    if (!entity) return mention;
    return { ...mention, entity: entity.name, ...("type" in mention && { type: entity.type }), entityId: entity.id };
  };
  return loadInstances(db, document, positions).map((instance) => ({
    ...instance,
    arguments: instance.arguments.map(inNetwork),
    ...(instance.source && { source: inNetwork(instance.source) }),
  }));
}

export function findInstance(db: Database, id: string): Instance {
  const rows = db.column<number>("SELECT id FROM documents WHERE name = ?", sqlText(id.replace(/#\d+$/, "")));
  const splits = readCorrections(db, "split");
  const instances = loadDocuments(db, rows).flatMap((document) => networkInstances(db, document, splits));
  const instance = instances.find((each) => each.id === id);
  if (instance) return instance;
  throw new RelatumError("not-found", `${db.file} has no instance with the id "${id}".`, {
    remedy: "An instance's id looks like a1#0. `relatum query` shows it beside each sentence.",
  });
}

/** With a filter, those that have an instance which passes it. */
export function* readDocuments(db: Database, filter: Filter): Generator<Document> {
  const rows = isEmpty(filter)
    ? db.iterate<{ row: number }>("SELECT id AS row FROM documents ORDER BY name")
    : passingInstances(db, filter);
  for (const { row } of rows) yield loadDocument(db, row);
}

export interface NamedEntity extends Entity {
  /** Every name that it goes by, its own first. */
  readonly aliases: readonly string[];
  /** The best of what the documents say that it is. */
  readonly description?: Description;
}

export interface EntityOptions extends Filter {
  /** Leaves out entities that have no edge. Any filter does that too. */
  readonly connected?: boolean;
}

/** Whether an entity `n` has another name or a description. Most have neither, which spares two queries for each. */
const HAS_MORE = raw(`EXISTS (SELECT 1 FROM names own WHERE own.entity = n.id AND (own.name <> n.name
  OR EXISTS (SELECT 1 FROM aliases WHERE name = own.id) OR EXISTS (SELECT 1 FROM described WHERE name = own.id)))`);

export function* readEntities(db: Database, options: EntityOptions): Generator<NamedEntity> {
  const onPassingEdge = () => sql`n.id IN (WITH passing AS (${new EdgeSelection(db, options).rows()})
    SELECT subject FROM passing UNION SELECT object FROM passing)`;
  const condition = allOf([isEmpty(options) ? options.connected && raw("degree > 0") : onPassingEdge()]);
  const { text, values } = sql`SELECT ${raw(ENTITY_COLUMNS)}, ${HAS_MORE} AS hasMore
    FROM entities n WHERE ${condition} ORDER BY ${raw(MOST_CONNECTED_FIRST)}`;
  for (const { hasMore, ...entity } of db.iterate<EntityRow & { hasMore: number }>(text, ...values)) {
    yield hasMore ? namedEntity(db, entity) : { ...withoutRow(entity), aliases: [entity.name] };
  }
}

export function namedEntity(db: Database, entity: EntityRow): NamedEntity {
  const aliases = [...new Set(aliasesOf(db, entity).map(({ alias }) => alias))];
  const [description] = descriptionsOf(db, entity, 1);
  return { ...withoutRow(entity), aliases, ...(description && { description }) };
}
