// Users' corrections. They refer to what lasts (names, document ids, a sentence's hash), never to row numbers.

import { createHash } from "node:crypto";
import type { Instance } from "../core/instance.js";
import type { NameReference } from "../entities/corpus/index.js";
import type { Database } from "./database.js";

export interface Merge {
  readonly kind: "merge";
  /** The first is the entity's name from then on. */
  readonly names: readonly NameReference[];
}

/** Makes an entity of its own out of one alias of an entity, or out of what some documents say of it. */
export interface Split {
  readonly kind: "split";
  /** The entity's names when it was split, its own first. */
  readonly names: readonly string[];
  readonly alias?: string;
  readonly documents?: readonly string[];
}

export interface Rejection {
  readonly kind: "reject";
  readonly document: string;
  readonly predicate: string;
  /** See `instanceFingerprint`. */
  readonly fingerprint: string;
}

export type Correction = (Merge | Split | Rejection) & { readonly id: number };

/** Oldest first. */
export function readCorrections<Kind extends Correction["kind"]>(
  db: Database,
  kind?: Kind,
): (Correction & { kind: Kind })[] {
  return db
    .all<{ id: number; correction: string }>(
      "SELECT * FROM corrections WHERE ?1 IS NULL OR correction ->> 'kind' = ?1 ORDER BY id",
      kind ?? null,
    )
    .map(({ id, correction }) => ({ id, ...JSON.parse(correction) }));
}

/** A hash of the sentence, the predicate and the arguments' places in it. Edits to other sentences do not change it. */
export function instanceFingerprint({ sentence, predicate, arguments: given }: Instance): string {
  const spans = [...predicate.triggers, ...given].map(({ start, end }) => [
    start - sentence.start,
    end - sentence.start,
  ]);
  const content = JSON.stringify([sentence.text, predicate.lemma, spans]);
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
