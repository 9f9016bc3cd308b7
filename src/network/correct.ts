// Turns what a user asks for into stored corrections, and back out again.

import { RelatumError } from "../core/errors.js";
import { type NameReference, nameKey } from "../entities/corpus/index.js";
import {
  type Correction,
  instanceFingerprint,
  type Merge,
  type Rejection,
  readCorrections,
  type Split,
} from "./corrections.js";
import { type Database, LIST } from "./database.js";
import { keysOf } from "./derive/entities.js";
import { markKeys } from "./derive/names.js";
import { settle, withdraw } from "./derive/settle.js";
import { aliasesOf, type EntityRow, entitiesNamed, findEntity } from "./read/entities.js";
import { findDocument } from "./read/filter.js";
import { findInstance } from "./read/streams.js";
import { sqlText } from "./sql-text.js";

/** Entities are given by any alias, or by id. */
export type CorrectionRequest =
  /** Joins entities of the network. The first keeps its name. A name that several go by is refused. */
  | { readonly merge: readonly string[] }
  /** Gives `name` to the entities with these names, which the network need not hold yet. */
  | { readonly name: string; readonly aliases: readonly string[] }
  | { readonly split: string; readonly alias: string }
  | { readonly split: string; readonly documents: readonly string[] }
  /** An instance's id. */
  | { readonly reject: string };

type Unstored = Merge | Split | Rejection;

const isText = (value: unknown) => typeof value === "string";
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

type FieldTests<Request> = Request extends unknown ? Record<keyof Request, (value: unknown) => boolean> : never;

const FORMS: readonly FieldTests<CorrectionRequest>[] = [
  { merge: isTexts },
  { name: isText, aliases: isTexts },
  { split: isText, alias: isText },
  { split: isText, documents: isTexts },
  { reject: isText },
];

const MOST_LISTED = 10;

function isRequest(request: unknown): boolean {
  const fields = new Map(Object.entries(request ?? {}));
  return FORMS.map(Object.entries).some(
    (form) => form.length === fields.size && form.every(([key, passes]) => passes(fields.get(key))),
  );
}

function checkRequests(requests: unknown): void {
  if (Array.isArray(requests) && requests.every(isRequest)) return;
  const fault = Array.isArray(requests)
    ? `${JSON.stringify(requests.find((request) => !isRequest(request)))} is not a correction.`
    : "The corrections must be in a list.";
  const forms = FORMS.map((form) =>
    Object.entries(form).map(([key, passes]) => `${key}: ${passes === isTexts ? '["..."]' : '"..."'}`),
  );
  throw new RelatumError("bad-option", fault, {
    remedy: `Each is one of ${forms.map((fields) => `{ ${fields.join(", ")} }`).join(", ")}.`,
  });
}

export function addCorrections(db: Database, requests: readonly CorrectionRequest[]): Correction[] {
  checkRequests(requests);
  settle(db);
  const wanted = requests.map((request) => toCorrection(db, request));
  // Before the rows change, since a document is withdrawn under the corrections that it was derived with.
  for (const correction of wanted) unsettle(db, correction);
  const added = wanted.map((correction) => {
    const json = JSON.stringify(correction);
    const known = db.value<number | undefined>("SELECT id FROM corrections WHERE correction = ?", json);
    return { id: known ?? db.run("INSERT INTO corrections (correction) VALUES (?)", json), ...correction };
  });
  settle(db);
  return added;
}

export function dropCorrections(db: Database, ids: readonly number[]): Correction[] {
  const stored = new Map(readCorrections(db).map((correction) => [correction.id, correction]));
  const undone = [...new Set(ids)].map((id) => {
    const correction = stored.get(id);
    if (correction) return correction;
    throw new RelatumError("not-found", `${db.file} has no correction number ${id}.`, {
      remedy: "Nothing was undone. `relatum corrections` lists them with their numbers.",
    });
  });
  for (const correction of undone) unsettle(db, correction);
  db.run(`DELETE FROM corrections WHERE id IN ${LIST}`, JSON.stringify(ids));
  settle(db);
  return undone;
}

/** Leaves pending all that a correction bears on. */
function unsettle(db: Database, correction: Unstored): void {
  if (correction.kind === "merge") {
    markKeys(db, keysOf(correction.names.map(({ name }) => name)));
  } else if (correction.kind === "reject") {
    withdraw(db, db.column("SELECT id FROM documents WHERE name = ?", sqlText(correction.document)));
  } else {
    const documents = `SELECT DISTINCT document FROM mentions WHERE name IN (SELECT id FROM names WHERE key IN ${LIST})`;
    withdraw(db, db.column(documents, JSON.stringify(keysOf(correction.names))));
  }
}

function toCorrection(db: Database, request: CorrectionRequest): Unstored {
  if ("merge" in request) return toMerge(db, request.merge);
  if ("split" in request) return toSplit(db, request);
  if ("name" in request) return { kind: "merge", names: [request.name, ...request.aliases].map((name) => ({ name })) };
  const instance = findInstance(db, request.reject);
  const fingerprint = instanceFingerprint(instance);
  return { kind: "reject", document: instance.document, predicate: instance.predicate.lemma, fingerprint };
}

function toMerge(db: Database, given: readonly string[]): Merge {
  const entities = entitiesToMerge(db, given);
  if (new Set(entities.map(({ row }) => row)).size < 2) {
    throw new RelatumError("bad-option", `There is nothing to merge: ${given.join(" and ")} name one entity.`, {
      remedy: "Name two entities. Where two have the same name, give the ids that `relatum entity` shows.",
    });
  }
  return { kind: "merge", names: entities.flatMap((entity) => referencesTo(db, entity)) };
}

/** A wrong merge is worse than a missed one, so each name must leave no doubt. */
function entitiesToMerge(db: Database, given: readonly string[]): EntityRow[] {
  const bearers = given.map((name) => entitiesNamed(db, name, "literal"));
  // In a merge of "Una Pell" and "Pell", the second is not Una Pell, though she goes by it too.
  const taken = new Set(bearers.flatMap((all) => (all.length === 1 ? all[0].row : [])));
  return given.map((name, i) => {
    const others = bearers[i].filter(({ row }) => !taken.has(row));
    if (others.length <= 1) return others[0] ?? findEntity(db, name, "literal");
    const listed = others.slice(0, MOST_LISTED).map((each) => `${each.id} for ${describeBearer(db, each)}`);
    if (others.length > MOST_LISTED) listed.push("`relatum entity --json` lists the rest as namesakes");
    throw new RelatumError("bad-option", `${others.length} entities go by "${name}", so nothing was merged.`, {
      remedy: `Give the id of each one that you mean: ${listed.join("; ")}.`,
    });
  });
}

/** Namesakes differ most plainly in where they are named. */
function describeBearer(db: Database, { row, name, type }: EntityRow): string {
  const document = db.value<string>(
    `SELECT min(d.name) FROM names n CROSS JOIN mentions m ON m.name = n.id CROSS JOIN documents d ON d.id = m.document
     WHERE n.entity = ?`,
    row,
  );
  return `${name} (${type}, in ${document})`;
}

/** Without its scope, a name stands for every entity of that name and type. */
function referencesTo(db: Database, entity: EntityRow): NameReference[] {
  const [{ name, type, scope }] = db.all<Required<NameReference>>(
    "SELECT name, type, scope FROM names WHERE entity = ? ORDER BY name = ? DESC, type = ? DESC, documents DESC, name, type, scope LIMIT 1",
    entity.row,
    entity.name,
    entity.type,
  );
  const isShared = entitiesNamed(db, name, "literal").length > 1;
  const reference = scope !== "" || isShared ? { name, type, scope } : { name, type };
  // The entity's name may be one that the user gave it, which no document has.
  return name === entity.name ? [reference] : [{ name: entity.name, type }, reference];
}

function toSplit(db: Database, request: Extract<CorrectionRequest, { split: string }>): Split {
  const entity = findEntity(db, request.split, "literal");
  const names = db.column<string>(
    "SELECT DISTINCT name FROM names WHERE entity = ? ORDER BY name = ? DESC, name",
    entity.row,
    entity.name,
  );
  if ("alias" in request) return { kind: "split", names, alias: aliasToSplit(db, entity, request.alias) };
  const documents = [...new Set(request.documents)].sort();
  for (const id of documents) {
    const mentioned = "SELECT 1 FROM mentions m JOIN names n ON n.id = m.name WHERE document = ? AND entity = ?";
    if (db.get(mentioned, findDocument(db, id), entity.row)) continue;
    throw new RelatumError("not-found", `The document "${id}" does not mention ${entity.name}.`, {
      remedy: "`relatum entity` shows the document of each of its sentences.",
    });
  }
  return { kind: "split", names, documents };
}

function aliasToSplit(db: Database, entity: EntityRow, given: string): string {
  const aliases = aliasesOf(db, entity)
    .map(({ alias }) => alias)
    .filter((alias) => nameKey(alias) !== nameKey(entity.name));
  const alias = aliases.find((each) => each === given) ?? aliases.find((each) => nameKey(each) === nameKey(given));
  if (alias !== undefined) return alias;
  throw new RelatumError("not-found", `"${given}" is not one of the other names of ${entity.name}.`, {
    remedy:
      aliases.length > 0 ? `They are: ${aliases.join("; ")}.` : "It has no other name. Split it by document instead.",
  });
}
