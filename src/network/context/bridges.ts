// The entities by which a sentence leads to other documents.

import { nameKey } from "../../entities/corpus/index.js";
import type { Database } from "../database.js";
import { ENTITY_COLUMNS, type EntityRow } from "../read/entities.js";
import { loadDocuments } from "../stored-documents.js";

/** An entity that is named more often leads anywhere. */
const MOST_MENTIONS = 1000;
const MOST_BRIDGES = 6;

export interface Bridge {
  readonly entity: EntityRow;
  /** The sentence states an edge of it. Then "it" or "the company" is as good as its name. */
  readonly onEdge: boolean;
}

/** Those at the ends of the sentence's edges and those that it names; the rarest of each first. */
export function linkedEntities(db: Database, sentence: number): Bridge[] {
  const [{ document, text }] = db.all<{ document: number; text: string }>(
    "SELECT document, text FROM sentences WHERE id = ?",
    sentence,
  );
  const [{ entities, firstInstance, instanceCount }] = loadDocuments(db, [document]);
  const words = ` ${nameKey(text.replace(/['’]s\b/g, ""))} `;
  const named = entities.flatMap(({ aliases }, position) =>
    aliases.some(({ name }) => words.includes(` ${nameKey(name)} `)) ? [position] : [],
  );
  return db
    .all<EntityRow & { onEdge: number }>(
      `WITH stated AS (SELECT subject, object FROM instances i CROSS JOIN evidence v ON v.instance = i.id
         CROSS JOIN edges e ON e.id = v.edge WHERE i.id >= ? AND i.id < ? AND i.sentence = ?),
       ends AS (SELECT subject FROM stated UNION SELECT object FROM stated)
       SELECT ${ENTITY_COLUMNS}, n.id IN ends AS onEdge FROM entities n
       WHERE n.mentions BETWEEN 2 AND ${MOST_MENTIONS} AND n.id IN (SELECT * FROM ends UNION
         SELECT entity FROM json_each(?) CROSS JOIN mentions m ON (m.document, m.position) = (?, value)
         CROSS JOIN names ON names.id = m.name)
       ORDER BY onEdge DESC, n.mentions, n.uid LIMIT ${MOST_BRIDGES}`,
      firstInstance,
      firstInstance + instanceCount,
      sentence,
      JSON.stringify(named),
      document,
    )
    .map(({ onEdge, ...entity }) => ({ entity, onEdge: onEdge === 1 }));
}
