export type { DocumentAnalysis } from "./core/analysis.js";
export type { Document, GivenEntity, Span } from "./core/document.js";
export { type ErrorCode, RelatumError } from "./core/errors.js";
export type { Role } from "./core/extraction.js";
export type { Amount, Argument, Instance, Predicate, Source, Status, TextSpan, Time } from "./core/instance.js";
export type { ColumnType, Kind, KindRule, Kinds } from "./core/kind.js";
export type { AnalysisOptions, ArgumentKind, Method, Restructuring, TextOptions } from "./core/options.js";
export type { RelatedPair, Relation } from "./core/relation.js";
export type { RoleRule } from "./core/role-rule.js";
export type { Depth, Frame, FrameArgument, ParsedSentence } from "./core/sentence.js";
export type { EntityType } from "./core/tags.js";
export type { ModelKind, TrainedModel } from "./core/trained.js";
export { type NameWithAliases, readAliases } from "./documents/alias-file.js";
export type { FileContent, Files, Input } from "./documents/corpus.js";
export type { ListedName } from "./documents/gazetteer.js";
export { DocumentProblem } from "./documents/problem.js";
export type { DocumentRecord } from "./documents/record.js";
export * from "./evaluation/index.js";
export * from "./exports/index.js";
export * from "./network/index.js";
export { type BuildInput, type BuildSummary, build } from "./pipeline/build.js";
export {
  type DocumentSentence,
  extract,
  extractStream,
  formatStream,
  parse,
  parseStream,
  simplify,
  simplifyStream,
} from "./pipeline/extract.js";
export { readKinds } from "./pipeline/kind-file.js";
export type { PairRow } from "./pipeline/labelled/rows.js";
export type { BuildOptions, Progress, RunOptions, SimplifyOptions, WorkerOptions } from "./pipeline/options.js";
export { type Network, openNetwork } from "./pipeline/relations.js";
export { readRules } from "./pipeline/rule-file.js";
export type { SimpleSentence } from "./pipeline/simplify.js";
export { type TrainingResult, train } from "./pipeline/train/train.js";
export type { TrainOptions } from "./pipeline/train/trainer.js";
export { readTrained } from "./pipeline/trained-models.js";
export { runWorker } from "./pipeline/work.js";
export type { RelationOptions } from "./relations/settings.js";
export { type FilledSlots, fillSlots } from "./relations/slots.js";
export * from "./server/index.js";
