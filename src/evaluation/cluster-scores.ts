// How well clusters agree with known classes (thesis §3.3.3, §3.7). An item may be in several of either.

import { groupBy } from "../entities/corpus/index.js";
import type { Figure, Score } from "./evaluation.js";
import { sum, Tally } from "./scores.js";

export interface ClusteredItem {
  readonly clusters: readonly number[];
  readonly classes: readonly string[];
}

/** Over every two items: they are extracted if they share a cluster, and expected if they share a class. */
export function pairwise(items: readonly ClusteredItem[]): Score {
  const alike = [...groupBy(items, ({ clusters, classes }) => JSON.stringify([clusters, classes])).values()];
  const tally = new Tally();
  alike.forEach((group, i) => {
    for (const other of alike.slice(i)) {
      const pairs = other === group ? (group.length * (group.length - 1)) / 2 : group.length * other.length;
      const extracted = group[0].clusters.some((each) => other[0].clusters.includes(each)) ? pairs : 0;
      const expected = group[0].classes.some((each) => other[0].classes.includes(each)) ? pairs : 0;
      tally.add(Math.min(extracted, expected), extracted, expected);
    }
  });
  return tally.score();
}

/** The share of each cluster that its commonest class has, weighted by the cluster's size. */
export function purity(items: readonly ClusteredItem[]): Figure {
  return bestOverlap(items, "clusters", "classes");
}

/** The share of each class that one cluster holds, weighted by the class's size. */
export function inversePurity(items: readonly ClusteredItem[]): Figure {
  return bestOverlap(items, "classes", "clusters");
}

function bestOverlap(items: readonly ClusteredItem[], side: keyof ClusteredItem, other: keyof ClusteredItem): Figure {
  const memberships = items.flatMap((item) => item[side].map((group) => ({ group, others: [...item[other]] })));
  const best = [...groupBy(memberships, ({ group }) => group).values()].map((members) => {
    const overlaps = groupBy(
      members.flatMap(({ others }) => others),
      (each) => each,
    );
    return [...overlaps.values()].reduce((most, { length }) => Math.max(most, length), 0);
  });
  return { value: memberships.length ? sum(best) / memberships.length : null, cases: items.length };
}
