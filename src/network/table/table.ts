// One row for each event of a kind.

import type { Amount, Status } from "../../core/instance.js";
import type { ColumnType, Kind, Kinds } from "../../core/kind.js";
import { compareText, groupBy } from "../../entities/corpus/index.js";
import type { Database } from "../database.js";
import { revision } from "../derive/settle.js";
import { type Evidence, evidenceOf } from "../read/edges.js";
import { findEntity } from "../read/entities.js";
import { checkChoice, checkNumber, evidenceCondition, type Filter, statusesOf } from "../read/filter.js";
import type { Sql } from "../read/sql.js";
import { type Event, eventsOf } from "./events.js";
import { findKind } from "./kinds.js";
import { instancesWith } from "./read-instances.js";
import { type Report, Reporter } from "./reports.js";

/** An entity's name, words, or an amount. */
export type TableCell = string | Amount | null;

export interface TableRow {
  /** Every column of the kind; null where no report fills it. */
  readonly cells: Readonly<Record<string, TableCell>>;
  /** The id of the entity in each column that holds one. */
  readonly entityIds: Readonly<Record<string, string>>;
  readonly status: Status;
  /** Whose claim the deciding report is, if not the writer's. */
  readonly source: string | null;
  /** When it happened, if a report says so; else the day of the deciding report. */
  readonly date: string | null;
  /** One report states it and another denies it. */
  readonly disputed: boolean;
  /** It is of a minor part, such as a stake that is under half or of no stated size. */
  readonly partial: boolean;
  /** How many sentences report it. */
  readonly support: number;
  /** The deciding report first, then the latest. */
  readonly evidence: readonly Evidence[];
}

export interface Table {
  readonly kind: string;
  /** The kind's own, in order. */
  readonly columns: readonly { readonly name: string; readonly type: ColumnType }[];
  /** The best supported first, unless sorted otherwise. */
  readonly rows: readonly TableRow[];
  /** How many rows there are without `limit` and `offset`. */
  readonly total: number;
}

/** `entity`, `status` and `minSupport` choose rows; the others choose the reports that rows are made from. */
export interface TableOptions
  extends Pick<
    Filter,
    "entity" | "status" | "minSupport" | "from" | "to" | "dates" | "source" | "document" | "minConfidence"
  > {
  /** Your own, from `readKinds`. */
  readonly kinds?: Kinds;
  /** A column, or "date". Amounts and dates come the greatest first, and empty cells last. */
  readonly sort?: string;
  readonly limit?: number;
  readonly offset?: number;
  /** At most this many sentences for each row; all of them by default. */
  readonly evidence?: number;
}

/** A row is read without its sentence more often than an edge is, so by default it must be likelier than not. */
const LEAST_CONFIDENCE = 0.5;

export function readTable(db: Database, name: string, options: TableOptions): Table {
  const { kinds, entity, minSupport = 1, sort, limit = Infinity, offset = 0, evidence = Infinity } = options;
  for (const [option, value] of Object.entries({ limit, offset, evidence, minSupport })) checkNumber(option, value);
  const kind = findKind(name, kinds);
  const columns = Object.entries(kind.columns).map(([name, type]) => ({ name, type }));
  if (sort !== undefined) checkChoice("column", sort, [...Object.keys(kind.columns), "date"]);
  const statuses = statusesOf(options);
  const wanted = entity === undefined ? undefined : findEntity(db, entity).id;

  const { minConfidence = LEAST_CONFIDENCE, dates = "either" } = options;
  const condition = evidenceCondition(db, { ...options, minConfidence, dates });
  const isUnfiltered = options.minConfidence === undefined && !evidenceCondition(db, options);
  const make = () => rowsOf(db, kind, condition);
  const rows = (isUnfiltered ? keptRows(db, name, kind, make) : make())
    .filter(({ status, support }) => support >= minSupport && (statuses?.includes(status) ?? true))
    .filter(({ entityIds }) => !wanted || Object.values(entityIds).includes(wanted));
  if (sort !== undefined) rows.sort((a, b) => compareBy(sort, a, b));
  const page = rows
    .slice(offset, offset + limit)
    .map((row) => (row.support > evidence ? { ...row, evidence: row.evidence.slice(0, evidence) } : row));
  return { kind: name, columns, rows: page, total: rows.length };
}

const kept = new WeakMap<Database, Map<string, { state: string; rows: TableRow[] }>>();

/** Kept for as long as the network is open and unchanged, since pages and filters ask for them again and again. */
function keptRows(db: Database, name: string, kind: Kind, make: () => TableRow[]): TableRow[] {
  const tables = kept.get(db) ?? new Map();
  kept.set(db, tables);
  const [key, state] = [name.trim().toLowerCase(), JSON.stringify([revision(db), kind])];
  if (tables.get(key)?.state !== state) tables.set(key, { state, rows: make() });
  return tables.get(key).rows;
}

function rowsOf(db: Database, kind: Kind, condition: Sql | undefined): TableRow[] {
  const reporter = new Reporter(kind);
  const instances = instancesWith(db, (lemma) => reporter.needs(lemma), condition);
  const empty = Object.fromEntries(Object.keys(kind.columns).map((column) => [column, null]));
  return eventsOf(reporter.reports(instances), kind)
    .map((event) => rowOf(event, empty))
    .sort((a, b) => b.support - a.support || compareBy("date", a, b));
}

function rowOf({ values, status, disputed, reports }: Event, empty: TableRow["cells"]): TableRow {
  const cells = { ...empty };
  const entityIds: Record<string, string> = {};
  values.forEach(({ cell, entityId }, column) => {
    cells[column] = cell;
    if (entityId) entityIds[column] = entityId;
  });
  const { instance, date, partial } = reports[0];
  const evidence = onePerSentence(reports).map(({ instance }) => evidenceOf(instance.id, instance.passage, instance));
  return {
    cells,
    entityIds,
    status,
    source: instance.source?.entity ?? instance.source?.text ?? null,
    date: reports.find((report) => report.instance.time?.value)?.date ?? date ?? null,
    disputed,
    partial,
    support: evidence.length,
    evidence,
  };
}

function onePerSentence(reports: readonly Report[]): readonly Report[] {
  if (reports.length === 1) return reports;
  const sentences = groupBy(reports, ({ instance: { passage } }) => `${passage.sentence.start} ${passage.document}`);
  return Array.from(sentences.values(), (same) => same[0]);
}

function compareBy(column: string, a: TableRow, b: TableRow): number {
  if (column === "date") return compareText(b.date ?? "", a.date ?? "");
  const [x, y] = [a.cells[column], b.cells[column]];
  if (x === null || y === null) return Number(x === null) - Number(y === null);
  if (typeof x === "string" || typeof y === "string") return compareText(String(x), String(y));
  // A price per share is no total.
  return Number(x.per !== undefined) - Number(y.per !== undefined) || y.value - x.value;
}

/** Each row as one object keyed by column, as `relatum table --json` prints it. */
export function tableRecords({ rows }: Table): Record<string, unknown>[] {
  return rows.map(({ cells, ...fields }) => ({ ...cells, ...fields }));
}
