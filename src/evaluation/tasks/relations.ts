// SONEX's relations against a table of known facts. The ground truth is the facts whose pair is in a relation (§3.3.1).

import Papa from "papaparse";
import { z } from "zod";
import { RelatumError } from "../../core/errors.js";
import type { RelatedPair } from "../../core/relation.js";
import { groupBy } from "../../entities/corpus/index.js";
import type { Line } from "../../pipeline/labelled/lines.js";
import { brokenLine, hasField, parseRow } from "../../pipeline/labelled/lines.js";
import { type Network, openNetwork } from "../../pipeline/relations.js";
import { type ClusteredItem, inversePurity, pairwise, purity } from "../cluster-scores.js";
import type { Findings, Miss, Task } from "../evaluation.js";
import { share } from "../scores.js";

const NAME = z.string().trim().min(1);
const FACT = z.object({ first: NAME, second: NAME, label: NAME });
const COLUMNS = Object.keys(FACT.shape);

export type Fact = z.infer<typeof FACT> & { readonly line: number };

/** All that scoring needs of a relation, so that another system's clusters can be scored too. */
export interface Cluster {
  readonly label: string;
  readonly pairs: readonly Pick<RelatedPair, "firstId" | "secondId">[];
}

export const relations: Task = {
  name: "relations",
  recognises: (line) =>
    COLUMNS.every((column) => hasField(line, column)) || COLUMNS.every((column) => header(line).includes(column)),

  async evaluate(lines, options) {
    const facts = readFacts(lines);
    if (options.network === undefined || options.predictions !== undefined) {
      throw new RelatumError("bad-option", "A table of facts is compared with the relations of a network.", {
        remedy: "Name its file with --network, and leave out --predictions.",
      });
    }
    const network = openNetwork(options.network);
    try {
      return scoreClusters(network, facts, network.relations(options.relations));
    } finally {
      network.close();
    }
  },
};

function header(line: string): string[] {
  return line.split(/[\t;,]/).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());
}

/** From JSON Lines, or from CSV with a header. */
export function readFacts(lines: readonly Line[]): Fact[] {
  const [top, ...rows] = lines;
  if (top.text.trimStart().startsWith("{"))
    return lines.map((line) => ({ ...parseRow(line, FACT), line: line.number }));
  const places = COLUMNS.map((column) => header(top.text).indexOf(column));
  if (places.includes(-1)) throw brokenLine(top, `the header must name the columns ${COLUMNS.join(", ")}`);
  const delimiter = /[\t;,]/.exec(top.text)?.[0];
  return rows.map((line) => {
    const { data, errors } = Papa.parse<string[]>(line.text, { delimiter });
    if (errors.length > 0) throw brokenLine(line, "a quotation mark is left open");
    if (data[0].length > header(top.text).length) throw brokenLine(line, "it has more cells than the header");
    const [first, second, label] = places.map((place) => data[0][place]?.trim());
    if (!first || !second || !label) throw brokenLine(line, `each of ${COLUMNS.join(", ")} needs a value`);
    return { first, second, label, line: line.number };
  });
}

export interface MatchedFact extends Fact {
  /** The network's pair, if a cluster has one with these names. */
  readonly pair?: string;
  readonly clusters: readonly number[];
}

/** Names are looked up by any alias, and direction is ignored. */
export function matchFacts(network: Network, facts: readonly Fact[], clusters: readonly Cluster[]): MatchedFact[] {
  const keyOf = (a: string, b: string) => (a < b ? a + b : b + a);
  const memberships = groupBy(
    clusters.flatMap(({ pairs }, cluster) =>
      pairs.map((pair) => ({ cluster, key: keyOf(pair.firstId, pair.secondId) })),
    ),
    ({ key }) => key,
  );
  return facts.map((fact) => {
    const [firsts, seconds] = [fact.first, fact.second].map((name) => network.entitiesNamed(name));
    const pair = firsts.flatMap((a) => seconds.map((b) => keyOf(a.id, b.id))).find((key) => memberships.has(key));
    return { ...fact, pair, clusters: [...new Set(memberships.get(pair ?? "")?.map(({ cluster }) => cluster))] };
  });
}

export function scoreClusters(network: Network, facts: readonly Fact[], clusters: readonly Cluster[]): Findings {
  const matched = matchFacts(network, facts, clusters);
  const covered = matched.filter(({ pair }) => pair !== undefined);
  // Facts that name one pair in different ways are one item.
  const items = [...groupBy(covered, ({ pair }) => pair).values()].map(
    (same): ClusteredItem => ({ clusters: same[0].clusters, classes: [...new Set(same.map(({ label }) => label))] }),
  );
  return {
    rows: facts.length,
    scores: { pairwise: pairwise(items) },
    figures: {
      purity: purity(items),
      inversePurity: inversePurity(items),
      coverage: share(matched, ({ pair }) => pair !== undefined),
    },
    misses: missesOf(matched, clusters),
  };
}

/** For each label, the cluster that holds most of its facts. */
export function mainClusters(facts: readonly MatchedFact[]): Map<string, number | undefined> {
  return new Map(
    Array.from(
      groupBy(facts, ({ label }) => label),
      ([label, same]) => {
        const votes = groupBy(
          same.flatMap(({ clusters }) => clusters),
          (cluster) => cluster,
        );
        return [label, [...votes.values()].sort((a, b) => b.length - a.length)[0]?.[0]];
      },
    ),
  );
}

function missesOf(facts: readonly MatchedFact[], clusters: readonly Cluster[]): Miss[] {
  const main = mainClusters(facts);
  return facts
    .filter((fact) => !fact.clusters.includes(main.get(fact.label) ?? -1))
    .map((fact) => ({
      id: `line ${fact.line}`,
      kind: fact.pair === undefined ? "in no relation" : "apart from most of its kind",
      text: `${fact.first}; ${fact.second}`,
      expected: [fact.label],
      extracted: fact.clusters.map((cluster) => clusters[cluster].label),
    }));
}
