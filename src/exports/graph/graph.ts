// A property graph. The flat and the reified network are each one, so a format is written once for both.

import { createHash } from "node:crypto";
import type { Passage } from "../../network/index.js";
import { sqlText } from "../../network/sql-text.js";

export type Scalar = string | number | boolean;
export type Value = Scalar | readonly string[] | readonly Properties[];
export interface Properties {
  readonly [field: string]: Value | undefined;
}

/** For formats that declare their columns before the first row. */
export type FieldType = "string" | "boolean" | "int" | "double" | "strings" | "records";
export type Fields = Readonly<Record<string, FieldType>>;

export interface Node {
  /** Letters, digits and hyphens, which every format takes as an id. */
  readonly id: string;
  readonly kind: "Entity" | "Instance" | "Phrase";
  readonly properties: Properties & { readonly name: string; readonly type?: string };
}

export interface Link {
  readonly id: string;
  /** An entity at either end has only its name and type. */
  readonly from: Node;
  readonly to: Node;
  readonly weight: number;
  readonly properties: Properties & { readonly label: string };
  readonly passages: readonly Passage[];
}

export interface Graph {
  readonly nodeFields: Fields;
  readonly linkFields: Fields;
  nodes(): Iterable<Node>;
  links(): Iterable<Link>;
  /** The links that each document states, with that document's evidence alone. */
  linksByDocument(): Iterable<[document: string, links: Link[]]>;
}

/** The same in every build of the same documents. */
export function stableId(...parts: Scalar[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}

/** Without what is absent, and without NUL and half surrogate pairs, which other stores take no better than ours. */
export function storable<Given extends Properties>(properties: Given): Given {
  const kept: Record<string, Value> = {};
  for (const field in properties) {
    const value: Value | undefined = properties[field];
    if (value !== undefined) kept[field] = typeof value === "string" ? sqlText(value) : value;
  }
  return kept as Given;
}

/** For formats without lists, which get them as JSON. */
export function scalar(value: Value | undefined): Scalar | undefined {
  return typeof value === "object" ? JSON.stringify(value) : value;
}
