// A graph as retrieval tools want it: each node and each pair of nodes, whatever the direction, described in words.

import { sqlText } from "../../network/sql-text.js";
import type { View } from "../view.js";
import { type Link, type Node, type Properties, stableId, storable } from "./graph.js";
import { graphOf } from "./index.js";

interface Pair {
  readonly ends: readonly [Node, Node];
  /** One for each edge, with its best sentence; the best supported first. */
  readonly statements: string[];
  readonly labels: string[];
  /** As JSON. */
  readonly edges: string[];
  readonly units: Set<string>;
  weight: number;
}

interface TextUnit {
  readonly text: string;
  readonly document: string;
  readonly nodes: Set<string>;
  readonly pairs: Set<string>;
}

/** What a node's links add up to. */
interface Ties {
  readonly pairs: Set<Pair>;
  readonly units: Set<string>;
}

const NO_TIES: Ties = { pairs: new Set(), units: new Set() };
/** Of an entity's edges, and again of its one-entity facts. */
const STATEMENTS_IN_A_DESCRIPTION = 5;

export function describedGraph(view: View) {
  const graph = graphOf(view);
  const { pairs, units, ties } = gather(graph.links());
  const tiesOf = ({ id }: Node) => ties.get(id) ?? NO_TIES;

  function* nodes() {
    const withFacts = view.network.entitiesWithFacts();
    for (const node of graph.nodes()) {
      const isEntity = node.kind === "Entity";
      const facts = withFacts.has(node.id)
        ? view.network.facts({ ...view.filter, entity: node.id, limit: STATEMENTS_IN_A_DESCRIPTION })
        : [];
      const best = isEntity ? [...tiesOf(node).pairs].slice(0, STATEMENTS_IN_A_DESCRIPTION) : [];
      const lines = [
        describeNode(node),
        ...best.map((pair) => pair.statements[0]),
        ...facts.map(({ statement, status, source, time }) =>
          withEvidence(
            sqlText(statement),
            storable({ status, claimedBy: source?.entity ?? source?.text, timeText: time?.text }),
          ),
        ),
      ];
      yield { node, description: lines.join("\n"), facts };
    }
  }

  return { nodes, pairs, units, tiesOf };
}

function gather(links: Iterable<Link>) {
  const pairs = new Map<string, Pair>();
  const units = new Map<string, TextUnit>();
  const ties = new Map<string, Ties>();
  for (const link of links) {
    const { id, from, to, weight, properties } = link;
    const pairId = stableId(...[from.id, to.id].sort());
    const pair = entry<Pair>(pairs, pairId, () => ({
      ends: [from, to],
      statements: [],
      labels: [],
      edges: [],
      units: new Set(),
      weight: 0,
    }));
    pair.weight += weight;
    pair.statements.push(describeLink(link));
    pair.labels.push(properties.label);
    pair.edges.push(JSON.stringify({ id, from: from.id, to: to.id, ...properties }));
    const ends = [from, to].map((end) => entry<Ties>(ties, end.id, () => ({ pairs: new Set(), units: new Set() })));
    for (const end of ends) end.pairs.add(pair);
    for (const { document, sentence } of link.passages) {
      const unitId = stableId(document, sentence.start);
      const unit = entry<TextUnit>(units, unitId, () => ({
        text: sentence.text,
        document,
        nodes: new Set(),
        pairs: new Set(),
      }));
      unit.nodes.add(from.id).add(to.id);
      unit.pairs.add(pairId);
      for (const citing of [pair, ...ends]) citing.units.add(unitId);
    }
  }
  return { pairs, units, ties };
}

function entry<Item>(map: Map<string, Item>, key: string, fresh: () => Item): Item {
  if (!map.has(key)) map.set(key, fresh());
  return map.get(key) as Item;
}

function describeNode({ kind, properties }: Node): string {
  if (kind === "Instance") return withEvidence(properties.name, properties);
  const others = (properties.aliases as string[] | undefined)?.filter((alias) => alias !== properties.name);
  const names = others?.length ? `${properties.name}, also called ${others.join(", ")}` : properties.name;
  if (properties.description) return `${names}: ${properties.description}.`.replace(/\s+/g, " ");
  return others?.length ? `${names}.` : names;
}

/** A language model reads these, so all that keeps a statement from being a fact is in words. */
function describeLink({ from, to, properties }: Link): string {
  const [subject, object] = [from.properties.name, to.properties.name];
  return from.kind === "Instance"
    ? withEvidence(`${object} is the ${properties.label} of "${subject}"`, from.properties)
    : withEvidence(`${subject} ${properties.label} ${object}`, properties);
}

function withEvidence(statement: string, { status, disputed, claimedBy, timeText, sentence }: Properties): string {
  const notes = [status, disputed && "disputed", claimedBy && `according to ${claimedBy}`, timeText].filter(Boolean);
  return `${statement} (${notes.join("; ")})${sentence ? `: ${sentence}` : "."}`.replace(/\s+/g, " ");
}
