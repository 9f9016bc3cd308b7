import type { View } from "../view.js";
import { flatGraph } from "./flat.js";
import type { Graph } from "./graph.js";
import { reifiedGraph } from "./reified.js";

export function graphOf(view: View): Graph {
  return view.reified ? reifiedGraph(view) : flatGraph(view);
}
