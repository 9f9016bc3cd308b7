// What the documents say that an entity is.

import type { TextSpan } from "../../core/instance.js";
import { compareText, groupBy, nameKey } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import type { Database } from "../database.js";
import { PASSAGE_COLUMNS, type Passage, type PassageColumns, passageOf } from "./edges.js";
import type { EntityRow } from "./entities.js";

/** The text's own words for an entity, with the latest sentence that has them. */
export interface Description extends TextSpan, Passage {
  /** How many documents describe it so. */
  readonly documents: number;
}

interface DescriptionRow {
  readonly id: number;
  readonly document: number;
  readonly mention: string;
  readonly wording: string;
  readonly weight: number;
}

/** The best first: a full one that many documents agree on. */
export function descriptionsOf(db: Database, entity: Pick<EntityRow, "row" | "name">, limit?: number): Description[] {
  const rows = db.all<DescriptionRow>(
    `SELECT x.id, x.document, x.mention, x.wording, x.weight
     FROM names n CROSS JOIN described ON described.name = n.id CROSS JOIN descriptions x ON x.id = described.description
     CROSS JOIN documents d ON d.id = x.document WHERE n.entity = ? ORDER BY d.date DESC, d.name, x.start`,
    entity.row,
  );
  if (rows.length === 0) return [];
  // What was said under an alias that the user split off was said of someone else.
  const splitOff = new Set(readCorrections(db, "split").flatMap(({ alias }) => (alias ? [nameKey(alias)] : [])));
  splitOff.delete(nameKey(entity.name));
  const own = splitOff.size > 0 ? rows.filter(({ mention }) => !splitOff.has(nameKey(mention))) : rows;
  return Array.from(groupBy(own, ({ wording }) => wording).values(), (same) => {
    const documents = new Set(same.map(({ document }) => document)).size;
    return { ...same[0], documents, score: same[0].weight * (1 + Math.log10(documents)) };
  })
    .sort((a, b) => b.score - a.score || compareText(a.wording, b.wording))
    .slice(0, limit)
    .map(({ id, documents }) => readDescription(db, id, documents));
}

function readDescription(db: Database, id: number, documents: number): Description {
  const [row] = db.all<PassageColumns & { first: number; end: number }>(
    `SELECT x.start AS first, x."end", ${PASSAGE_COLUMNS.text} FROM descriptions x
     JOIN sentences s ON s.id = x.sentence JOIN documents d ON d.id = x.document WHERE x.id = ?`,
    id,
  );
  const passage = passageOf(row);
  const text = passage.sentence.text.slice(row.first - row.start, row.end - row.start);
  return { text, start: row.first, end: row.end, documents, ...passage };
}
