export { type ExportOptions, type ExportSummary, exportNetwork } from "./export.js";
export { EXPORT_FORMATS, type ExportFormat } from "./formats/index.js";
export {
  type GraphDocument,
  type GraphNode,
  type GraphProperties,
  type GraphRelationship,
  graphDocuments,
} from "./langchain.js";
export { exportAsOneFile } from "./one-file.js";
export { tableCsv } from "./table-csv.js";
export type { ExportedInstance, ViewOptions } from "./view.js";
