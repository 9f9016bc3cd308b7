import type { Span } from "./document.js";
import type { TokenRange } from "./sentence.js";
import type { EntityType } from "./tags.js";

/** One way in which a document names an entity, and why it was joined to the others. */
export interface Alias {
  readonly name: string;
  /** A short phrase for people: "full name", "surname", "acronym", "stated in the text". */
  readonly reason: string;
}

/** The mentions of one document that are the same thing. */
export interface DocumentEntity {
  /** The fullest name that the document gives it. */
  readonly name: string;
  readonly type: EntityType;
  /** Every distinct spelling, `name` among them. Pronouns are not aliases. */
  readonly aliases: readonly Alias[];
  /** How often it is named. */
  readonly mentions: number;
  /** Whether the text uses it for a sports team. "perhaps" is for a place in a text about sport that could be either. */
  readonly team?: "yes" | "perhaps";
  /** The text's sport or country, for a name that may mean another thing in another: "World Cup", "Treasury". */
  readonly setting?: string;
}

/** A name, or a pronoun or description whose entity is known. */
export interface Mention extends TokenRange {
  /** Index into the document's entities. */
  readonly entity: number;
  /** For a pronoun or "the company": the name that it stands for. */
  readonly antecedent?: Span;
  /** The chance that it stands for that entity, where that is in doubt. */
  readonly certainty?: number;
}

export function hasTwoEntities(mentions: readonly Mention[]): boolean {
  return mentions.some(({ entity }) => entity !== mentions[0].entity);
}
