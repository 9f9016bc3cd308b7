import type { EntityType } from "./tags.js";

/** Columns that hold no entity: an instance's amount or post, or words that a rule sets. */
export const VALUE_COLUMNS = ["money", "percent", "count", "post", "text"] as const;

export type ColumnType = EntityType | readonly EntityType[] | "any" | (typeof VALUE_COLUMNS)[number];

/** Every row has these beside its kind's own columns. */
export const ROW_FIELDS = [
  "status",
  "source",
  "date",
  "disputed",
  "partial",
  "support",
  "evidence",
  "entityIds",
] as const;

/** How the instances of some predicates fill a row. */
export interface KindRule {
  /** For the whole lemma: `buy|acquire * stake`. `|` parts alternatives, `*` is any words or none. */
  readonly predicate: string;
  /** A pattern for the predicate as it reads, where its tense matters: "was|had *". */
  readonly wording?: string;
  /** The column for each role. A pattern after a role is for the argument's `via`: "direct_object * stake in". */
  readonly roles: Readonly<Record<string, string>>;
  /** Narrower types for some columns: one leaves an ORG, though one may be minister of a LOC. */
  readonly types?: Readonly<Record<string, EntityType>>;
  /** Words for `text` columns. */
  readonly set?: Readonly<Record<string, string>>;
  /** The predicate itself leaves the event open, as "bid" does, or says that it did not happen. */
  readonly status?: "uncertain" | "negated";
  /** Columns that it must fill, besides the kind's `required`. */
  readonly needs?: readonly string[];
  /** It reports a part, as a stake is. Unless that is over 50%, it is never the same event as the whole. */
  readonly partial?: boolean;
  /** It applies even when an earlier rule has made a row. */
  readonly also?: boolean;
  readonly example?: string;
}

/** A kind of row, such as an acquisition. */
export interface Kind {
  readonly description?: string;
  readonly columns: Readonly<Record<string, ColumnType>>;
  /** Columns that every row has; of a list within it, at least one. Any two columns by default. */
  readonly required?: readonly (string | readonly string[])[];
  /** Reports that differ in one of these columns are of different events. By default, all but the amounts. */
  readonly identity?: readonly string[];
  /** Reports whose dates are more than this many days apart are of different events. */
  readonly days?: number;
  /** Two columns whose order means nothing, as the parties to a meeting. */
  readonly symmetric?: readonly [string, string];
  /** Lists of words or phrases, whose names stand for them in patterns. */
  readonly words?: Readonly<Record<string, readonly string[]>>;
  /** The first that makes a row of an instance wins. */
  readonly rules?: readonly KindRule[];
  /** A pattern for the predicates that call off an event which is their argument: "reject|block". */
  readonly undoneBy?: string;
  /** A pattern for the wording of an event that is not yet done, though stated as a fact: "* is buying *". */
  readonly pending?: string;
  /** Words for `text` columns when an instance is `former` or has ended. Without it, a `former` one makes no row. */
  readonly former?: Readonly<Record<string, string>>;
  /** For slot filling: the columns that a pair's `first` and `second` fill, for each label of a relation. */
  readonly labels?: Readonly<Record<string, readonly [first: string, second: string]>>;
}

export type Kinds = Readonly<Record<string, Kind>>;

export function holdsEntities(column: ColumnType): boolean {
  return !VALUE_COLUMNS.some((type) => type === column);
}

export function takesType(column: ColumnType, type: EntityType): boolean {
  return column === "any" || column === type || (Array.isArray(column) && column.includes(type));
}
