import type { Fields, Properties } from "../graph/graph.js";
import { graphOf } from "../graph/index.js";
import type { View } from "../view.js";
import { DECLARATION, xmlTypes, xmlValues } from "./xml.js";

type Owner = "node" | "edge";

export function* stream(view: View): Generator<string> {
  const graph = graphOf(view);
  yield `${DECLARATION}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n`;
  // Graph tools look for `label` and `weight`.
  yield* keys("node", { label: "string", kind: "string", ...graph.nodeFields });
  yield* keys("edge", { weight: "double", ...graph.linkFields });
  yield '<graph id="network" edgedefault="directed">\n';
  for (const { id, kind, properties } of graph.nodes()) {
    yield `<node id="${id}">${data("node", { label: properties.name, kind, ...properties })}</node>\n`;
  }
  for (const { id, from, to, weight, properties } of graph.links()) {
    yield `<edge id="${id}" source="${from.id}" target="${to.id}">${data("edge", { weight, ...properties })}</edge>\n`;
  }
  yield "</graph>\n</graphml>\n";
}

/** Node and edge keys share one space of ids. */
function keys(owner: Owner, fields: Fields): string[] {
  return xmlTypes(fields, "int").map(
    ([field, type]) => `<key id="${owner}_${field}" for="${owner}" attr.name="${field}" attr.type="${type}"/>\n`,
  );
}

function data(owner: Owner, properties: Properties): string {
  return xmlValues(properties)
    .map(([field, value]) => `<data key="${owner}_${field}">${value}</data>`)
    .join("");
}
