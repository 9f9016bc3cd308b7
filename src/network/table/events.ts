// Which reports are of one event, and what they say of it together.

import type { Status } from "../../core/instance.js";
import { holdsEntities, type Kind } from "../../core/kind.js";
import { compareText } from "../../entities/corpus/index.js";
import { statusOf } from "../instance-rows.js";
import type { Report, Values } from "./reports.js";

export interface Event {
  readonly values: Values;
  readonly status: Status;
  readonly disputed: boolean;
  /** The one that decides the status comes first, then the latest. */
  readonly reports: readonly Report[];
}

interface Group {
  /** The key in each column that identifies an event, where a report has given one. */
  readonly identity: (string | undefined)[];
  readonly reports: Report[];
  /** The keys under which later reports find it. */
  readonly anchors: string[];
  /** Those of its reports, each once. */
  readonly dates: (string | undefined)[];
}

const DAY_MS = 86_400_000;

/** The result depends on the set of documents, not on their order. */
export function eventsOf(reports: readonly Report[], kind: Kind): Event[] {
  const types = Object.entries(kind.columns);
  const columns =
    kind.identity ??
    types.filter(([, type]) => holdsEntities(type) || type === "post" || type === "text").map(([column]) => column);
  const groups: Group[] = [];
  const byAnchor = new Map<string, Group[]>();
  // The fullest first, so that a vaguer report finds every event that it could be of.
  const ordered = reports
    .map((report) => {
      const identity = columns.map((column) => report.values.get(column)?.key);
      return { report, identity, known: identity.filter(Boolean).length, pairs: pairsOf(report.values) };
    })
    .sort((a, b) => b.known - a.known || latestFirst(a.report, b.report));
  const hasSingles = ordered.some(({ pairs }) => pairs.length === 0);
  for (const { report, identity, pairs } of ordered) {
    const singles = hasSingles ? singlesOf(report.values) : [];
    const fitting: Group[] = [];
    for (const key of pairs.length > 0 ? pairs : singles)
      for (const group of byAnchor.get(key) ?? []) if (isOf(report, identity, group, kind.days)) fitting.push(group);
    const isInDoubt = fitting.some((each) => each !== fitting[0]);
    const found = (isInDoubt && fitting.find((each) => sharesDocument(each, report))) || fitting.at(0);
    const group = found ?? { identity, reports: [], anchors: [], dates: [] };
    if (group.reports.push(report) === 1) groups.push(group);
    if (kind.days !== undefined && !group.dates.includes(report.date)) group.dates.push(report.date);
    identity.forEach((key, i) => {
      group.identity[i] ??= key;
    });
    for (const key of pairs.concat(singles)) {
      if (group.anchors.includes(key)) continue;
      group.anchors.push(key);
      const anchored = byAnchor.get(key);
      if (anchored) anchored.push(group);
      else byAnchor.set(key, [group]);
    }
  }
  return groups.map(({ reports }) => summarise(reports.sort(latestFirst)));
}

/** Reports of one event have two entities in the same columns. */
function pairsOf(values: Values): string[] {
  const entities: string[] = [];
  const pairs: string[] = [];
  values.forEach(({ entityId }, column) => {
    if (!entityId) return;
    const entity = `${column}=${entityId}`;
    for (const other of entities) pairs.push(`${other} ${entity}`);
    entities.push(entity);
  });
  return pairs;
}

/** If one of them has only one entity, they have that and all its words. */
function singlesOf(values: Values): string[] {
  const entities: string[] = [];
  let words = "";
  values.forEach(({ key, cell, entityId }, column) => {
    if (entityId) entities.push(`${column}=${key}`);
    else if (typeof cell === "string") words += ` ${column}=${key}`;
  });
  return entities.map((entity) => entity + words);
}

function isOf(report: Report, identity: Group["identity"], group: Group, days: number | undefined): boolean {
  if (report.partial !== group.reports[0].partial) return false;
  if (!identity.every((key, i) => key === undefined || key === (group.identity[i] ?? key))) return false;
  return days === undefined || group.dates.some((date) => daysBetween(date, report.date) <= days);
}

function sharesDocument(group: Group, { instance }: Report): boolean {
  return group.reports.some((report) => report.instance.passage.document === instance.passage.document);
}

/** None if either is unknown, or one lies within the other as a day does in its year. */
function daysBetween(a = "", b = ""): number {
  return a.startsWith(b) || b.startsWith(a) ? 0 : Math.abs(Date.parse(a) - Date.parse(b)) / DAY_MS;
}

function latestFirst({ instance: a }: Report, { instance: b }: Report): number {
  return (
    compareText(b.passage.date ?? "", a.passage.date ?? "") ||
    compareText(a.passage.document, b.passage.document) ||
    a.passage.sentence.start - b.passage.sentence.start
  );
}

function summarise(reports: readonly Report[]): Event {
  if (reports.length === 1) return { values: reports[0].values, status: status(reports[0]), disputed: false, reports };
  const { deciding, disputed } = decide(reports);
  const values = new Map(deciding.values);
  for (const report of reports)
    for (const [column, value] of report.values) if (!values.has(column)) values.set(column, value);
  const others = reports.filter((report) => report !== deciding);
  return { values, status: status(deciding), disputed, reports: [deciding, ...others] };
}

function status({ negated, uncertain, instance }: Report): Status {
  return statusOf(negated, uncertain, instance.source !== undefined);
}

/** A statement or a denial outweighs a plan or a hedge, and the latest of those decides. */
function decide(reports: readonly Report[]): { deciding: Report; disputed: boolean } {
  const open = reports.filter(({ negated, uncertain }) => negated || uncertain);
  // "Acme's purchase of Brio" is said of a pending deal too, so it settles one only if it comes after all doubt.
  const claims = reports.filter(
    (report) => !report.negated && !report.uncertain && (!open[0] || !isEventNoun(report) || isLater(report, open[0])),
  );
  // "will not buy" does not deny that it bought.
  const denies = ({ negated, uncertain }: Report) => negated && !(uncertain && claims.length > 0);
  const denial = open.find(denies);
  // One misread sentence must not outweigh the many that deny it, or go on telling of it as open.
  const against = claims.length > 0 ? open.filter((report) => denies(report) || isLater(report, claims[0])) : [];
  const stating = against.length > claims.length ? [] : claims;
  // A bid that is made again after it was refused is open again.
  const latest = stating[0] ?? open[0];
  return {
    deciding:
      denial && !isLater(latest, denial) ? denial : (stating.find(({ instance }) => !instance.source) ?? latest),
    disputed: denial !== undefined && claims.length > 0,
  };
}

function isLater(a: Report, b: Report): boolean {
  return (a.instance.passage.date ?? "") > (b.instance.passage.date ?? "");
}

function isEventNoun({ instance }: Report): boolean {
  return instance.rule === "event noun";
}
