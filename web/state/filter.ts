import type { EntityType, Evidence, Query } from "../api/types.js";
import { FILTER_KEYS, type FilterKey, useAddress } from "./address.js";

export type ViewFilter = Omit<Query<"overview">, "limit">;

/** These filters of the address, as the API takes them. It is the API that checks them. */
export function useFilter(keys: readonly FilterKey[] = FILTER_KEYS): ViewFilter {
  const { settings } = useAddress();
  const given = Object.fromEntries(keys.map((key) => [key, settings[key] || undefined]));
  const { type, predicate, relation, status, from, to, dates, minSupport, minConfidence } = given;
  return {
    type,
    predicate,
    relation,
    status: status?.split(","),
    from,
    to,
    // Few sentences date their event, so by default the day of publication stands in.
    dates: from || to ? (dates ?? "either") : undefined,
    minSupport: minSupport ? Number(minSupport) : undefined,
    minConfidence: minConfidence ? Number(minConfidence) : undefined,
  } as ViewFilter;
}

/** The date that a filter goes by. */
export function dateOf(evidence: Pick<Evidence, "time" | "date"> | undefined, kind: ViewFilter["dates"] = "either") {
  const [event, publication] = [evidence?.time?.value, evidence?.date?.slice(0, 10)];
  return { event, publication, either: event ?? publication }[kind];
}

/** The API's `type` is met by either end. Around a person, "people" should mean those at the other end. */
export function around(centre: EntityType | undefined, filter: ViewFilter): ViewFilter {
  return filter.type === centre ? { ...filter, subjectType: centre, objectType: centre } : filter;
}
