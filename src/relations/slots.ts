// Slot filling (§3.9.3): relations become rows of the user's own schema, by their labels.

import { type Kind, type Kinds, takesType } from "../core/kind.js";
import type { RelatedPair, Relation } from "../core/relation.js";
import { termKey } from "./terms.js";

export interface FilledSlots {
  readonly kind: string;
  /** Entities' names, by column. */
  readonly slots: Readonly<Record<string, string>>;
  readonly label: string;
  readonly support: number;
}

/** One row for each pair that fits a kind, by kind and then the best supported first. */
export function fillSlots(relations: readonly Relation[], kinds: Kinds): FilledSlots[] {
  return Object.entries(kinds).flatMap(([kind, { columns, labels = {} }]) => {
    const columnsOf = new Map(Object.entries(labels).map(([label, names]) => [labelKey(label), names]));
    const rows = new Map<string, FilledSlots>();
    for (const { label, pairs } of relations) {
      const names = columnsOf.get(labelKey(label));
      if (!names) continue;
      for (const pair of pairs) {
        const filled = placed(pair, names, columns);
        if (!filled) continue;
        const key = JSON.stringify(filled.map(({ column, id }) => [column, id]));
        const slots = Object.fromEntries(filled.map(({ column, name }) => [column, name]));
        if (!rows.has(key)) rows.set(key, { kind, slots, label, support: pair.support });
      }
    }
    return [...rows.values()].sort((a, b) => b.support - a.support);
  });
}

/** "Acquired" names the relation "acquire". */
function labelKey(label: string): string {
  return termKey(label.trim().toLowerCase());
}

/** In the order of the columns. Types outweigh the direction, which a cluster's pairs need not share. */
function placed(pair: RelatedPair, names: readonly string[], columns: Kind["columns"]) {
  const first = { name: pair.first, id: pair.firstId, type: pair.firstType };
  const second = { name: pair.second, id: pair.secondId, type: pair.secondType };
  const order = Object.keys(columns);
  return [
    [first, second],
    [second, first],
  ]
    .map((ends) => ends.map((end, i) => ({ ...end, column: names[i] })))
    .find((ends) => ends.every(({ column, type }) => takesType(columns[column], type)))
    ?.sort((a, b) => order.indexOf(a.column) - order.indexOf(b.column));
}
