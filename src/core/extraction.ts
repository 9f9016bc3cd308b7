import type { Span } from "./document.js";
import type { Mention } from "./mention.js";
import type { TokenRange } from "./sentence.js";

/** Roles are logical: a passive and its active have the same ones. */
export type Role = "subject" | "direct_object" | `${string}_object`;

/** The company whose posts a sentence is about, and where it is named. */
export interface Employer {
  readonly entity: number;
  readonly antecedent: Span;
}

/** A piece of a phrase, with the words that tie it to the pieces before it. */
export interface ExtractedPart extends TokenRange {
  readonly marker?: readonly number[];
}

/** An entity's mention, another extraction of the sentence, or (with neither) a phrase. */
export interface ExtractedArgument extends TokenRange {
  readonly role: Role;
  readonly mention?: Mention;
  readonly extraction?: Extraction;
  /** The words of the sentence that tie it to the predicate ("in", "out of", a passive's "by"). */
  readonly marker?: readonly number[];
  /** A long phrase's core, then its modifiers. */
  readonly parts?: readonly ExtractedPart[];
  /** As `Argument.via`. */
  readonly via?: string;
  /** As `Argument.implied`. */
  readonly implied?: true;
  /** The rule that gave it its role. */
  readonly rule?: string;
}

/** What a method finds in one sentence, in token indices, before the qualifiers have seen it. */
export interface Extraction {
  /** The predicate's normal form: "buy", "be owner", "approve stadium", "take over". */
  readonly lemma: string;
  /** Its content words, in sentence order. */
  readonly triggers: readonly number[];
  /** The word whose place in the sentence decides negation, doubt, source and time: the verb, if there is one. */
  readonly anchor: number;
  /** Tokens of the predicate as it reads, in order. Without them, it is the triggers with their auxiliaries. */
  readonly wording?: readonly number[];
  /** A verb that the sentence leaves out, read before those: the "is" of an apposition. */
  readonly supplied?: string;
  readonly arguments: readonly ExtractedArgument[];
  readonly passive?: boolean;
  /** The arguments of one role are tied to each other: "talks between A and B". */
  readonly mutual?: boolean;
  /** The title of a post, where the method knows better than the qualifiers. */
  readonly post?: TokenRange;
  readonly confidence: number | null;
  /** The features that a learned confidence was judged from. */
  readonly evidence?: Readonly<Record<string, number>>;
  readonly rule: string;
}
