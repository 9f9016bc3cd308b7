// What query strings may hold.

import { z } from "@hono/zod-openapi";
import type { Filter } from "../../network/index.js";
import { DATE_KINDS } from "../../network/read/filter.js";
import { entityType, status } from "./results.js";

const MOST_ON_A_PAGE = 1000;

export const words = z.string().max(2000);
export const name = words.min(1).describe("Any alias of an entity, or its id");
export const yesOrNo = z.stringbool().openapi({ type: "boolean" });

/** A query string holds only text. An empty value is no number, though JavaScript would take it for 0. */
export function numeric(schema: z.ZodNumber) {
  return z.preprocess((given) => (typeof given === "string" && given.trim() ? Number(given) : given), schema);
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER) {
  return numeric(z.int().min(least).max(most));
}

export function paging(limit: number, most = MOST_ON_A_PAGE) {
  return { limit: wholeNumber(1, most).default(limit), offset: wholeNumber(0, 10 ** 9).default(0) };
}

export function evidenceCount(usual: number) {
  return wholeNumber(0, 100).default(usual).describe("Sentences for each edge");
}

function commaList<Item extends z.ZodType>(item: Item, most: number) {
  return z.preprocess((given) => String(given).split(","), z.array(item).max(most));
}

const share = numeric(z.number().min(0).max(1));
const size = numeric(z.number().min(0));

const filter = z
  .object({
    subject: name,
    object: name,
    entity: name.describe("At either end"),
    among: commaList(name, MOST_ON_A_PAGE).describe("Both ends are among these entities, with commas between"),
    predicate: words.describe('Whole words of the label: "buy" finds "not buy" and "buy stake in"'),
    label: words.describe('The whole label: "reportedly not sell to"'),
    relation: words.describe('The whole label, whatever its status: "sell to"'),
    type: entityType.describe("Of either end"),
    subjectType: entityType,
    objectType: entityType,
    status: commaList(status, 100).describe("Any of these: repeat it, or put commas between"),
    disputed: yesOrNo.describe("One source states it and another denies it"),
    source: words.describe("Who claims it"),
    document: words.describe("A document's id"),
    from: words.describe("2006, 2006-10 or 2006-10-09"),
    to: words.describe("As from; both ends count"),
    dates: z.enum(DATE_KINDS).describe("Go by when it happened, or when it was published"),
    minSupport: wholeNumber(0),
    minConfidence: share,
    unit: words.describe('Of an amount: "USD", "%", "share"'),
    per: words.describe('"share" for prices per share'),
    minAmount: size,
    maxAmount: size,
  } satisfies Record<keyof Filter, z.ZodType>)
  .partial();

export const FILTER = filter.shape;
export const TABLE_FILTER = filter.pick({
  entity: true,
  status: true,
  minSupport: true,
  from: true,
  to: true,
  dates: true,
  source: true,
  document: true,
  minConfidence: true,
}).shape;
/** For questions that name their entities in another way. */
export const VIEW_FILTER = filter.omit({ subject: true, object: true, entity: true }).shape;
