import type { Document } from "../core/document.js";
import { RelatumError } from "../core/errors.js";
import type { Instance } from "../core/instance.js";
import { type Context, type ContextOptions, findContext } from "./context/context.js";
import { type Correction, readCorrections } from "./corrections.js";
import { Database } from "./database.js";
import { isSettled } from "./derive/settle.js";
import { type FailedDocument, readFailures } from "./failed-documents.js";
import { versionOf } from "./journal.js";
import { checked } from "./options.js";
import { type Completion, completeName } from "./read/complete.js";
import { type Description, descriptionsOf } from "./read/descriptions.js";
import { type DocumentList, type DocumentListOptions, listDocuments } from "./read/document-list.js";
import { type Edge, type EdgeOptions, readEdges } from "./read/edges.js";
import {
  aliasesOf,
  type Entity,
  entitiesNamed,
  findEntity,
  type JoinedAlias,
  type MergeSuggestion,
  similarEntities,
  suggestMerges,
  withoutRow,
} from "./read/entities.js";
import { entitiesWithFacts, type Fact, type FactOptions, readFacts } from "./read/facts.js";
import { type Filter, findDocument } from "./read/filter.js";
import {
  type CentralOptions,
  type Community,
  type CommunityOptions,
  centralEntities,
  findCommunities,
  type RankedEntity,
} from "./read/graph.js";
import { findPath, type Path, type PathOptions } from "./read/path.js";
import { type SearchOptions, type SearchResult, searchSentences } from "./read/search.js";
import { EdgeSelection } from "./read/select-edges.js";
import {
  type ReifiedOptions,
  type ReifiedView,
  readReifiedView,
  readStatements,
  type StatementOptions,
  type Statements,
} from "./read/statements.js";
import {
  type EntityOptions,
  findInstance,
  type NamedEntity,
  namedEntity,
  readDocuments,
  readEntities,
  readInstances,
} from "./read/streams.js";
import { readTimeline, type Timeline, type TimelineOptions } from "./read/timeline.js";
import {
  type EgoNetwork,
  type EgoOptions,
  type Overview,
  type OverviewOptions,
  readEgoNetwork,
  readOverview,
} from "./read/views.js";
import { type Recipe, storedRecipe } from "./recipe.js";
import { hasCurrentRelations } from "./relations.js";
import { loadDocument } from "./stored-documents.js";
import { readTable, type Table, type TableOptions } from "./table/table.js";
import { NetworkWriter } from "./writer.js";

export interface Stats {
  readonly documents: number;
  readonly sentences: number;
  readonly entities: number;
  /** Those that the user rejected are not counted. */
  readonly instances: number;
  readonly edges: number;
  readonly relations: number;
}

export interface QueryResult {
  /** The best supported first. */
  readonly edges: readonly Edge[];
  /** How many edges the date filter hid because they have no date. */
  readonly undated: number;
}

export interface EntityDetails extends NamedEntity, QueryResult {
  /** Why each alias was joined. */
  readonly joins: readonly JoinedAlias[];
  /** Other entities that go by the name that was asked for. */
  readonly namesakes: readonly Entity[];
  /** What is said of it alone, under the same filter and limit as its edges. */
  readonly facts: readonly Fact[];
}

/** Opens a network file for questions. Close it when done. */
export function openNetwork(file: string): Network {
  return new Network(file);
}

/** A network file, open for reading. Each answer comes from one state of the file, even while a build writes to it. */
export class Network {
  readonly #db: Database;

  constructor(file: string) {
    finishInterruptedWork(file);
    this.#db = new Database(file, "read");
  }

  #read<Answer>(question: (db: Database) => Answer): Answer {
    return this.#db.transaction("read", () => question(this.#db));
  }

  /** The method, options and models that made it. */
  recipe(): Recipe {
    return this.#read(storedRecipe);
  }

  /** `stats` without the relations, which may have to be clustered first. */
  counts(): Omit<Stats, "relations"> {
    const counts = `SELECT count(*) AS documents, coalesce(sum(sentence_count), 0) AS sentences,
      (SELECT count(*) FROM entities) AS entities,
      coalesce(sum(instance_count), 0) - (SELECT count(*) FROM rejected) AS instances,
      (SELECT count(*) FROM edges) AS edges FROM documents`;
    return this.#read((db) => ({ ...db.all<Stats>(counts)[0] }));
  }

  stats(): Stats {
    return this.#read((db) => ({ ...this.counts(), relations: db.value("SELECT count(*) FROM relations") }));
  }

  /** Whether the stored relations were found in the network as it now is. */
  hasCurrentRelations(): boolean {
    return this.#read(hasCurrentRelations);
  }

  /** Changes whenever the entities or edges do, so that an answer can be kept until then. */
  version(): string {
    return this.#read(versionOf);
  }

  /** The documents whose analysis failed in the last build that read them. */
  failures(): FailedDocument[] {
    return this.#read(readFailures);
  }

  /** How many documents a running build has committed whose entities and edges are still to come. */
  pending(): number {
    return this.#read((db) => db.value("SELECT count(*) FROM pending_documents"));
  }

  /** One entity with its edges, by any alias or by id. If there is none, the error suggests names. */
  entity(name: string, options: Omit<EdgeOptions, "entity"> = {}): EntityDetails {
    checked.entity(options);
    return this.#read((db) => {
      const [entity = findEntity(db, name), ...others] = entitiesNamed(db, name);
      return {
        ...namedEntity(db, entity),
        joins: aliasesOf(db, entity),
        facts: readFacts(db, { ...options, entity: entity.id }),
        namesakes: others.map(withoutRow),
        ...this.query({ ...options, entity: entity.id }),
      };
    });
  }

  /** The text's own words for what an entity is, the best first. */
  descriptions(name: string): Description[] {
    return this.#read((db) => descriptionsOf(db, findEntity(db, name)));
  }

  /** Instances with one entity, as `arguments: "anchored"` finds them; the most confident first. */
  facts(options: FactOptions = {}): Fact[] {
    return this.#read((db) => readFacts(db, checked.facts(options)));
  }

  /** The ids of the entities for which `facts` may have something. */
  entitiesWithFacts(): Set<string> {
    return this.#read(entitiesWithFacts);
  }

  /** Every entity that goes by a name. Questions take it for the first. */
  entitiesNamed(name: string): Entity[] {
    return this.#read((db) => entitiesNamed(db, name).map(withoutRow));
  }

  /** Entities whose names are spelt nearly like this, or hold it. */
  suggest(name: string): Entity[] {
    return this.#read((db) => similarEntities(db, name).map(withoutRow));
  }

  /** Entities with a name or alias in which a word starts so; the best connected first. */
  complete(typed: string, limit = 10): Completion[] {
    return this.#read((db) => completeName(db, typed, limit));
  }

  /** Pairs that may be one entity, but were not joined because that is not sure. */
  suggestMerges(): MergeSuggestion[] {
    return this.#read(suggestMerges);
  }

  query(options: EdgeOptions = {}): QueryResult {
    checked.edges(options);
    return this.#read((db) => {
      const selection = new EdgeSelection(db, options);
      return { edges: [...readEdges(db, options, selection)], undated: selection.countUndated() };
    });
  }

  countEdges(filter: Filter = {}): number {
    return this.#read((db) => new EdgeSelection(db, checked.filter(filter)).count());
  }

  /** The instances that state the edges which pass, with their spans and where they are from. */
  statements(options: StatementOptions = {}): Statements {
    return this.#read((db) => readStatements(db, checked.statements(options)));
  }

  /** The main entities, their groups and strongest ties, and the commonest relations. */
  overview(options: OverviewOptions = {}): Overview {
    return this.#read((db) => readOverview(db, checked.overview(options)));
  }

  /** An entity with its nearest neighbours, few enough to draw. */
  ego(entity: string, options: EgoOptions = {}): EgoNetwork {
    return this.#read((db) => readEgoNetwork(db, entity, checked.ego(options)));
  }

  /** The instances around an entity, nested ones too, few enough to draw as nodes. */
  reified(entity: string, options: ReifiedOptions = {}): ReifiedView {
    return this.#read((db) => readReifiedView(db, entity, checked.reified(options)));
  }

  /** A shortest way from one entity to another along edges that pass the filter, if there is one. */
  path(from: string, to: string, options: PathOptions = {}): Path | undefined {
    return this.#read((db) => findPath(db, from, to, checked.path(options)));
  }

  /** Sentences that hold all of the words, in any inflection. "Quoted words" are a phrase, and `acqui*` a prefix. */
  search(words: string, options: SearchOptions = {}): SearchResult {
    return this.#read((db) => searchSentences(db, words, checked.search(options)));
  }

  /** One row for each event of a kind: one of `builtInKinds()`, or of the option `kinds`. */
  table(kind: string, options: TableOptions = {}): Table {
    return this.#read((db) => readTable(db, kind, checked.table(options)));
  }

  /** The facts and passages that bear on a question, within a budget of words. */
  context(question: string, options: ContextOptions = {}): Context {
    return this.#read((db) => findContext(db, question, checked.context(options)));
  }

  timeline(entity: string, options: TimelineOptions = {}): Timeline {
    return this.#read((db) => readTimeline(db, entity, checked.timeline(options)));
  }

  /** The most central entity first. */
  central(options: CentralOptions = {}): RankedEntity[] {
    return this.#read((db) => centralEntities(db, checked.central(options)));
  }

  /** Groups of entities that are tied more to each other than to the rest, by the Louvain method. */
  communities(options: CommunityOptions = {}): Community[] {
    return this.#read((db) => findCommunities(db, checked.communities(options)));
  }

  document(id: string): Document {
    return this.#read((db) => loadDocument(db, findDocument(db, id)));
  }

  listDocuments(options: DocumentListOptions = {}): DocumentList {
    return this.#read((db) => listDocuments(db, checked.documents(options)));
  }

  instance(id: string): Instance {
    return this.#read((db) => findInstance(db, id));
  }

  /** Oldest first. */
  corrections(): Correction[] {
    return this.#read((db) => readCorrections(db));
  }

  /** Streams the edges that pass, the best supported first. */
  edges(options: EdgeOptions = {}): Generator<Edge> {
    return readEdges(this.#db, checked.edges(options));
  }

  /** Streams every entity, or with a filter the ends of the edges that pass it; the best connected first. */
  entities(options: EntityOptions = {}): Generator<NamedEntity> {
    return readEntities(this.#db, checked.entities(options));
  }

  /**
   * Streams the instances that pass, by document id and then in order, with the network's `entity`, `entityId` and `type`.
   * An argument may refer to an instance that was filtered out or rejected; `instance(id)` still gives that one.
   */
  instances(filter: Filter = {}): Generator<Instance> {
    return readInstances(this.#db, checked.filter(filter));
  }

  /** Streams every document, or with a filter those with an instance that passes it; by id. */
  documents(filter: Filter = {}): Generator<Document> {
    return readDocuments(this.#db, checked.filter(filter));
  }

  /** Holds one state of the file while `work` runs, so that several streams agree with each other. */
  async snapshot<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#db.exec("SAVEPOINT snapshot");
    try {
      return await work();
    } finally {
      this.#db.exec("RELEASE snapshot");
    }
  }

  close(): void {
    this.#db.close();
  }
}

/** After a build was killed, what it committed should still answer questions. */
function finishInterruptedWork(file: string): void {
  const db = new Database(file, "read");
  try {
    if (db.transaction("read", () => isSettled(db))) return;
  } finally {
    db.close();
  }
  try {
    new NetworkWriter(file).finish();
  } catch (error) {
    // The build is still running, or the file is not ours to write. Either way, what is settled can be read.
    if (!(error instanceof RelatumError && ["network-locked", "network-unusable"].includes(error.code))) throw error;
  }
}
