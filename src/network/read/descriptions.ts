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
  /** The entity's name in that document, and the alias that it has in that sentence. */
  readonly name: string;
  readonly mention: string;
  readonly wording: string;
  readonly weight: number;
}

/** The user rejected the instance that was made of the same words, as "be chairman" is of "Acme's chairman". */
const IS_REJECTED = `EXISTS (SELECT 1 FROM rejected r CROSS JOIN instances i ON i.id = r.instance
  WHERE r.instance >= first_instance AND r.instance < first_instance + instance_count
    AND i.triggers ->> '$[#-2]' >= x.start AND i.triggers ->> '$[#-1]' <= x."end")`;

/** The best first: a full one that many documents agree on. */
export function descriptionsOf(db: Database, entity: Pick<EntityRow, "row">, limit?: number): Description[] {
  const rows = db.all<DescriptionRow>(
    `SELECT x.id, x.document, n.name, x.mention, x.wording, x.weight
     FROM names n CROSS JOIN described ON described.name = n.id CROSS JOIN descriptions x ON x.id = described.description
     CROSS JOIN documents d ON d.id = x.document WHERE n.entity = ? AND NOT ${IS_REJECTED} ORDER BY d.date DESC, d.name, x.start`,
    entity.row,
  );
  if (rows.length === 0) return [];
  // What was said under an alias that the user split off was said of someone else.
  const splits = readCorrections(db, "split");
  const isSplitOff = ({ name, mention }: DescriptionRow) =>
    splits.some(
      ({ names, alias }) =>
        alias && names.includes(name) && nameKey(alias) === nameKey(mention) && nameKey(alias) !== nameKey(name),
    );
  const own = rows.filter((row) => !isSplitOff(row));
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
