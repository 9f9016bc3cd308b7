export type { Recipe } from "./recipe.js";
export type { AnalysedDocument } from "./write-documents.js";
export { type DocumentState, NetworkWriter } from "./writer.js";
