import type { Format } from "./format.js";

/** Each is loaded only when it is asked for, with the libraries that it needs. */
export const FORMATS = {
  html: () => import("./html.js"),
  jsonl: () => import("./jsonl.js"),
  csv: () => import("./csv.js"),
  graphml: () => import("./graphml.js"),
  gexf: () => import("./gexf.js"),
  neo4j: () => import("./neo4j.js"),
  cypher: () => import("./cypher.js"),
  turtle: () => import("./turtle.js"),
  parquet: () => import("./parquet.js"),
  lightrag: () => import("./lightrag.js"),
} satisfies Record<string, () => Promise<Format>>;

export type ExportFormat = keyof typeof FORMATS;
export const EXPORT_FORMATS = Object.keys(FORMATS) as readonly ExportFormat[];

const OTHER_EXTENSIONS: Partial<Record<ExportFormat, string>> = { turtle: "ttl", lightrag: "lightrag.json" };

export function extensionFor(format: ExportFormat): string {
  return OTHER_EXTENSIONS[format] ?? format;
}
