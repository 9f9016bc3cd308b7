import type { Status } from "../core/instance.js";
import type { Figure } from "./evaluation.js";
import { share } from "./scores.js";

/** The status of a correct extraction, beside the labelled one. */
export interface StatusCase {
  readonly expected: Status;
  readonly extracted: Status;
}

export function statusFigures(cases: readonly StatusCase[]): Record<string, Figure> {
  const nonFacts = cases.filter(({ expected }) => expected !== "asserted");
  return {
    statusAccuracy: share(cases, ({ expected, extracted }) => expected === extracted),
    nonFactsAsserted: share(nonFacts, ({ extracted }) => extracted === "asserted"),
  };
}
