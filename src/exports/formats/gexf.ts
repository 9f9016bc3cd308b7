import { escapeXml } from "../../core/xml.js";
import type { Fields, Properties } from "../graph/graph.js";
import { graphOf } from "../graph/index.js";
import type { View } from "../view.js";
import { DECLARATION, xmlTypes, xmlValues } from "./xml.js";

export function* stream(view: View): Generator<string> {
  const graph = graphOf(view);
  const { label: _builtIn, ...linkFields } = graph.linkFields;
  yield `${DECLARATION}<gexf xmlns="http://gexf.net/1.3" version="1.3">\n`;
  yield '<meta><creator>relatum</creator></meta>\n<graph mode="static" defaultedgetype="directed">\n';
  yield attributes("node", { kind: "string", ...graph.nodeFields });
  yield attributes("edge", linkFields);

  yield "<nodes>\n";
  for (const { id, kind, properties } of graph.nodes()) {
    yield `<node id="${id}" label="${escapeXml(properties.name)}">${values({ kind, ...properties })}</node>\n`;
  }

  yield "</nodes>\n<edges>\n";
  // Parallel edges must differ in `kind`. Their labels need not, so they are numbered.
  const parallel = new Map<string, number>();
  for (const { id, from, to, weight, properties } of graph.links()) {
    const { label, ...others } = properties;
    const ends = `source="${from.id}" target="${to.id}"`;
    const kind = (parallel.get(ends) ?? 0) + 1;
    parallel.set(ends, kind);
    yield `<edge id="${id}" ${ends} kind="${kind}" label="${escapeXml(label)}" weight="${weight}">${values(others)}</edge>\n`;
  }
  yield "</edges>\n</graph>\n</gexf>\n";
}

function attributes(owner: "node" | "edge", fields: Fields): string {
  const declarations = xmlTypes(fields, "integer").map(
    ([field, type]) => `<attribute id="${field}" title="${field}" type="${type}"/>\n`,
  );
  return `<attributes class="${owner}">\n${declarations.join("")}</attributes>\n`;
}

function values(properties: Properties): string {
  const elements = xmlValues(properties).map(([field, value]) => `<attvalue for="${field}" value="${value}"/>`);
  return `<attvalues>${elements.join("")}</attvalues>`;
}
