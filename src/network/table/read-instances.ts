// The instances of some predicates. A table needs a few from each of very many documents, so none is read whole, and
// only what a row can show is unpacked.

import type { Argument, Instance } from "../../core/instance.js";
import type { EntityType } from "../../core/tags.js";
import { groupBy } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import { type Database, LIST } from "../database.js";
import type { PackedArgument } from "../instance-rows.js";
import { type Passage, passageOf } from "../read/edges.js";
import { publicId } from "../read/entities.js";
import { INSTANCE_CONTEXT } from "../read/filter.js";
import { allOf, list, type Sql, sql } from "../read/sql.js";
import { networkInstances } from "../read/streams.js";
import { loadDocuments } from "../stored-documents.js";

export type Party = Pick<Argument, "role" | "via" | "instance" | "entity" | "entityId" | "type">;

type Extra = Pick<Instance, "source" | "time" | "amounts" | "post" | "former" | "mutual">;

/** What a table needs of an instance, with the network's names for its entities. */
export interface TableInstance extends Extra, Pick<Instance, "id" | "negated" | "uncertain" | "confidence" | "rule"> {
  readonly lemma: string;
  readonly wording: string;
  readonly arguments: readonly Party[];
  readonly passage: Passage;
}

/** Of the instances of one predicate: `posts` is those that have a post. */
export type Needed = "all" | "posts" | "none";

type Row = [
  documentRow: number,
  position: number,
  packed: PackedArgument[],
  speaker: number | null,
  extra: Extra | null,
  lemma: string,
  wording: string,
  negated: number,
  uncertain: number,
  confidence: number | null,
  rule: string,
  start: number,
  text: string,
  sentenceExtra: string | null,
  name: string,
  title: string | null,
  date: string | null,
  url: string | null,
  documentExtra: string | null,
];

const COLUMNS = `d.id, i.id - d.first_instance, json(arguments), speaker, json(i.extra), predicate, wording, negated,
  uncertain, confidence, r.rule, s.start, s.text, s.extra, d.name, d.title, d.date, d.url, d.extra`;

/** A document's own are in the order of its text. */
export function instancesWith(
  db: Database,
  needs: (lemma: string) => Needed,
  condition: Sql | undefined,
): TableInstance[] {
  const lemmas: string[] = JSON.parse(
    db.value("SELECT json_group_array(predicate) FROM (SELECT DISTINCT predicate FROM instances)"),
  );
  const byNeed = groupBy(lemmas, needs);
  const [all, posts] = [byNeed.get("all") ?? [], byNeed.get("posts") ?? []];
  // By way of their ids, so that the pages of the file are read in order, and each only once.
  const { text, values } = sql`instances i ${INSTANCE_CONTEXT} CROSS JOIN rules r ON r.id = i.rule
    WHERE i.id IN (SELECT id FROM instances WHERE predicate IN ${list([...all, ...posts])})
      AND (instr(i.extra, '"post":') OR +predicate IN ${list(all)})
      AND i.id NOT IN rejected AND d.id NOT IN pending_documents AND ${allOf([condition])}`;
  const rows = db.tuples<Row>(COLUMNS, text, ...values);
  const entityAt = entityFinder(db, rows);
  const whole = withSplitAliases(db, rows);
  return rows.map((row) => {
    const instance = unpack(row, entityAt);
    const exact = whole.get(row[0])?.[row[1]];
    return exact ? { ...instance, arguments: exact.arguments, source: exact.source } : instance;
  });
}

type NamedEntity = [row: number, id: string, name: string, type: EntityType];
type EntityFinder = (document: number, position: number | null | undefined) => NamedEntity | undefined;

function unpack(row: Row, entityAt: EntityFinder): TableInstance {
  const [document, position, packed, speaker, extra, lemma, wording, negated, uncertain, confidence, rule] = row;
  const passage = passageOf({
    start: row[11],
    text: row[12],
    sentenceExtra: row[13],
    name: row[14],
    title: row[15],
    date: row[16],
    url: row[17],
    documentExtra: row[18],
  });
  const source = entityAt(document, speaker);
  return {
    id: `${passage.document}#${position}`,
    lemma,
    wording,
    arguments: packed.map((argument): Party => {
      const [entity, rest] = [entityAt(document, argument[3]), argument[5] as Partial<Argument> | undefined];
      const { via, instance } = rest ?? {};
      return { role: argument[0], via, instance, entityId: entity?.[1], entity: entity?.[2], type: entity?.[3] };
    }),
    negated: negated === 1,
    uncertain: uncertain === 1,
    confidence,
    rule,
    source: extra?.source && source ? { ...extra.source, entity: source[2], entityId: source[1] } : extra?.source,
    time: extra?.time,
    amounts: extra?.amounts,
    post: extra?.post,
    former: extra?.former,
    mutual: extra?.mutual,
    passage,
  };
}

/** A document's row and an entity's place in it make one number. No document has this many entities. */
const PLACES = 2 ** 24;

/** Looks up just the entities that the rows refer to, which is a third of those in their documents. */
function entityFinder(db: Database, rows: readonly Row[]): EntityFinder {
  const places = new Set<number>();
  for (const { 0: document, 2: packed, 3: speaker } of rows) {
    for (const { 3: position } of packed) if (typeof position === "number") places.add(document * PLACES + position);
    if (speaker !== null) places.add(document * PLACES + speaker);
  }
  const entityRows = new Map(
    db.tuples<[place: number, entity: number]>(
      "value, entity",
      `json_each(?) CROSS JOIN mentions m ON (document, position) = (value / ${PLACES}, value % ${PLACES})
       CROSS JOIN names n ON n.id = m.name`,
      JSON.stringify([...places]),
    ),
  );
  const named = db.tuples<NamedEntity>(
    `id, ${publicId("e")}, name, type`,
    `entities e WHERE id IN ${LIST}`,
    JSON.stringify([...new Set(entityRows.values())]),
  );
  const entities = new Map(named.map((entity) => [entity[0], entity]));
  return (document, position) =>
    typeof position === "number" ? entities.get(entityRows.get(document * PLACES + position) as number) : undefined;
}

/** Where an alias was split off, only the whole document tells which mentions went with it. */
function withSplitAliases(db: Database, rows: readonly Row[]): Map<number, Instance[]> {
  const splits = readCorrections(db, "split");
  if (splits.every(({ alias }) => alias === undefined)) return new Map();
  const documents = db.column<number>(
    `SELECT document FROM document_entities JOIN mentions USING (document)
     WHERE document IN ${LIST} AND position = json_array_length(entities)`,
    JSON.stringify(rows.map(([document]) => document)),
  );
  return new Map(loadDocuments(db, documents).map((each) => [each.row, networkInstances(db, each, splits)]));
}
