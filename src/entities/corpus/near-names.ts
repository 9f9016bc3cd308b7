// Names that may be one entity, for the user to decide. Nothing here merges anything.

import { distance } from "fastest-levenshtein";
import type { EntityType } from "../../core/tags.js";
import { append } from "../lists.js";
import { isNumbering, nameKey } from "../name-key.js";
import { groupBy } from "./clusters.js";

/** Shorter names that differ by a letter are mostly different things: "Iran" and "Iraq". */
const SHORTEST_NEAR_SPELLING = 7;

/** How far a key that the user typed is from a known one, or infinity if it cannot be what they meant. */
export function typingDistance(typed: string, key: string): number {
  const allowed = Math.min(3, Math.ceil(typed.length / 3));
  if (Math.abs(typed.length - key.length) <= allowed) {
    const edits = distance(typed, key);
    if (edits <= allowed) return edits;
  }
  return typed.length > 2 && ` ${key}`.includes(` ${typed}`) ? 1.5 : Number.POSITIVE_INFINITY;
}

interface Named {
  readonly name: string;
  readonly type: EntityType;
}

export interface NearNames<Entity> {
  readonly entities: readonly [Entity, Entity];
  readonly reason: "near-spelling" | "surname";
}

/** Pairs of one type whose names are a letter apart, and bare surnames with the only person who bears them. */
export function nearNames<Entity extends Named>(entities: readonly Entity[]): NearNames<Entity>[] {
  const keyed = entities.map((entity) => ({ entity, key: nameKey(entity.name) }));
  // Two keys that are one slip apart become the same when a letter is left out of one or both.
  const shortened = new Map<string, number[]>();
  keyed.forEach(({ entity, key }, index) => {
    if (key.length < SHORTEST_NEAR_SPELLING) return;
    const fixed = `${entity.type} ${key.split(" ").filter((word) => isNumbering(word) || word.length === 1)}`;
    const variants = new Set([key, ...Array.from(key, (_, i) => key.slice(0, i) + key.slice(i + 1))]);
    for (const variant of variants) append(shortened, `${fixed} ${variant}`, index);
  });
  const pairs = new Map<string, NearNames<Entity>>();
  for (const indices of shortened.values()) {
    for (const a of indices) {
      for (const b of indices) {
        if (a >= b || keyed[a].key === keyed[b].key) continue;
        pairs.set(`${a} ${b}`, { entities: [entities[a], entities[b]], reason: "near-spelling" });
      }
    }
  }

  const found = [...pairs.values()];
  const people = keyed.filter(({ entity }) => entity.type === "PER");
  for (const [surname, bearers] of groupBy(people, ({ key }) => key.slice(key.lastIndexOf(" ") + 1))) {
    const [full, bare] = [bearers.filter(({ key }) => key !== surname), bearers.filter(({ key }) => key === surname)];
    if (full.length === 1 && bare.length === 1)
      found.push({ entities: [full[0].entity, bare[0].entity], reason: "surname" });
  }
  return found;
}
