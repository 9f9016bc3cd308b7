export type { DocumentAnalysis } from "./core/analysis.js";
export type { Document, GivenEntity, Span } from "./core/document.js";
export { type ErrorCode, RelatumError } from "./core/errors.js";
export type { Depth, Role } from "./core/extraction.js";
export type { Argument, Instance, Predicate, Source, Status, TextSpan, Time } from "./core/instance.js";
export type { AnalysisOptions, ArgumentKind, Method, TextOptions } from "./core/options.js";
export type { ParsedSentence } from "./core/sentence.js";
export type { EntityType } from "./core/tags.js";
