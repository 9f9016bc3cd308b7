// Draws and erases the flat edges that documents' instances state, and files those that have one entity under it.

import type { Instance } from "../../core/instance.js";
import { groupBy } from "../../entities/corpus/index.js";
import { instanceFingerprint, readCorrections } from "../corrections.js";
import { type Database, LIST, type SqlValue } from "../database.js";
import { type EdgeLabel, flatEdges } from "../flat-edges.js";
import { soleEntity } from "../one-entity-facts.js";
import { sqlText } from "../sql-text.js";
import { loadInstances, type StoredDocument } from "../stored-documents.js";
import { entityLocator, type StoredSplit, scopedEntities } from "./splits.js";

/** Gathered first and added in one sorted pass, which keeps a large build from seeking all over its indexes. */
const ADD_STATEMENTS = `
  INSERT INTO edges (subject, object, label, support, rank)
    SELECT subject, object, label, count(*), min(rank) FROM statements GROUP BY subject, object, label
    ON CONFLICT DO UPDATE SET support = support + excluded.support, rank = min(rank, excluded.rank);
  INSERT INTO evidence
    SELECT e.id, s.rank, s.instance FROM statements s CROSS JOIN edges e USING (subject, object, label) ORDER BY 1, 2;
  DELETE FROM statements`;

const LABELS_IN_MEMORY = 20_000;

const ADD_FACT = "INSERT INTO entity_facts SELECT id, ?, sentence, ? FROM instances WHERE id = ?";

/** The documents' names must have been resolved. */
export function drawEdges(db: Database, batches: Iterable<StoredDocument[]>, splits: readonly StoredSplit[]): void {
  db.exec("CREATE TEMP TABLE IF NOT EXISTS statements (subject INT, object INT, label INT, rank INT, instance INT)");
  const rejections = groupBy(readCorrections(db, "reject"), ({ document }) => document);
  const labelId = labelDictionary(db);
  for (const documents of batches) {
    const entitiesOf = entityRowsOf(db, documents);
    const statements: SqlValue[] = [];
    for (const document of documents) {
      if (document.instanceCount === 0) continue;
      const rejected = rejections.get(document.id)?.map(({ fingerprint }) => fingerprint);
      const locate = entityLocator(db, document, scopedEntities(document, splits));
      const entityRows = entitiesOf.get(document.row) ?? [];
      // A sentence is evidence for an edge once, however many of its instances state it.
      const stated = new Map<string, number[]>();
      loadInstances(db, document).forEach((instance, position) => {
        const row = document.firstInstance + position;
        if (rejected?.includes(instanceFingerprint(instance))) {
          db.run("INSERT INTO rejected VALUES (?)", row);
          return;
        }
        const sole = soleEntity(instance);
        const about = sole && entityRows[locate(sole) ?? -1];
        if (about !== undefined) db.run(ADD_FACT, about, rankOf(instance, 0), row);
        flatEdges(instance).forEach((edge, index) => {
          const ends = [edge.subject, edge.object].map((end) => entityRows[locate(end) ?? -1]);
          if (ends[0] === ends[1] || ends.includes(undefined as never)) return;
          if (edge.mutual) ends.sort((a, b) => a - b);
          const statement = [...ends, labelId(edge)];
          const key = `${instance.sentence.start} ${statement}`;
          const rank = rankOf(instance, index);
          if (rank < (stated.get(key)?.[3] ?? Number.POSITIVE_INFINITY)) stated.set(key, [...statement, rank, row]);
        });
      });
      for (const statement of stated.values()) statements.push(...statement);
    }
    db.insertMany("statements", 5, statements);
  }
  const lastEdge = db.value<number>("SELECT coalesce(max(id), 0) FROM edges");
  db.exec(ADD_STATEMENTS);
  changeDegrees(db, "+", "id > ?", lastEdge);
}

/** For each document's row, the rows in `entities` of its own entities. */
function entityRowsOf(db: Database, documents: readonly StoredDocument[]): Map<number, number[]> {
  const found = new Map(documents.map(({ row }): [number, number[]] => [row, []]));
  const mentions = db.tuples<[document: number, position: number, entity: number]>(
    "document, position, entity",
    `mentions m CROSS JOIN names n ON n.id = m.name WHERE document IN ${LIST}`,
    JSON.stringify([...found.keys()]),
  );
  for (const [document, position, entity] of mentions) (found.get(document) as number[])[position] = entity;
  return found;
}

export function eraseEdges(db: Database, documents: readonly number[]): void {
  const instances = `SELECT i.id FROM documents d
    CROSS JOIN instances i ON i.id >= first_instance AND i.id < first_instance + instance_count WHERE d.id IN ${LIST}`;
  const list = JSON.stringify(documents);
  db.run(`DELETE FROM rejected WHERE instance IN (${instances})`, list);
  db.run(`DELETE FROM entity_facts WHERE instance IN (${instances})`, list);
  const edges = JSON.stringify(db.column(`DELETE FROM evidence WHERE instance IN (${instances}) RETURNING edge`, list));
  db.run(
    `UPDATE edges SET support = support - lost, rank = coalesce((SELECT min(rank) FROM evidence WHERE edge = edges.id), 0)
     FROM (SELECT value, count(*) AS lost FROM json_each(?) GROUP BY value) WHERE edges.id = value`,
    edges,
  );
  changeDegrees(db, "-", `support = 0 AND id IN ${LIST}`, edges);
  const labels = db.column(`DELETE FROM edges WHERE support = 0 AND id IN ${LIST} RETURNING label`, edges);
  db.run(
    `DELETE FROM labels WHERE id IN ${LIST} AND NOT EXISTS (SELECT 1 FROM edges WHERE label = labels.id)`,
    JSON.stringify(labels),
  );
}

function changeDegrees(db: Database, sign: "+" | "-", edges: string, value: SqlValue): void {
  for (const end of ["subject", "object"]) {
    db.run(
      `UPDATE entities SET degree = degree ${sign} change
       FROM (SELECT ${end} AS entity, count(*) AS change FROM edges NOT INDEXED WHERE ${edges} GROUP BY 1) WHERE id = entity`,
      value,
    );
  }
}

function labelDictionary(db: Database): (label: EdgeLabel) => number {
  const columns = "(relation, label, predicate, negated, uncertain, attributed, former, mutual)";
  const row = "(?, ?, ?, ?, ?, ?, ?, ?)";
  const known = new Map<string, number>();
  return ({ relation, label, predicate, negated, uncertain, attributed, former, mutual }) => {
    const key = `${relation}\0${predicate}\0${+negated}${+uncertain}${+attributed}${+former}${+mutual}`;
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    if (known.size === LABELS_IN_MEMORY) known.clear();
    const values = [
      ...[relation, label, predicate].map(sqlText),
      ...[negated, uncertain, attributed, former, mutual].map(Number),
    ];
    const id =
      db.value<number | undefined>(`SELECT id FROM labels WHERE ${columns} = ${row}`, ...values) ??
      db.run(`INSERT INTO labels ${columns} VALUES ${row}`, ...values);
    known.set(key, id);
    return id;
  };
}

/** Orders evidence and edges the same way in every build: by confidence, then by a hash (FNV-1a) of the instance's id. */
function rankOf({ id, confidence }: Instance, edge: number): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  const doubt = Math.round(100 * (1 - (confidence ?? 1)));
  return doubt * 2 ** 40 + (hash >>> 0) * 2 ** 8 + (edge % 2 ** 8);
}
