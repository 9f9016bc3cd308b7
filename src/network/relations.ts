// Gives SONEX what it needs of a network, and keeps what it finds until the network changes.

import type { ContextCorpus, DocumentContexts, FoundRelation, RelatedPair, Relation } from "../core/relation.js";
import type { EntityType } from "../core/tags.js";
import { compareText } from "../entities/corpus/index.js";
import { readCorrections } from "./corrections.js";
import type { Database } from "./database.js";
import { revision } from "./derive/settle.js";
import { scopedEntities } from "./derive/splits.js";
import { publicId } from "./read/entities.js";
import { loadDocuments } from "./stored-documents.js";

const FOUND_AT = "relations revision";

interface DocumentRow {
  readonly row: number;
  readonly inDegree: number | null;
  readonly outlines: string;
  // The rest are JSON.
  readonly entities: string;
  readonly statements: string;
  readonly rejected: string;
}

const DOCUMENTS = `
  SELECT d.id AS row, d.extra ->> '$.inDegree' AS inDegree, outlines,
    (SELECT json_group_array(entity) FROM (
       SELECT entity FROM mentions m JOIN names n ON n.id = m.name WHERE m.document = d.id ORDER BY position)) AS entities,
    (SELECT json_group_array(json_array(i.sentence - first_sentence, subject, object, label))
     FROM instances i CROSS JOIN evidence v ON v.instance = i.id CROSS JOIN edges e ON e.id = v.edge
     WHERE i.id >= first_instance AND i.id < first_instance + instance_count) AS statements,
    (SELECT json_group_array(i.sentence - first_sentence)
     FROM rejected r CROSS JOIN instances i ON i.id = r.instance
     WHERE r.instance >= first_instance AND r.instance < first_instance + instance_count) AS rejected
  FROM contexts c CROSS JOIN documents d ON d.id = c.document WHERE d.id NOT IN pending_documents`;

/** Its documents are streamed, so read them within the same transaction. */
export function readContexts(db: Database): ContextCorpus {
  const entities = db.tuples<[number, number, string, EntityType]>("id, uid, name, type", "entities");
  const wordings = db.tuples<[number, string, number, number]>("id, relation, negated, mutual", "labels");
  return {
    entities: new Map(entities.map(([row, uid, name, type]) => [row, { uid, name, type }])),
    wordings: new Map(
      wordings.map(([id, relation, negated, mutual]) => [id, { relation, negated: !!negated, mutual: !!mutual }]),
    ),
    documents: { [Symbol.iterator]: () => readDocuments(db) },
  };
}

function* readDocuments(db: Database): Generator<DocumentContexts> {
  const splits = readCorrections(db, "split");
  for (const { row, inDegree, outlines, ...json } of db.iterate<DocumentRow>(DOCUMENTS)) {
    const entities: (number | null)[] = JSON.parse(json.entities);
    if (splits.some(({ alias }) => alias !== undefined)) {
      // An outline does not say which mentions the user split off. The edges do, so they alone are used.
      const [document] = loadDocuments(db, [row]);
      const torn = scopedEntities(document, splits).map(({ takenFrom }) => takenFrom);
      for (const [position, { name }] of document.entities.entries())
        if (torn.includes(name)) entities[position] = null;
    }
    yield {
      inDegree: inDegree ?? undefined,
      outlines,
      entities,
      statements: JSON.parse(json.statements),
      rejected: JSON.parse(json.rejected),
    };
  }
}

export function countDocuments(db: Database): number {
  return db.value("SELECT count(*) FROM documents");
}

export function hasCurrentRelations(db: Database): boolean {
  return db.getMeta(FOUND_AT) === revision(db);
}

/** Stores relations that were found at that revision, unless the network has moved on. */
export function saveRelations(db: Database, relations: readonly FoundRelation[], foundAt: number): void {
  if (revision(db) !== foundAt || hasCurrentRelations(db)) return;
  const labels = relations.flatMap(({ label, domain, terms }, i) => [i + 1, label, domain, JSON.stringify(terms)]);
  const pairs = relations.flatMap((relation, i) =>
    relation.pairs.flatMap(({ first, second, support }) => [i + 1, first, second, support]),
  );
  db.insertMany("relations", 4, labels);
  db.insertMany("relation_pairs", 4, pairs);
  db.setMeta(FOUND_AT, foundAt);
}

export function loadRelations(db: Database): FoundRelation[] {
  return db
    .all<{ label: string; domain: string; terms: string; pairs: string }>(
      `SELECT label, domain, terms,
         (SELECT json_group_array(json_object('first', first, 'second', second, 'support', support))
          FROM relation_pairs WHERE relation = id) AS pairs FROM relations ORDER BY id`,
    )
    .map(({ label, domain, terms, pairs }) => ({ label, domain, terms: JSON.parse(terms), pairs: JSON.parse(pairs) }));
}

/** Puts names in place of rows, and the best supported pairs first. */
export function withNames(db: Database, relations: readonly FoundRelation[]): Relation[] {
  type Row = [row: number, name: string, id: string, type: EntityType];
  const entities = new Map(
    db.tuples<Row>(`id, name, ${publicId("n")}, type`, "entities n").map((row) => [row[0], row]),
  );
  return relations.map((relation) => {
    const pairs = relation.pairs.map((pair): RelatedPair => {
      const [, first, firstId, firstType] = entities.get(pair.first) as Row;
      const [, second, secondId, secondType] = entities.get(pair.second) as Row;
      return { first, second, support: pair.support, firstId, firstType, secondId, secondType };
    });
    const spelling = ({ first, second, firstId, secondId }: RelatedPair) =>
      [first, second, firstId, secondId].join("\0");
    return { ...relation, pairs: pairs.sort((a, b) => b.support - a.support || compareText(spelling(a), spelling(b))) };
  });
}
