// The JSON that LightRAG's `insert_custom_kg` takes. It knows an entity by its name, keeps one relationship for each
// pair, and lets each of them cite one chunk.

import { sqlText } from "../../network/sql-text.js";
import { describedGraph } from "../graph/described.js";
import { stableId } from "../graph/graph.js";
import { distinctNames } from "../graph/names.js";
import type { View } from "../view.js";

/** A description is embedded whole, so it must stay well within what embedding models take. */
const STATEMENTS_FOR_A_PAIR = 10;

interface Sentence {
  readonly text: string;
  readonly document: string;
}

export function* stream(view: View): Generator<string> {
  const { nodes, pairs, units, tiesOf } = describedGraph(view);
  const nameOf = distinctNames();
  const chunks = new Map<string, object>();
  const bestOf = ([first]: Iterable<string>) => units.get(first);

  function cite(sentence: Sentence | undefined) {
    if (!sentence) return undefined;
    const content = sqlText(sentence.text);
    const source = { source_id: stableId(sentence.document, content), file_path: sqlText(sentence.document) };
    chunks.set(source.source_id, { content, ...source });
    return source;
  }

  function* entities() {
    for (const { node, description, facts } of nodes()) {
      const { descriptionSentence: text, descriptionDocument: document, type } = node.properties;
      const described = text === undefined ? undefined : ({ text, document } as Sentence);
      const [stated] = facts.map((fact) => ({ text: fact.sentence.text, document: fact.document }));
      const source = cite(described ?? bestOf(tiesOf(node).units) ?? stated);
      // A name of which nothing is said would only make LightRAG warn of a missing source.
      if (source)
        yield { entity_name: nameOf(node), entity_type: type ?? node.kind.toUpperCase(), description, ...source };
    }
  }

  function* relationships() {
    for (const { ends, statements, labels, units: cited, weight } of pairs.values()) {
      yield {
        src_id: nameOf(ends[0]),
        tgt_id: nameOf(ends[1]),
        description: statements.slice(0, STATEMENTS_FOR_A_PAIR).join("\n"),
        keywords: [...new Set(labels.slice(0, STATEMENTS_FOR_A_PAIR))].join(", "),
        weight,
        ...cite(bestOf(cited)),
      };
    }
  }

  yield* list('{"entities"', entities());
  yield* list(',"relationships"', relationships());
  yield* list(',"chunks"', chunks.values());
  yield "}\n";
}

function* list(key: string, items: Iterable<object>): Generator<string> {
  yield `${key}:[`;
  let separator = "";
  for (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ",";
  }
  yield "\n]";
}
