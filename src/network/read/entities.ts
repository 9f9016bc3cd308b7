// Finds entities by name, alias or id.

import { RelatumError } from "../../core/errors.js";
import type { EntityType } from "../../core/tags.js";
import { compareText, nameKey, nearNames, typingDistance } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import { type Database, LIST } from "../database.js";
import { keysOf } from "../derive/entities.js";
import { OWN_NAME } from "../entity-rows.js";

export interface Entity {
  /** The same in every build of the same documents. */
  readonly id: string;
  readonly name: string;
  readonly type: EntityType;
  /** How often the documents name it. */
  readonly mentions: number;
  /** How many edges it has. */
  readonly degree: number;
}

export interface EntityRow extends Entity {
  readonly row: number;
}

/** One of an entity's names, and why it was joined to the others. */
export interface JoinedAlias {
  readonly alias: string;
  readonly reason: string;
  /** How many documents use it for that reason. */
  readonly documents: number;
}

export interface MergeSuggestion {
  readonly entities: readonly [Entity, Entity];
  readonly reason: string;
}

const SUGGESTIONS = 5;

/** SQL for the id that users see, of the entity that `table` stands for. */
export function publicId(table: string): string {
  return `format('%013x', ${table}.uid)`;
}

/** The columns of `EntityRow`, from `entities n`. */
export const ENTITY_COLUMNS = `n.id AS row, ${publicId("n")} AS id, n.name, n.type, n.mentions, n.degree`;
export const MOST_CONNECTED_FIRST = "n.degree DESC, n.mentions DESC, n.uid";

export function withoutRow({ row: _, ...entity }: EntityRow): Entity {
  return entity;
}

/** Every entity that goes by a name: first one whose own name it is, then those with that alias, the best known first. */
export function entitiesNamed(db: Database, name: string): EntityRow[] {
  if (/^[\da-f]{13}$/.test(name)) {
    const byId = db.all<EntityRow>(`SELECT ${ENTITY_COLUMNS} FROM entities n WHERE uid = ?`, Number.parseInt(name, 16));
    if (byId.length > 0) return byId;
  }
  const key = nameKey(name);
  const found = entitiesWithKeys(db, keysOf([name]));
  if (!found.some((entity) => nameKey(entity.name) === key)) {
    // A name that the user gave may be in no document.
    const merges = readCorrections(db, "merge").filter(({ names }) => names.some((each) => nameKey(each.name) === key));
    const merged = entitiesWithKeys(db, keysOf(merges.flatMap(({ names }) => names.map((each) => each.name))));
    const titles = new Set(merges.map(({ names }) => names[0].name));
    found.push(...merged.filter((entity) => titles.has(entity.name) && !found.some(({ row }) => row === entity.row)));
  }
  if (found.length < 2) return found;
  const distance = (entity: EntityRow) => {
    if (nameKey(entity.name) === key) return 0;
    return aliasesOf(db, entity).some(({ alias }) => nameKey(alias) === key) ? 1 : 2;
  };
  const distances = new Map(found.map((entity) => [entity, distance(entity)]));
  return found.sort((a, b) => (distances.get(a) as number) - (distances.get(b) as number));
}

function entitiesWithKeys(db: Database, keys: readonly string[]): EntityRow[] {
  const list = JSON.stringify(keys);
  return db.all(
    `SELECT ${ENTITY_COLUMNS} FROM entities n WHERE n.id IN (
       SELECT entity FROM names WHERE key IN ${LIST}
       UNION SELECT entity FROM aliases a JOIN names m ON m.id = a.name WHERE a.key IN ${LIST})
     ORDER BY ${MOST_CONNECTED_FIRST}`,
    list,
    list,
  );
}

/** The entity that a name most likely means. If there is none, the error suggests some. */
export function findEntity(db: Database, name: string): EntityRow {
  const [entity] = entitiesNamed(db, name);
  if (entity) return entity;
  const close = [...new Set(similarEntities(db, name).map((each) => `"${each.name}"`))];
  throw new RelatumError("not-found", `${db.file} has no entity called "${name}".`, {
    remedy:
      close.length > 0 ? `Did you mean ${close.join(", ")}?` : "`relatum search` looks for words in every sentence.",
  });
}

/** Entities with a name that is spelt nearly like this one, or holds it; the closest first. */
export function similarEntities(db: Database, name: string): EntityRow[] {
  const [typed] = keysOf([name]);
  // In a long list, passing every key to JavaScript would be the slow part.
  const keys = db.column<string>(
    `SELECT key FROM (SELECT key FROM names UNION ALL SELECT key FROM aliases)
     WHERE instr(key, ?) OR abs(length(key) - ?) <= 3 AND (instr(key, ?) OR instr(key, ?) OR instr(key, ?))`,
    typed,
    typed.length,
    typed.slice(0, 1 + (typed.length >> 3)),
    typed.slice(2, 5),
    typed.slice(-2),
  );
  const byDistance = new Map<number, string[]>();
  for (const key of new Set(keys)) {
    const distance = typingDistance(typed, key);
    if (distance !== undefined) (byDistance.get(distance) ?? byDistance.set(distance, []).get(distance))?.push(key);
  }
  const entities = [...byDistance].sort(([a], [b]) => a - b).flatMap(([, close]) => entitiesWithKeys(db, close));
  return [...new Map(entities.map((entity) => [entity.row, entity])).values()].slice(0, SUGGESTIONS);
}

/** Its own name first, then the most used. An alias that was joined for two reasons is listed twice. */
export function aliasesOf(db: Database, entity: Pick<EntityRow, "row" | "name">): JoinedAlias[] {
  const aliases = db.all<JoinedAlias>(
    `SELECT alias, reason, sum(documents) AS documents FROM (
       SELECT name AS alias, reason, documents FROM names WHERE entity = ?1
       UNION ALL SELECT alias, a.reason, a.documents FROM names n JOIN aliases a ON a.name = n.id WHERE entity = ?1)
     GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2`,
    entity.row,
  );
  const own = aliases.filter(({ alias }) => alias === entity.name).reduce((sum, { documents }) => sum + documents, 0);
  const others = aliases.filter(({ alias }) => alias !== entity.name).map((alias) => ({ ...alias }));
  return [{ alias: entity.name, reason: own > 0 ? OWN_NAME : "named by the user", documents: own }, ...others];
}

/** Pairs of entities with edges that may be one, those that matter most first. */
export function suggestMerges(db: Database): MergeSuggestion[] {
  const entities = db.all<EntityRow>(
    `SELECT ${ENTITY_COLUMNS} FROM entities n WHERE degree > 0 ORDER BY ${MOST_CONNECTED_FIRST}`,
  );
  const weight = ({ entities: [a, b] }: MergeSuggestion) => a.degree * b.degree;
  return nearNames(entities.map(withoutRow)).sort(
    (a, b) => weight(b) - weight(a) || compareText(a.entities[1].id, b.entities[1].id),
  );
}
