// What SONEX takes from a network and gives back. An entity is known here by its row in the file.

import type { EntityType } from "./tags.js";

/** An edge that one sentence of a document states. */
export type Statement = readonly [sentence: number, subject: number, object: number, wording: number];

export interface Wording {
  /** An edge's label without its status: "sell to", "be former owner of". */
  readonly relation: string;
  readonly negated: boolean;
  readonly mutual: boolean;
}

export interface DocumentContexts {
  readonly inDegree?: number;
  /** The `contexts` of its analysis. */
  readonly outlines: string;
  /** Each of the document's entities in the network. Null where its mentions are not all one entity. */
  readonly entities: readonly (number | null)[];
  readonly statements: readonly Statement[];
  /** The sentences with an instance that the user rejected. */
  readonly rejected?: readonly number[];
}

export interface ContextEntity {
  /** The same in every build of the same documents, which a row is not. */
  readonly uid: number;
  readonly name: string;
  readonly type: EntityType;
}

export interface ContextCorpus {
  readonly entities: ReadonlyMap<number, ContextEntity>;
  readonly wordings: ReadonlyMap<number, Wording>;
  readonly documents: Iterable<DocumentContexts>;
}

export interface Pair<Entity> {
  /** The subject, where the sentences have one: `first` is the president of `second`, or buys it. */
  readonly first: Entity;
  readonly second: Entity;
  /** How many distinct sentences connect the two. */
  readonly support: number;
}

export interface RelatedPair extends Pair<string> {
  readonly firstId: string;
  readonly firstType: EntityType;
  readonly secondId: string;
  readonly secondType: EntityType;
}

/** Pairs of entities that are spoken of in the same way. */
export interface Relation<Member = RelatedPair> {
  readonly label: string;
  /** The usual types of `first` and `second`: "PER-ORG". */
  readonly domain: string;
  /** The words that mark it most, the label first. */
  readonly terms: readonly string[];
  readonly pairs: readonly Member[];
}

export type FoundRelation = Relation<Pair<number>>;
