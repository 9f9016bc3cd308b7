import type { Role } from "./extraction.js";
import type { Deprel } from "./tags.js";

export const PREDICATE_TYPES = ["verb", "verb+noun", "copula+noun"] as const;
export type PredicateType = (typeof PREDICATE_TYPES)[number];

/** `>label` goes down to a dependent with that label; `<label` goes up from one to its head. */
export type Step = `${">" | "<"}${Deprel}`;

/** Gives a role to the entity at the end of a path from a trigger. Of several rules that fit, the first holds. */
export interface RoleRule {
  /** Stored with every argument that the rule finds. */
  readonly name: string;
  readonly predicate: PredicateType;
  /** Which of the predicate's triggers the path starts from. */
  readonly trigger: "verb" | "noun";
  readonly path: readonly Step[];
  /** The argument must have this preposition. */
  readonly preposition?: string;
  /** The trigger must be one of these words, and each of them becomes a trigger. */
  readonly lemmas?: readonly string[];
  /** `prep_object` takes its name from the argument's preposition. */
  readonly role: Role;
  /** With the *trigger* and the [argument] marked. Ours run as tests. */
  readonly example?: string;
}
