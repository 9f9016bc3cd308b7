import { compareText, groupBy } from "../../entities/corpus/index.js";
import type { Database } from "../database.js";
import { type Edge, type EdgeOptions, type Evidence, readEdge, type SelectedEdge } from "./edges.js";
import { checkChoice, DATE_KINDS, type DateKind, dateColumn, rowLimit } from "./filter.js";
import { EdgeSelection, EVIDENCE_OF_EDGE } from "./select-edges.js";
import { allOf, sql } from "./sql.js";

export interface TimelineEntry {
  /** ISO 8601, as exact as the text. */
  readonly date: string;
  /** Whether that is when it happened, or only when it was first written about. */
  readonly dated: "event" | "publication";
  readonly bound?: "since" | "until";
  /** With the evidence that gives this date. */
  readonly edge: Edge;
}

export interface Timeline {
  /** The earliest first. */
  readonly entries: readonly TimelineEntry[];
  /** How many of the entity's edges have no date. */
  readonly undated: number;
}

/** `dates` is `either` by default. */
export type TimelineOptions = Omit<EdgeOptions, "entity" | "offset" | "sort" | "reverse">;

export function readTimeline(db: Database, entity: string, options: TimelineOptions): Timeline {
  const { limit, evidence, dates = "either", ...rest } = options;
  const filter = { ...rest, entity, dates: checkChoice("kind of date", dates, DATE_KINDS) };
  const selection = new EdgeSelection(db, filter);
  const most = (option: string, count?: number) => (rowLimit(option, count) < 0 ? undefined : count);
  const earliest = (kind: DateKind) =>
    sql`(SELECT min(${dateColumn(kind)}) FROM ${EVIDENCE_OF_EDGE} AND ${allOf([selection.evidence])})`;
  const first = dates === "either" ? sql`coalesce(${earliest("event")}, ${earliest("publication")})` : earliest(dates);
  const { text, values } =
    sql`SELECT id, support, ${first} AS first FROM (${selection.rows()}) e ORDER BY support DESC, rank`;
  const edges = db.all<SelectedEdge & { first: string | null }>(text, ...values);
  const dated = edges.filter(({ first }) => first !== null);
  // A hub has thousands of edges, and only those that begin earliest can reach the first page.
  const byFirst = dated.toSorted((a, b) => compareText(a.first as string, b.first as string));
  const early = new Set(byFirst.slice(0, most("limit", limit)));
  return {
    entries: dated
      .filter((edge) => early.has(edge))
      .flatMap((edge) => entriesOf(readEdge(db, edge, selection.evidence), dates, most("evidence", evidence)))
      .sort((a, b) => compareText(a.date, b.date))
      .slice(0, most("limit", limit)),
    undated: selection.countUndated() + edges.length - dated.length,
  };
}

/** One entry for each date that the sentences give; failing those, one for the first report. */
function entriesOf(edge: Edge, dates: DateKind, most: number | undefined): TimelineEntry[] {
  const stating = (evidence: Evidence[]): Edge => ({
    ...edge,
    support: evidence.length,
    confidence: evidence[0].confidence,
    evidence: evidence.slice(0, most),
  });
  const timed = dates === "publication" ? [] : edge.evidence.filter(({ time }) => time?.value);
  if (timed.length > 0 || dates === "event") {
    return [...groupBy(timed, ({ time }) => `${time?.value} ${time?.bound}`).values()].map((evidence) => {
      const { value, bound } = evidence[0].time ?? {};
      return { date: value as string, dated: "event", ...(bound && { bound }), edge: stating(evidence) };
    });
  }
  const published = edge.evidence
    .filter(({ date }) => date)
    .sort((a, b) => compareText(a.date as string, b.date as string));
  if (published.length === 0) return [];
  return [{ date: (published[0].date as string).slice(0, 10), dated: "publication", edge: stating(published) }];
}
