// Edges as users get them, each with its sentences.

import { pageAt } from "../../core/document.js";
import type { Qualifiers, Status, TextSpan } from "../../core/instance.js";
import type { EntityType } from "../../core/tags.js";
import { compareText } from "../../entities/corpus/index.js";
import type { Database } from "../database.js";
import type { EdgeLabel } from "../flat-edges.js";
import { unpackExtra } from "../sql-text.js";
import { documentId, SENTENCE_COLUMNS, type SentenceColumns, sentenceOf } from "../stored-documents.js";
import { type EdgeOrder, orderedRows } from "./edge-order.js";
import { publicId } from "./entities.js";
import { dateColumn, type Filter, INSTANCE_CONTEXT, largestAmount, rowLimit } from "./filter.js";
import { DISPUTED, EdgeSelection } from "./select-edges.js";
import { allOf, raw, type Sql, sql } from "./sql.js";

/** A sentence, and where it is from. */
export interface Passage {
  readonly document: string;
  readonly title?: string;
  /** The day of publication. */
  readonly date?: string;
  readonly url?: string;
  /** The page on which the sentence starts, from 1, if the document has pages. */
  readonly page?: number;
  readonly sentence: TextSpan;
}

/** A sentence that states an edge. */
export interface Evidence extends Passage, Pick<Qualifiers, "source" | "time" | "amounts" | "post"> {
  /** The instance's id. */
  readonly instance: string;
  readonly confidence: number | null;
}

export interface Edge extends EdgeLabel {
  readonly subject: string;
  readonly subjectId: string;
  readonly subjectType: EntityType;
  readonly object: string;
  readonly objectId: string;
  readonly objectType: EntityType;
  readonly status: Status;
  /** One source states it and another denies it. Both edges are marked. */
  readonly disputed: boolean;
  /** How many sentences state it, of those that pass the filter. */
  readonly support: number;
  /** That of its best evidence. */
  readonly confidence: number | null;
  /** The most confident first. */
  readonly evidence: readonly Evidence[];
}

export interface EdgeOptions extends Filter, EdgeOrder {
  /** At most this many edges; all of them by default. */
  readonly limit?: number;
  /** Leaves out this many of the first edges, for paging. */
  readonly offset?: number;
  /** At most this many sentences for each edge; all of them by default. */
  readonly evidence?: number;
}

export interface PassageColumns extends SentenceColumns {
  readonly name: string;
  readonly title: string | null;
  readonly date: string | null;
  readonly url: string | null;
  readonly documentExtra: string | null;
}

/** The columns of `PassageColumns`, from `sentences s` and `documents d`. */
export const PASSAGE_COLUMNS = raw(`${SENTENCE_COLUMNS}, d.name, d.title, d.date, d.url, d.extra AS documentExtra`);

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

// These two run for every sentence of a table, and spreading their optional fields would take several times as long.

export function passageOf(row: PassageColumns): Passage {
  const passage = { document: documentId(row.name, row.documentExtra) } as Writable<Passage>;
  if (row.title !== null) passage.title = row.title;
  if (row.date !== null) passage.date = row.date;
  if (row.url !== null) passage.url = row.url;
  if (row.documentExtra !== null) Object.assign(passage, pageAt(unpackExtra(row.documentExtra), row.start));
  passage.sentence = sentenceOf(row);
  return passage;
}

export function evidenceOf(
  instance: string,
  passage: Passage,
  stated: Omit<Evidence, "instance" | keyof Passage>,
): Evidence {
  const evidence = Object.assign({ instance }, passage) as Writable<Evidence>;
  if (stated.source) evidence.source = stated.source;
  if (stated.time) evidence.time = stated.time;
  if (stated.amounts) evidence.amounts = stated.amounts;
  if (stated.post) evidence.post = stated.post;
  evidence.confidence = stated.confidence;
  return evidence;
}

/** An edge's row, with the support that is left under the filter. */
export interface SelectedEdge {
  readonly id: number;
  readonly support: number;
}

/** The edges that pass, the best supported first. */
export function* readEdges(
  db: Database,
  options: EdgeOptions,
  selection = new EdgeSelection(db, options),
): Generator<Edge> {
  const { limit, offset = 0, evidence, sort } = options;
  const byDate = sort === "date" ? dateColumn(options.dates ?? "either") : undefined;
  const greatestFirst = sort === "amount" ? largestAmount(options) : byDate;
  const rows = orderedRows(selection, options);
  const { text, values } = sql`${rows} LIMIT ${rowLimit("limit", limit)} OFFSET ${rowLimit("offset", offset)}`;
  for (const edge of db.iterate<SelectedEdge>(text, ...values))
    yield readEdge(db, edge, selection.evidence, evidence, greatestFirst);
}

type Flag = "negated" | "uncertain" | "attributed" | "former" | "mutual" | "disputed";
type EdgeRow = Omit<Edge, Flag | "support" | "confidence" | "evidence"> & Record<Flag, number>;

const EDGE = `SELECT a.name AS subject, ${publicId("a")} AS subjectId, a.type AS subjectType,
    b.name AS object, ${publicId("b")} AS objectId, b.type AS objectType,
    l.label, relation, predicate, status, negated, uncertain, attributed, former, mutual, ${DISPUTED.text} AS disputed
  FROM edges e JOIN labels l ON l.id = e.label JOIN entities a ON a.id = e.subject JOIN entities b ON b.id = e.object
  WHERE e.id = ?`;

export function readEdge(
  db: Database,
  { id, support }: SelectedEdge,
  condition: Sql | undefined,
  most?: number,
  greatestFirst?: Sql,
): Edge {
  const [row] = db.all<EdgeRow>(EDGE, id);
  const limit = rowLimit("evidence", most);
  const evidence = readEvidence(db, id, condition, limit === 0 ? 1 : limit, greatestFirst);
  const ends = [
    { name: row.subject, id: row.subjectId, type: row.subjectType },
    { name: row.object, id: row.objectId, type: row.objectType },
  ];
  // Which end of a mutual edge was stored first depends on the order of the documents.
  if (row.mutual) ends.sort((a, b) => compareText(a.name, b.name) || compareText(a.id, b.id));
  const [subject, object] = ends;
  return {
    subject: subject.name,
    label: row.label,
    object: object.name,
    subjectId: subject.id,
    subjectType: subject.type,
    objectId: object.id,
    objectType: object.type,
    relation: row.relation,
    predicate: row.predicate,
    status: row.status,
    negated: row.negated === 1,
    uncertain: row.uncertain === 1,
    attributed: row.attributed === 1,
    former: row.former === 1,
    mutual: row.mutual === 1,
    disputed: row.disputed === 1,
    support,
    confidence: evidence[0].confidence,
    evidence: limit === 0 ? [] : evidence,
  };
}

interface EvidenceRow extends PassageColumns {
  readonly position: number;
  readonly confidence: number | null;
  readonly extra: string | null;
  readonly speaker: string | null;
  readonly speakerId: string | null;
}

function readEvidence(db: Database, edge: number, condition: Sql | undefined, limit: number, key?: Sql): Evidence[] {
  const order = key ? sql`${key} DESC, v.rank` : raw("v.rank");
  const { text, values } = sql`
    SELECT ${PASSAGE_COLUMNS}, i.id - d.first_instance AS position, i.confidence, i.extra,
      speaker.name AS speaker, ${raw(publicId("speaker"))} AS speakerId
    FROM evidence v CROSS JOIN instances i ON i.id = v.instance ${INSTANCE_CONTEXT}
    LEFT JOIN mentions m ON m.document = d.id AND m.position = i.speaker
    LEFT JOIN names n ON n.id = m.name LEFT JOIN entities speaker ON speaker.id = n.entity
    WHERE v.edge = ${edge} AND ${allOf([condition])} ORDER BY ${order} LIMIT +${limit}`;
  return db.all<EvidenceRow>(text, ...values).map((row) => {
    const passage = passageOf(row);
    const { id, source, ...rest } = unpackExtra(row.extra) as { id?: string } & Partial<Qualifiers>;
    const speaker = row.speaker === null ? {} : { entity: row.speaker, entityId: row.speakerId as string };
    const stated = { ...rest, source: source && { ...source, ...speaker }, confidence: row.confidence };
    return evidenceOf(id ?? `${passage.document}#${row.position}`, passage, stated);
  });
}
