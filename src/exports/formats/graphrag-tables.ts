// A graph as GraphRAG wants it: titles that are unique, and one row for each pair of nodes, whatever the direction.

import { sqlText } from "../../network/sql-text.js";
import { type Graph, type Link, type Node, type Properties, stableId } from "../graph/graph.js";
import { distinctNames } from "../graph/names.js";

interface Pair {
  readonly ends: readonly [Node, Node];
  readonly statements: string[];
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
const STATEMENTS_IN_A_DESCRIPTION = 5;
/** GraphRAG counts a language model's tokens, which average about this in English. */
const CHARACTERS_PER_TOKEN = 4;

/** Read the entities first: the best connected of several namesakes then keeps the plain title. */
export function graphRagTables(graph: Graph): Record<"entities" | "relationships" | "textUnits", Iterable<object>> {
  const { pairs, units, ties } = gather(graph.links());
  const titleOf = distinctNames(asTitle);
  const tiesOf = ({ id }: Node) => ties.get(id) ?? NO_TIES;

  function* entities() {
    for (const node of graph.nodes()) {
      const own = tiesOf(node);
      const statements = [...own.pairs].slice(0, STATEMENTS_IN_A_DESCRIPTION).map((pair) => pair.statements[0]);
      yield {
        id: node.id,
        title: titleOf(node),
        type: node.properties.type ?? node.kind.toUpperCase(),
        description: [describeNode(node), ...(node.kind === "Entity" ? statements : [])].join("\n"),
        text_unit_ids: [...own.units],
        frequency: own.units.size,
        degree: own.pairs.size,
        properties: JSON.stringify(node.properties),
      };
    }
  }

  function* relationships() {
    for (const [id, pair] of pairs) {
      const [source, target] = pair.ends;
      yield {
        id,
        source: titleOf(source),
        target: titleOf(target),
        description: pair.statements.join("\n"),
        weight: pair.weight,
        combined_degree: tiesOf(source).pairs.size + tiesOf(target).pairs.size,
        text_unit_ids: [...pair.units],
        edges: `[${pair.edges.join(",")}]`,
      };
    }
  }

  function* textUnits() {
    for (const [id, unit] of units) {
      yield {
        id,
        text: sqlText(unit.text),
        n_tokens: Math.ceil(unit.text.length / CHARACTERS_PER_TOKEN),
        document_id: sqlText(unit.document),
        entity_ids: [...unit.nodes],
        relationship_ids: [...unit.pairs],
        covariate_ids: [],
      };
    }
  }

  return { entities: entities(), relationships: relationships(), textUnits: textUnits() };
}

function gather(links: Iterable<Link>) {
  const pairs = new Map<string, Pair>();
  const units = new Map<string, TextUnit>();
  const ties = new Map<string, Ties>();
  for (const link of links) {
    const { id, from, to, weight, properties } = link;
    const pairId = stableId(...[from.id, to.id].sort());
    const pair = entry<Pair>(pairs, pairId, {
      ends: [from, to],
      statements: [],
      edges: [],
      units: new Set(),
      weight: 0,
    });
    pair.weight += weight;
    pair.statements.push(describeLink(link));
    pair.edges.push(JSON.stringify({ id, from: from.id, to: to.id, ...properties }));
    const ends = [from, to].map((end) => entry<Ties>(ties, end.id, { pairs: new Set(), units: new Set() }));
    for (const end of ends) end.pairs.add(pair);
    for (const { document, sentence } of link.passages) {
      const unitId = stableId(document, sentence.start);
      const unit = entry<TextUnit>(units, unitId, {
        text: sentence.text,
        document,
        nodes: new Set(),
        pairs: new Set(),
      });
      unit.nodes.add(from.id).add(to.id);
      unit.pairs.add(pairId);
      for (const citing of [pair, ...ends]) citing.units.add(unitId);
    }
  }
  return { pairs, units, ties };
}

function entry<Item>(map: Map<string, Item>, key: string, fresh: Item): Item {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key) as Item;
}

/** GraphRAG upper-cases, trims and HTML-unescapes a title, and then looks it up. None of that may change it. */
function asTitle(name: string): string {
  return name
    .toUpperCase()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/&(?=#|\w+;|AMP|COPY|ETH|GT|LT|QUOT|REG|THORN)/g, "& ");
}

function describeNode({ kind, properties }: Node): string {
  if (kind === "Instance") return withEvidence(properties.name, properties);
  const others = (properties.aliases as string[] | undefined)?.filter((alias) => alias !== properties.name);
  return others?.length ? `${properties.name}, also called ${others.join(", ")}.` : properties.name;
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
