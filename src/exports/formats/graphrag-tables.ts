// A graph as GraphRAG wants it: titles that are unique, and one row for each pair of nodes, whatever the direction.

import { sqlText } from "../../network/sql-text.js";
import { describedGraph } from "../graph/described.js";
import { distinctNames } from "../graph/names.js";
import type { View } from "../view.js";

/** GraphRAG counts a language model's tokens, which average about this in English. */
const CHARACTERS_PER_TOKEN = 4;

/** Read the entities first: the best connected of several namesakes then keeps the plain title. */
export function graphRagTables(view: View): Record<"entities" | "relationships" | "textUnits", Iterable<object>> {
  const { nodes, pairs, units, tiesOf } = describedGraph(view);
  const titleOf = distinctNames(asTitle);

  function* entities() {
    for (const { node, description } of nodes()) {
      const own = tiesOf(node);
      yield {
        id: node.id,
        title: titleOf(node),
        type: node.properties.type ?? node.kind.toUpperCase(),
        description,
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

/** GraphRAG upper-cases, trims and HTML-unescapes a title, and then looks it up. None of that may change it. */
function asTitle(name: string): string {
  return name
    .toUpperCase()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/&(?=#|\w+;|AMP|COPY|ETH|GT|LT|QUOT|REG|THORN)/g, "& ");
}
