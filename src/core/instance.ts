import type { Span } from "./document.js";
import type { Role } from "./extraction.js";
import type { Depth } from "./sentence.js";
import type { EntityType } from "./tags.js";

export const STATUSES = ["asserted", "attributed", "uncertain", "negated"] as const;
export type Status = (typeof STATUSES)[number];

/** A span with its words: `text` is the document's `text.slice(start, end)`. */
export interface TextSpan extends Span {
  readonly text: string;
}

export interface Predicate {
  /** The normal form: "buy", "be owner", "approve stadium", "take over". */
  readonly lemma: string;
  /** How it reads, with auxiliaries and negation: "did not buy". */
  readonly text: string;
  /** The content words, one span each. */
  readonly triggers: readonly Span[];
  readonly passive?: true;
}

export interface Part extends TextSpan {
  readonly marker?: TextSpan;
}

/** An entity (`entity` and `type`), another instance (`instance`), or a phrase (neither). */
export interface Argument extends TextSpan {
  readonly role: Role;
  /** The entity's full name, also when `text` is "she" or "Mr Blair". */
  readonly entity?: string;
  /** In a network: the entity's id, the same in every build of the same documents. */
  readonly entityId?: string;
  readonly type?: EntityType;
  readonly antecedent?: Span;
  readonly instance?: string;
  /** The nouns that lead from its role to the entity: in "sold Brio to a unit of Acme", Acme's is "unit of". */
  readonly via?: string;
  /** The preposition that ties it to the predicate, as written. */
  readonly marker?: TextSpan;
  /** A long phrase's core, then its modifiers: "a stake in Brio" is "a stake", then "Brio" with the marker "in". */
  readonly parts?: readonly Part[];
}

/** Whose claim an instance is, if not the writer's. */
export interface Source extends TextSpan {
  readonly entity?: string;
  readonly entityId?: string;
}

export interface Time extends TextSpan {
  /** ISO 8601, as exact as the text: "2006", "2006-10", "2006-10-09". Absent when it cannot be resolved. */
  readonly value?: string;
  /** Absent when the event happened at that time. */
  readonly bound?: "since" | "until";
}

export interface Qualifiers {
  readonly status: Status;
  readonly negated: boolean;
  readonly uncertain: boolean;
  readonly source?: Source;
  readonly time?: Time;
  readonly former?: true;
}

/** One stated relation. Every method yields this type. */
export interface Instance extends Qualifiers {
  /** The document's id, "#", and the instance's place in the document, from 0. */
  readonly id: string;
  readonly document: string;
  readonly sentence: TextSpan;
  readonly predicate: Predicate;
  readonly arguments: readonly Argument[];
  readonly mutual?: true;
  readonly confidence: number | null;
  readonly method: string;
  readonly depth: Depth;
  readonly rule: string;
}
