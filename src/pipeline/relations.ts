// Runs SONEX on a network file. What the default settings find is kept in the file until the network changes.

import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { RelatumError } from "../core/errors.js";
import type { FoundRelation, Relation } from "../core/relation.js";
import { Lexicon } from "../language/lexicon.js";
import { Database } from "../network/database.js";
import { revision } from "../network/derive/settle.js";
import { type Stats, Network as StoredNetwork } from "../network/network.js";
import {
  countDocuments,
  hasCurrentRelations,
  loadRelations,
  readContexts,
  saveRelations,
  withNames,
} from "../network/relations.js";
import { type RelationOptions, settingsOf } from "../relations/settings.js";
import { findRelations } from "../relations/sonex.js";
import { checkRelationOptions } from "./options.js";

/** Opens a network file for questions. Close it when done. */
export function openNetwork(file: string): Network {
  return new Network(file);
}

/** A network that also answers what needs the models. */
export class Network extends StoredNetwork {
  readonly #file: string;
  readonly #keeps: boolean;

  /** With `keepsRelations` off, relations that had to be clustered are not written to the file. */
  constructor(file: string, { keepsRelations = true } = {}) {
    super(file);
    this.#file = resolve(file);
    this.#keeps = keepsRelations;
  }

  /** The largest first. If the network has changed, or a setting is given, the pairs are clustered now. */
  relations(options: RelationOptions = {}): Relation[] {
    checkRelationOptions(options);
    const isDefault = isDeepStrictEqual(settingsOf(options), settingsOf({}));
    return isDefault
      ? withDefaultRelations(this.#file, withNames, this.#keeps)
      : using(this.#file, "read", (db) => withNames(db, cluster(db, options)));
  }

  override stats(): Stats {
    if (this.hasCurrentRelations()) return super.stats();
    return { ...super.stats(), relations: withDefaultRelations(this.#file, (_, found) => found.length, this.#keeps) };
  }
}

/** A build that changes at least this share of the documents pays for clustering them all. */
const LARGE_UPDATE = 0.1;

export function relateAfterBuild(file: string, changedDocuments: number): void {
  if (changedDocuments >= LARGE_UPDATE * using(file, "read", countDocuments)) withDefaultRelations(file, () => {});
}

function withDefaultRelations<Answer>(
  file: string,
  answer: (db: Database, found: FoundRelation[]) => Answer,
  keeps = true,
): Answer {
  const { result, found, foundAt } = using(file, "read", (db) => {
    const foundAt = hasCurrentRelations(db) ? undefined : revision(db);
    const found = foundAt === undefined ? loadRelations(db) : cluster(db, {});
    return { result: answer(db, found), found, foundAt };
  });
  try {
    if (keeps && foundAt !== undefined) using(file, "write", (db) => saveRelations(db, found, foundAt));
  } catch (error) {
    // Another process is writing, or the file is not ours to write. The answer is right all the same.
    if (!(error instanceof RelatumError && ["network-locked", "network-unusable"].includes(error.code))) throw error;
  }
  return result;
}

let lexicon: Lexicon | undefined;

/** The tagger's word vectors, without its networks. */
export function wordVector(word: string): Float32Array | undefined {
  lexicon ??= new Lexicon();
  return lexicon.vector(word);
}

function cluster(db: Database, options: RelationOptions): FoundRelation[] {
  return findRelations(readContexts(db), settingsOf(options), wordVector);
}

function using<Result>(file: string, mode: "read" | "write", work: (db: Database) => Result): Result {
  const db = new Database(file, mode);
  try {
    return db.transaction(mode, () => work(db));
  } finally {
    db.close();
  }
}
