// A snapshot under the explorer's filters. A test holds its answers to the server's.

import { Refusal } from "../api/source.js";
import type { Edge, EntityType, Evidence, Filter, Snapshot, SnapshotEdge, Statement } from "../api/types.js";
import { dateOf } from "../state/filter.js";

export type HeldEntity = Snapshot["entities"][number];

/** An edge with the sentences that pass. */
export interface HeldEdge extends Edge {
  readonly evidence: readonly (Statement & Evidence)[];
}

export function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function otherEnd({ subjectId, objectId }: Edge, id: string): string {
  return subjectId === id ? objectId : subjectId;
}

export class HeldNetwork {
  readonly #entities: ReadonlyMap<string, HeldEntity>;
  readonly #evidence: HeldEdge["evidence"];

  constructor(readonly snapshot: Snapshot) {
    this.#entities = new Map(snapshot.entities.map((entity) => [entity.id, entity]));
    this.#evidence = snapshot.statements.map((statement) => ({ ...statement, instance: statement.id }));
  }

  has(id: string): boolean {
    return this.#entities.has(id);
  }

  /** By id or by any alias. */
  entity(name: string): HeldEntity {
    const goesBy = ({ aliases }: HeldEntity) => aliases.some((alias) => fold(alias) === fold(name));
    const found = this.#entities.get(name) ?? this.snapshot.entities.find(goesBy);
    if (found) return found;
    const remedy = "It holds only the names at the ends of its connections.";
    throw new Refusal({ code: "not-found", message: `This file has nothing on “${name}”.`, remedy });
  }

  /** The best supported first. */
  edges(filter: Filter): HeldEdge[] {
    const { from, to, minConfidence = 0, minSupport = 1 } = filter;
    const passes = (evidence: Evidence) => (evidence.confidence ?? 1) >= minConfidence && isInRange(evidence, filter);
    return this.snapshot.edges
      .filter(this.#edgeTest(filter))
      .map(({ statements, ...edge }) => {
        const evidence = statements.map((place) => this.#evidence[place]);
        if (!from && !to && !minConfidence) return { ...edge, evidence };
        const left = evidence.filter(passes);
        return { ...edge, evidence: left, support: left.length, confidence: left[0]?.confidence };
      })
      .filter(({ support }) => support >= Math.max(1, minSupport))
      .sort((a, b) => b.support - a.support);
  }

  /** How many edges the date filter hides only because it cannot date them. */
  undated({ from, to, dates = "event", ...others }: Filter): number {
    if (!from && !to) return 0;
    return this.edges(others).filter(({ evidence }) => !evidence.some((each) => dateOf(each, dates))).length;
  }

  #edgeTest(filter: Filter): (edge: SnapshotEdge) => boolean {
    const idOf = (name: string | undefined) => name && this.entity(name).id;
    const [subject, object, entity] = [filter.subject, filter.object, filter.entity].map(idOf);
    const among = filter.among && new Set(filter.among.map(idOf));
    const { type, subjectType, objectType, label, relation, status, predicate } = filter;
    const words = predicate && ` ${predicate.trim().replace(/\s+/g, " ").toLowerCase()} `;
    const is = (wanted: string | undefined, value: string) => wanted === undefined || wanted === value;
    const reads = (fromId: string, fromType: EntityType, toId: string, toType: EntityType) =>
      is(subject, fromId) && is(subjectType, fromType) && is(object, toId) && is(objectType, toType);
    return (edge) =>
      (is(entity, edge.subjectId) || is(entity, edge.objectId)) &&
      (is(type, edge.subjectType) || is(type, edge.objectType)) &&
      (!among || (among.has(edge.subjectId) && among.has(edge.objectId))) &&
      (reads(edge.subjectId, edge.subjectType, edge.objectId, edge.objectType) ||
        (edge.mutual && reads(edge.objectId, edge.objectType, edge.subjectId, edge.subjectType))) &&
      is(label, edge.label) &&
      is(relation, edge.relation) &&
      (!status || status.includes(edge.status)) &&
      (!words || ` ${edge.label.toLowerCase()} `.includes(words));
  }
}

/** A date passes if it may lie in the range: "2006" passes from June 2006, and "since 2004" from any later day. */
function isInRange(evidence: Evidence, { from, to, dates = "event" }: Filter): boolean {
  if (!from && !to) return true;
  const date = dateOf(evidence, dates);
  if (!date) return false;
  const bound = dates !== "publication" && evidence.time?.value && evidence.time.bound;
  return (
    (!from || date >= from.slice(0, date.length) || bound === "since") &&
    (!to || date.slice(0, to.length) <= to || bound === "until")
  );
}
