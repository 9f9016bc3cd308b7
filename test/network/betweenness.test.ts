import fc from "fast-check";
import reference from "graphology-metrics/centrality/betweenness";
import { expect, it } from "vitest";
import { betweenness } from "../../src/network/read/betweenness.js";
import { tieGraph } from "../../src/network/read/graph.js";

it("agrees with graphology on forests, cycles and their mixtures", () => {
  const entity = fc.nat(15).map(String);
  const ties = fc.array(fc.record({ first: entity, second: entity, weight: fc.constant(1) }), {
    minLength: 1,
    maxLength: 30,
    size: "max",
  });
  fc.assert(
    fc.property(ties, (some) => {
      const graph = tieGraph(some);
      const found = betweenness(graph);
      const expected = reference(graph, { getEdgeWeight: null });
      for (const node of graph.nodes()) expect(found[node]).toBeCloseTo(expected[node], 10);
    }),
    { seed: 1, numRuns: 300 },
  );
});
