// Which reports are of one event, and what they say of it together.

import type { Status } from "../../core/instance.js";
import { holdsEntities, type Kind } from "../../core/kind.js";
import { compareText } from "../../entities/corpus/index.js";
import { statusOf } from "../instance-rows.js";
import type { Report, Value, Values } from "./reports.js";

export interface Event {
  readonly values: Values;
  readonly status: Status;
  readonly disputed: boolean;
  /** The one that decides the status comes first, then the latest. */
  readonly reports: readonly Report[];
}

interface Group {
  readonly identity: Map<string, Value>;
  readonly reports: Report[];
}

const DAY_MS = 86_400_000;

/** The result depends on the set of reports, not on their order. */
export function eventsOf(reports: readonly Report[], kind: Kind): Event[] {
  const types = Object.entries(kind.columns);
  const identity =
    kind.identity ??
    types.filter(([, type]) => holdsEntities(type) || type === "post" || type === "text").map(([column]) => column);
  const groups: Group[] = [];
  const byEntities = new Map<string, Set<Group>>();
  // The fullest first, so that a vaguer report finds every event that it could be of.
  const ordered = reports
    .map((report) => ({ report, known: identity.filter((column) => report.values.has(column)) }))
    .sort((a, b) => b.known.length - a.known.length || latestFirst(a.report, b.report));
  for (const { report, known } of ordered) {
    const { pairs, singles } = anchorsOf(report.values);
    const fitting = new Set<Group>();
    for (const key of pairs.length > 0 ? pairs : singles)
      for (const group of byEntities.get(key) ?? []) if (isOf(report, known, group, kind.days)) fitting.add(group);
    const [first = { identity: new Map(), reports: [] as Report[] }, ...others] = fitting;
    const group =
      others.length > 0 ? ([first, ...others].find((each) => sharesDocument(each, report)) ?? first) : first;
    if (group.reports.push(report) === 1) groups.push(group);
    for (const column of known) group.identity.set(column, report.values.get(column) as Value);
    for (const key of [...pairs, ...singles]) {
      byEntities.set(key, (byEntities.get(key) ?? new Set<Group>()).add(group));
    }
  }
  return groups.map(({ reports }) => summarise(reports.sort(latestFirst)));
}

/** Reports of one event have two entities in the same columns. If one has only one entity: that, and all its words. */
function anchorsOf(values: Values): { pairs: string[]; singles: string[] } {
  const entities: string[] = [];
  let words = "";
  for (const [column, { key, cell, entityId }] of values) {
    if (entityId) entities.push(`${column}=${key}`);
    else if (typeof cell === "string") words += ` ${column}=${key}`;
  }
  const pairs: string[] = [];
  entities.forEach((one, i) => {
    for (const other of entities.slice(i + 1)) pairs.push(one < other ? `${one} ${other}` : `${other} ${one}`);
  });
  return { pairs, singles: entities.map((entity) => entity + words) };
}

function isOf(report: Report, known: readonly string[], group: Group, days: number | undefined): boolean {
  const agrees = (column: string) =>
    [undefined, report.values.get(column)?.key].includes(group.identity.get(column)?.key);
  if (report.partial !== group.reports[0].partial || !known.every(agrees)) return false;
  return days === undefined || group.reports.some(({ date }) => daysBetween(date, report.date) <= days);
}

function sharesDocument(group: Group, { instance }: Report): boolean {
  return group.reports.some((report) => report.instance.document === instance.document);
}

/** None if either is unknown, or one lies within the other as a day does in its year. */
function daysBetween(a = "", b = ""): number {
  return a.startsWith(b) || b.startsWith(a) ? 0 : Math.abs(Date.parse(a) - Date.parse(b)) / DAY_MS;
}

function latestFirst(a: Report, b: Report): number {
  return (
    compareText(b.passage.date ?? "", a.passage.date ?? "") ||
    compareText(a.passage.document, b.passage.document) ||
    a.passage.sentence.start - b.passage.sentence.start
  );
}

/** A statement or a denial outweighs a plan or a hedge, and the latest of those decides. */
function summarise(reports: readonly Report[]): Event {
  const isLater = (a: Report, b: Report) => (a.passage.date ?? "") > (b.passage.date ?? "");
  const open = reports.filter(({ negated, uncertain }) => negated || uncertain);
  // "Acme's purchase of Brio" is said of a pending deal too, so it settles one only if it comes after all doubt.
  const claims = reports.filter(
    (report) => !report.negated && !report.uncertain && (!open[0] || !isEventNoun(report) || isLater(report, open[0])),
  );
  // "will not buy" does not deny that it bought.
  const denials = open.filter(({ negated, uncertain }) => negated && !(uncertain && claims.length > 0));
  // One misread sentence must not outweigh the many that deny it, or go on telling of it as open.
  const against =
    claims.length > 0 ? open.filter((report) => denials.includes(report) || isLater(report, claims[0])) : [];
  const stating = against.length > claims.length ? [] : claims;
  // A bid that is made again after it was refused is open again.
  const latest = stating[0] ?? open[0];
  const deciding =
    denials[0] && !isLater(latest, denials[0])
      ? denials[0]
      : (stating.find(({ instance }) => !instance.source) ?? latest);
  const ordered = [deciding, ...reports.filter((report) => report !== deciding)];
  const values = new Map(deciding.values);
  for (const report of reports)
    for (const [column, value] of report.values) if (!values.has(column)) values.set(column, value);
  return {
    values,
    status: statusOf(deciding.negated, deciding.uncertain, deciding.instance.source !== undefined),
    disputed: denials.length > 0 && claims.length > 0,
    reports: ordered,
  };
}

function isEventNoun({ instance }: Report): boolean {
  return instance.rule === "event noun";
}
