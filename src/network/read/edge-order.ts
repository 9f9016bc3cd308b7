// The orders in which edges can be listed.

import { STATUSES } from "../../core/instance.js";
import { checkChoice, dateColumn, type Filter, largestAmount } from "./filter.js";
import { type EdgeSelection, EVIDENCE_OF_EDGE } from "./select-edges.js";
import { allOf, raw, type Sql, sql } from "./sql.js";

export const SORT_ORDERS = ["support", "amount", "confidence", "date", "subject", "label", "object", "status"] as const;

export interface EdgeOrder {
  /**
   * Numbers go from the largest down, dates from the latest, and names from A. Edges with no such value come last.
   * `amount` and `date` also put each edge's evidence in that order.
   */
  readonly sort?: (typeof SORT_ORDERS)[number];
  /** The other way round. */
  readonly reverse?: boolean;
}

const STATUS_PLACE = raw(`(SELECT instr('${STATUSES.join()}', status) FROM labels WHERE id = e.label)`);

/** The name at one end. A mutual edge is shown with the lesser name first, whichever way it is stored. */
function endName(end: "subject" | "object"): Sql {
  const name = (column: string) => `(SELECT name FROM entities WHERE id = e.${column})`;
  const shown = `${end === "subject" ? "min" : "max"}(${name("subject")}, ${name("object")})`;
  return raw(`iif((SELECT mutual FROM labels WHERE id = e.label), ${shown}, ${name(end)}) COLLATE NOCASE`);
}

/** The selection's rows in that order; among equals, the best supported first. */
export function orderedRows(selection: EdgeSelection, options: EdgeOrder & Filter): Sql {
  const { sort = "support", reverse = false, dates = "either" } = options;
  if (checkChoice("sort order", sort, SORT_ORDERS) === "support" && !reverse) return selection.rows(true);
  const greatest = (value: Sql) =>
    sql`(SELECT max(${value}) FROM ${EVIDENCE_OF_EDGE} AND ${allOf([selection.evidence])})`;
  const keys: Record<typeof sort, [key: Sql, descending: boolean]> = {
    support: [raw("support"), true],
    amount: [greatest(largestAmount(options)), true],
    confidence: [greatest(raw("i.confidence")), true],
    date: [greatest(dateColumn(dates)), true],
    subject: [endName("subject"), false],
    label: [raw("(SELECT label FROM labels WHERE id = e.label) COLLATE NOCASE"), false],
    object: [endName("object"), false],
    status: [STATUS_PLACE, false],
  };
  const [key, descending] = keys[sort];
  return sql`SELECT * FROM (${selection.rows()}) e
    ORDER BY ${key} ${raw(descending === reverse ? "ASC" : "DESC")} NULLS LAST, support DESC, rank`;
}
