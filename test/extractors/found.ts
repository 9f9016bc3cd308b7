import { flatEdges } from "../../src/network/flat-edges.js";
import { analyseDocuments } from "../../src/pipeline/analyse.js";

export async function instancesIn(text, options = {}) {
  return (await analyseDocuments([{ id: "a", text }], options))[0].instances;
}

/** The edges as a reader of the network sees them, in order. */
export async function edgesIn(text, options = {}) {
  const edges = (await instancesIn(text, options)).flatMap(flatEdges);
  return edges.map(({ subject, label, object }) => `${subject.entity} | ${label} | ${object.entity}`).sort();
}
