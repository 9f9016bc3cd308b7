export type { Context, ContextOptions } from "./context/context.js";
export type { ContextFact, ContextPassage } from "./context/text.js";
export type { CorrectionRequest } from "./correct.js";
export type { Correction } from "./corrections.js";
export { correctNetwork, removeDocuments, undoCorrections } from "./edit.js";
export type { FailedDocument } from "./failed-documents.js";
export { type EdgeLabel, type FlatEdge, flatEdges, instanceLabel } from "./flat-edges.js";
export { type EntityDetails, type Network, openNetwork, type QueryResult, type Stats } from "./network.js";
export type { Completion } from "./read/complete.js";
export type { Description } from "./read/descriptions.js";
export type { DocumentList, DocumentListOptions, ListedDocument } from "./read/document-list.js";
export type { Edge, EdgeOptions, Evidence, Passage } from "./read/edges.js";
export type { Entity, JoinedAlias, MergeSuggestion } from "./read/entities.js";
export type { Fact, FactOptions } from "./read/facts.js";
export type { AmountFilter, DateKind, Filter } from "./read/filter.js";
export type { Centrality, CentralOptions, Community, CommunityOptions, RankedEntity } from "./read/graph.js";
export type { Path, PathOptions } from "./read/path.js";
export type { FoundSentence, SearchOptions, SearchResult } from "./read/search.js";
export type { ReifiedOptions, ReifiedView, Statement, StatementOptions, Statements } from "./read/statements.js";
export type { EntityOptions, NamedEntity } from "./read/streams.js";
export type { Timeline, TimelineEntry, TimelineOptions } from "./read/timeline.js";
export type {
  EgoNetwork,
  EgoOptions,
  MainEntity,
  Neighbour,
  Overview,
  OverviewOptions,
  RelationCount,
} from "./read/views.js";
export type { Recipe } from "./recipe.js";
export { builtInKinds } from "./table/kinds.js";
export { type Table, type TableCell, type TableOptions, type TableRow, tableRecords } from "./table/table.js";
export type { AnalysedDocument } from "./write-documents.js";
export { type DocumentState, NetworkWriter } from "./writer.js";
