// One filter for every question and export, as SQL conditions.

import { RelatumError } from "../../core/errors.js";
import { STATUSES, type Status } from "../../core/instance.js";
import { ENTITY_TYPES, type EntityType } from "../../core/tags.js";
import type { Database } from "../database.js";
import { sqlText } from "../sql-text.js";
import { entitiesNamed, findEntity } from "./entities.js";
import { allOf, raw, type Sql, sql } from "./sql.js";

export const DATE_KINDS = ["event", "publication", "either"] as const;
export type DateKind = (typeof DATE_KINDS)[number];

export interface DateFilter {
  /** "2006", "2006-10" or "2006-10-09". Both ends count. */
  readonly from?: string;
  readonly to?: string;
  /** Which date: when it happened (the default), when the document came out, or the first of those that is known. */
  readonly dates?: DateKind;
}

/** One amount must meet all of these. Nothing is converted, so without `unit` any currency counts at face value. */
export interface AmountFilter {
  /** "USD", "%", "share". */
  readonly unit?: string;
  /** "share" for prices per share. Without it, bounds and sorting go by totals alone. */
  readonly per?: string;
  readonly minAmount?: number;
  readonly maxAmount?: number;
}

/** Every field that is given must hold. Entities are given by any alias, or by id. */
export interface Filter extends DateFilter, AmountFilter {
  readonly subject?: string;
  readonly object?: string;
  /** At either end. */
  readonly entity?: string;
  /** Both ends are among these. */
  readonly among?: readonly string[];
  /** Whole words of the label: "buy" finds "buy", "not buy" and "buy stake in". So does "bought", if the text has it. */
  readonly predicate?: string;
  /** The whole label: "reportedly not sell to". */
  readonly label?: string;
  /** The whole label, whatever its status: "sell to". */
  readonly relation?: string;
  /** Of either end. */
  readonly type?: EntityType;
  readonly subjectType?: EntityType;
  readonly objectType?: EntityType;
  /** Any of these. */
  readonly status?: Status | readonly Status[];
  readonly disputed?: boolean;
  /** Who claims it: an entity, or words of the source as written ("analysts"). */
  readonly source?: string;
  /** A document's id. */
  readonly document?: string;
  readonly minSupport?: number;
  /** An instance with no confidence always passes. */
  readonly minConfidence?: number;
}

export function checkChoice<Value extends string>(option: string, value: Value, choices: readonly string[]): Value {
  if (choices.includes(value)) return value;
  throw new RelatumError("bad-option", `"${value}" is not a ${option}.`, {
    remedy: `Choose from ${choices.join(", ")}.`,
  });
}

export function checkNumber(option: string, value: number): number {
  if (value >= 0) return value;
  throw new RelatumError("bad-option", `${option} cannot be ${value}.`, { remedy: "Give a number that is 0 or more." });
}

/** For `LIMIT`, where -1 means none. */
export function rowLimit(option: string, limit: number | undefined): number {
  return limit === undefined || limit === Number.POSITIVE_INFINITY ? -1 : Math.floor(checkNumber(option, limit));
}

export function statusesOf({ status }: Filter): Status[] | undefined {
  return status === undefined ? undefined : [status].flat().map((each) => checkChoice("status", each, STATUSES));
}

/** Whether the entity in the column `end` is of the type. */
export function hasType(end: string, type: EntityType | undefined): Sql | undefined {
  return type && sql`(SELECT type FROM entities WHERE id = ${raw(end)}) = ${checkChoice("type", type, ENTITY_TYPES)}`;
}

export function entityRow(db: Database, name: string | undefined): number | undefined {
  return name === undefined ? undefined : findEntity(db, name).row;
}

/** Whether the text in a column holds these words, whole and in order. */
export function hasWords(column: string, words: string): Sql {
  const wanted = ` ${sqlText(words).trim().replace(/\s+/g, " ")} `;
  return sql`instr(' ' || lower(${raw(column)}) || ' ', lower(${wanted}))`;
}

/** Joins `instances i` to its sentence `s` and its document `d`. */
export const INSTANCE_CONTEXT = raw(
  "CROSS JOIN sentences s ON s.id = i.sentence CROSS JOIN documents d ON d.id = s.document",
);

const EVENT_DATE = "i.extra ->> '$.time.value'";
const PUBLICATION_DATE = "substr(d.date, 1, 10)";

export function dateColumn(kind: DateKind): Sql {
  checkChoice("kind of date", kind, DATE_KINDS);
  if (kind === "either") return raw(`coalesce(${EVENT_DATE}, ${PUBLICATION_DATE})`);
  return raw(kind === "event" ? `(${EVENT_DATE})` : PUBLICATION_DATE);
}

/** A date passes if it may lie in the range: "2006" passes from June 2006, and "since 2004" from any later day. */
export function dateCondition({ from, to, dates = "event" }: DateFilter): Sql | undefined {
  if (from === undefined && to === undefined) return undefined;
  const date = dateColumn(dates);
  const bound = raw(dates === "publication" ? "NULL" : `iif(${EVENT_DATE} IS NULL, NULL, i.extra ->> '$.time.bound')`);
  return allOf([
    from !== undefined && sql`${date} >= substr(${checkDate(from)}, 1, length(${date})) OR ${bound} = 'since'`,
    to !== undefined && sql`substr(${date}, 1, ${to.length}) <= ${checkDate(to)} OR ${bound} = 'until'`,
  ]);
}

function checkDate(date: string): string {
  if (/^\d{4}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?$/.test(date)) return date;
  throw new RelatumError("bad-option", `"${date}" is not a date that relatum can filter by.`, {
    remedy: "Write a year, a month or a day as 2006, 2006-10 or 2006-10-09.",
  });
}

export function documentCondition(db: Database, id: string | undefined): Sql | undefined {
  return id === undefined ? undefined : sql`d.id = ${findDocument(db, id)}`;
}

export function findDocument(db: Database, id: string): number {
  const row = db.value<number | undefined>("SELECT id FROM documents WHERE name = ?", sqlText(id));
  if (row !== undefined) return row;
  throw new RelatumError("not-found", `${db.file} has no document with the id "${id}".`, {
    remedy: "`relatum search` and `relatum query` show the id of each sentence's document.",
  });
}

/** What the filter asks of an instance `i`, with `INSTANCE_CONTEXT`; nothing if it asks nothing. */
export function evidenceCondition(db: Database, filter: Filter): Sql | undefined {
  const { minConfidence, source, document } = filter;
  const conditions = [
    dateCondition(filter),
    documentCondition(db, document),
    AMOUNT_FIELDS.some((field) => filter[field] !== undefined) && hasAmount(filter),
    !!minConfidence && sql`coalesce(i.confidence, 1) >= ${checkNumber("minConfidence", minConfidence)}`,
    source !== undefined && sourceCondition(db, source),
  ];
  return conditions.some(Boolean) ? allOf(conditions) : undefined;
}

export const AMOUNT_FIELDS = ["unit", "per", "minAmount", "maxAmount"] as const;

function amountsOfInstance({ unit, per, minAmount, maxAmount }: AmountFilter, isCompared: boolean): Sql {
  const conditions = allOf([
    unit === undefined
      ? isCompared && raw("a.value ->> 'unit' GLOB '[A-Z][A-Z][A-Z]'")
      : sql`a.value ->> 'unit' = ${sqlText(unit)} COLLATE NOCASE`,
    per === undefined
      ? isCompared && raw("a.value ->> 'per' IS NULL")
      : sql`a.value ->> 'per' = ${sqlText(per)} COLLATE NOCASE`,
    minAmount !== undefined &&
      sql`coalesce(a.value ->> 'upTo', a.value ->> 'value') >= ${checkNumber("minAmount", minAmount)}`,
    maxAmount !== undefined && sql`a.value ->> 'value' <= ${checkNumber("maxAmount", maxAmount)}`,
  ]);
  return sql`json_each(i.extra, '$.amounts') a WHERE ${conditions}`;
}

function hasAmount(filter: AmountFilter): Sql {
  const isCompared = filter.minAmount !== undefined || filter.maxAmount !== undefined;
  return sql`EXISTS (SELECT 1 FROM ${amountsOfInstance(filter, isCompared)})`;
}

/** The largest amount of the instance `i` that passes; null if it has none. */
export function largestAmount(filter: AmountFilter): Sql {
  return sql`(SELECT max(a.value ->> 'value') FROM ${amountsOfInstance(filter, true)})`;
}

function sourceCondition(db: Database, source: string): Sql {
  const speaker = entitiesNamed(db, source)[0]?.row ?? null;
  return sql`${hasWords("i.extra ->> '$.source.text'", source)} OR ${speaker} =
    (SELECT entity FROM mentions m JOIN names n ON n.id = m.name WHERE m.document = d.id AND m.position = i.speaker)`;
}
