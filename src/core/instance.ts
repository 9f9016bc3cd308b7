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
  /** An employer that the sentence leaves unsaid. Its span is the post's, and `antecedent` is where it is named. */
  readonly implied?: true;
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

/** A sum of money, a percentage or a count. */
export interface Amount extends TextSpan {
  /** In whole units: "$11.5bn" is 11500000000, and "578p" is 5.78. Of a range, the lower end. */
  readonly value: number;
  /** A currency's ISO 4217 code, "%", or what is counted, in the singular: "share", "tonne", "job". */
  readonly unit: string;
  /** The upper end of a range. */
  readonly upTo?: number;
  /** For a price or a rate: "share" in "578p a share". */
  readonly per?: string;
  /** The noun that it is the size of: "stake" in "a 51% stake", "fine" in "a fine of $2m". */
  readonly of?: string;
  /** Its preposition, which tells "for $5m" from "from $4m". */
  readonly preposition?: string;
}

export interface Qualifiers {
  readonly status: Status;
  readonly negated: boolean;
  readonly uncertain: boolean;
  readonly source?: Source;
  readonly time?: Time;
  readonly former?: true;
  /** In the order of the text. */
  readonly amounts?: readonly Amount[];
  /** The whole title of the post that it is about, without "former" or the employer: "shadow home secretary". */
  readonly post?: TextSpan;
}

/** One stated relation. Every method yields this type. */
export interface Instance extends Qualifiers {
  /** The document's id, "#", and the instance's place in the document, from 0. */
  readonly id: string;
  readonly document: string;
  readonly sentence: TextSpan;
  /** The page on which the sentence starts, from 1, if the document has pages. */
  readonly page?: number;
  readonly predicate: Predicate;
  readonly arguments: readonly Argument[];
  readonly mutual?: true;
  readonly confidence: number | null;
  readonly method: string;
  readonly depth: Depth;
  readonly rule: string;
}
