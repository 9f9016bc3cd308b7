// Exact betweenness by Brandes's algorithm. Most entities hang from the rest in small trees, whose share can be
// counted without a search, so only the core is searched. That makes it many times faster than graphology's.

import type { AbstractGraph } from "graphology-types";

type Neighbours = readonly (readonly number[])[];

/** For each node, the share of the shortest paths between all other pairs that pass through it. */
export function betweenness(graph: AbstractGraph): Record<string, number> {
  const nodes = graph.nodes();
  const place = new Map(nodes.map((node, i) => [node, i]));
  const neighbours = nodes.map((node) =>
    graph.neighbors(node).flatMap((other) => (other === node ? [] : (place.get(other) as number))),
  );
  const pairs = new Float64Array(nodes.length);
  const sizes = foldTrees(neighbours, pairs);
  addCorePaths(
    neighbours.map((others, node) => (sizes[node] > 0 ? others.filter((other) => sizes[other] > 0) : [])),
    sizes,
    pairs,
  );
  const allPairs = Math.max(1, ((nodes.length - 1) * (nodes.length - 2)) / 2);
  return Object.fromEntries(nodes.map((node, i) => [node, pairs[i] / allPairs]));
}

/** Folds each leaf into its neighbour until none is left. Gives how many nodes each stands for; 0 if it was folded. */
function foldTrees(neighbours: Neighbours, pairs: Float64Array): Int32Array {
  const reach = componentSizes(neighbours);
  const sizes = new Int32Array(neighbours.length).fill(1);
  const degrees = neighbours.map(({ length }) => length);
  const leaves = [...degrees.keys()].filter((node) => degrees[node] === 1);
  for (const leaf of leaves) {
    const stem = neighbours[leaf].find((other) => sizes[other] > 0);
    if (stem === undefined) continue;
    pairs[stem] += sizes[leaf] * (reach[leaf] - sizes[leaf] - sizes[stem]);
    sizes[stem] += sizes[leaf];
    sizes[leaf] = 0;
    if (--degrees[stem] === 1) leaves.push(stem);
  }
  return sizes;
}

function componentSizes(neighbours: Neighbours): Int32Array {
  const sizes = new Int32Array(neighbours.length);
  for (const first of neighbours.keys()) {
    if (sizes[first] > 0) continue;
    const members = new Set([first]);
    for (const member of members) for (const other of neighbours[member]) members.add(other);
    for (const member of members) sizes[member] = members.size;
  }
  return sizes;
}

function addCorePaths(neighbours: Neighbours, sizes: Int32Array, pairs: Float64Array): void {
  const count = neighbours.length;
  const targets = Int32Array.from(neighbours.flat());
  const starts = new Int32Array(count + 1);
  for (const [node, { length }] of neighbours.entries()) starts[node + 1] = starts[node] + length;
  const [queue, distance] = [new Int32Array(count), new Int32Array(count).fill(-1)];
  const [paths, owed] = [new Float64Array(count), new Float64Array(count)];
  // The steps that lie on shortest paths, nearest first.
  const [from, to] = [new Int32Array(targets.length), new Int32Array(targets.length)];

  for (let source = 0; source < count; source++) {
    let [reached, steps] = [1, 0];
    queue[0] = source;
    distance[source] = 0;
    paths[source] = 1;
    for (let next = 0; next < reached; next++) {
      const node = queue[next];
      const further = distance[node] + 1;
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        const other = targets[edge];
        if (distance[other] < 0) {
          distance[other] = further;
          paths[other] = 0;
          queue[reached++] = other;
        }
        if (distance[other] !== further) continue;
        paths[other] += paths[node];
        from[steps] = node;
        to[steps++] = other;
      }
    }
    while (steps-- > 0) {
      owed[from[steps]] += (paths[from[steps]] / paths[to[steps]]) * (sizes[to[steps]] + owed[to[steps]]);
    }
    for (let i = 0; i < reached; i++) {
      const node = queue[i];
      // Each pair is met from both of its ends.
      if (node !== source) pairs[node] += (sizes[source] * owed[node]) / 2;
      owed[node] = 0;
      distance[node] = -1;
    }
  }
}
