// The instances of some predicates. A table needs a few from each of very many documents, so none is read whole.

import type { Argument, Instance, Source } from "../../core/instance.js";
import type { DocumentEntity } from "../../core/mention.js";
import type { EntityType } from "../../core/tags.js";
import { groupBy } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import { type Database, LIST } from "../database.js";
import { type InstanceRow, unpackInstance } from "../instance-rows.js";
import { type Passage, type PassageColumns, passageOf } from "../read/edges.js";
import { publicId } from "../read/entities.js";
import { INSTANCE_CONTEXT } from "../read/filter.js";
import { allOf, list, type Sql, sql } from "../read/sql.js";
import { networkInstances } from "../read/streams.js";
import { loadDocuments } from "../stored-documents.js";

interface Row extends InstanceRow, PassageColumns {
  readonly documentRow: number;
  readonly position: number;
  readonly speaker: number | null;
}

/** Of the instances of one predicate: `posts` is those that have a post. */
export type Needed = "all" | "posts" | "none";

/** Each with the network's names for its entities, and where it is from. */
export function instancesWith(
  db: Database,
  needs: (lemma: string) => Needed,
  condition: Sql | undefined,
): Map<Instance, Passage> {
  const lemmas: string[] = JSON.parse(db.value("SELECT json_group_array(DISTINCT predicate) FROM instances"));
  const byNeed = groupBy(lemmas, needs);
  const [all, posts] = [byNeed.get("all") ?? [], byNeed.get("posts") ?? []];
  // The driver takes longer to hand over the columns one by one than JSON takes to write and read.
  const { text, values } = sql`
    SELECT json_object('predicate', predicate, 'wording', wording, 'triggers', triggers, 'arguments', arguments,
      'negated', negated, 'uncertain', uncertain, 'confidence', confidence, 'method', method, 'depth', depth,
      'rule', r.rule, 'extra', i.extra, 'speaker', speaker, 'documentRow', d.id, 'position', i.id - d.first_instance,
      'start', s.start, 'text', s.text, 'sentenceExtra', s.extra,
      'name', d.name, 'title', d.title, 'date', d.date, 'url', d.url, 'documentExtra', d.extra)
    FROM instances i ${INSTANCE_CONTEXT} CROSS JOIN rules r ON r.id = i.rule
    WHERE predicate IN ${list([...all, ...posts])} AND (+predicate IN ${list(all)} OR instr(i.extra, '"post":'))
      AND i.id NOT IN rejected AND d.id NOT IN pending_documents AND ${allOf([condition])}`;
  const rows = db.column<string>(text, ...values).map((json): Row => JSON.parse(json));
  const documents = [...new Set(rows.map(({ documentRow }) => documentRow))];
  const read = instanceReader(db, documents);
  return new Map(
    rows.map((row) => {
      const passage = passageOf(row);
      return [read(row, passage), passage];
    }),
  );
}

function instanceReader(db: Database, documents: readonly number[]): (row: Row, passage: Passage) => Instance {
  const splits = readCorrections(db, "split");
  // Where an alias was split off, only the whole document tells which mentions went with it.
  const withSplitAlias = splits.some(({ alias }) => alias !== undefined)
    ? db.column<number>(
        `SELECT document FROM document_entities JOIN mentions USING (document)
         WHERE document IN ${LIST} AND position = json_array_length(entities)`,
        JSON.stringify(documents),
      )
    : [];
  const whole = new Map(
    loadDocuments(db, withSplitAlias).map((each) => [each.row, networkInstances(db, each, splits)]),
  );

  // An argument is unpacked with its entity's id for a name, and then gets both.
  const entities = new Map<number, DocumentEntity[]>(documents.map((row) => [row, []]));
  const names = new Map<string, string>();
  const mentions: [number, number, string, string, EntityType][] = JSON.parse(
    db.value(
      `SELECT json_group_array(json_array(document, position, ${publicId("e")}, e.name, e.type))
       FROM mentions m CROSS JOIN names n ON n.id = m.name CROSS JOIN entities e ON e.id = n.entity
       WHERE document IN ${LIST}`,
      JSON.stringify(documents),
    ),
  );
  for (const [document, position, id, name, type] of mentions) {
    (entities.get(document) as DocumentEntity[])[position] = { name: id, type, aliases: [], mentions: 0 };
    names.set(id, name);
  }
  const name = (mention: Argument | Source, id: string | undefined) => {
    if (names.has(id as string)) Object.assign(mention, { entity: names.get(id as string), entityId: id });
  };

  return (row, { document, sentence }) => {
    const known = whole.get(row.documentRow)?.[row.position];
    if (known) return known;
    const own = entities.get(row.documentRow) as DocumentEntity[];
    const instance = unpackInstance(row, { document, position: row.position, sentence, entities: own });
    for (const argument of instance.arguments) name(argument, argument.entity);
    if (instance.source) name(instance.source, own[row.speaker ?? -1]?.name);
    return instance;
  };
}
