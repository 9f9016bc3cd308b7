// Finds entities by name, alias or id.

import { RelatumError } from "../../core/errors.js";
import type { EntityType } from "../../core/tags.js";
import { compareText, groupBy, mayMean, nameKey, nearNames, typingDistance } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import { type Database, LIST } from "../database.js";
import { keysOf } from "../derive/entities.js";
import { OWN_NAME } from "../entity-rows.js";
import { sqlText } from "../sql-text.js";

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

export function entityAtRow(db: Database, row: number): Entity {
  return withoutRow(db.all<EntityRow>(`SELECT ${ENTITY_COLUMNS} FROM entities n WHERE n.id = ?`, row)[0]);
}

/** A question about "Blair" most likely means the best known Blair. A correction means the entity of just that name. */
type Reading = "likeliest" | "literal";

/** Those whose own name it is, then those with that alias, the best known first. Failing both, those that it may be short for. */
export function entitiesNamed(db: Database, name: string, reading: Reading = "likeliest"): EntityRow[] {
  if (/^[\da-f]{13}$/.test(name)) {
    const byId = db.all<EntityRow>(`SELECT ${ENTITY_COLUMNS} FROM entities n WHERE uid = ?`, Number.parseInt(name, 16));
    if (byId.length > 0) return byId;
  }
  const key = nameKey(name);
  const own: EntityRow[] = [];
  const byAlias: EntityRow[] = [];
  const byVariant: EntityRow[] = [];
  for (const entity of entitiesWithKeys(db, keysOf([name]))) {
    const aliases = () => aliasesOf(db, entity).map(({ alias }) => alias);
    if (nameKey(entity.name) === key) own.push(entity);
    else if (aliases().some((alias) => nameKey(alias) === key)) byAlias.push(entity);
    else if (aliases().some((alias) => mayMean(name, alias))) byVariant.push(entity);
  }
  const found = [...(own.length > 0 ? own : namedByUser(db, key)), ...byAlias];
  const isSurname = own[0]?.type === "PER" && !key.includes(" ");
  if (reading === "likeliest" && isSurname) found.sort((a, b) => b.degree - a.degree);
  return distinct(found.length > 0 ? found : byVariant);
}

/** A name in a merge may be in no document. */
function namedByUser(db: Database, key: string): EntityRow[] {
  const merges = readCorrections(db, "merge")
    .map(({ names }) => names.map(({ name }) => name))
    .filter((names) => names.some((name) => nameKey(name) === key));
  return entitiesWithKeys(db, keysOf(merges.flat())).filter(({ name }) => merges.some(([title]) => title === name));
}

function distinct(entities: readonly EntityRow[]): EntityRow[] {
  return [...new Map(entities.map((entity) => [entity.row, entity])).values()];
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
export function findEntity(db: Database, name: string, reading?: Reading): EntityRow {
  const [entity] = entitiesNamed(db, name, reading);
  if (entity) return entity;
  const close = [...new Set(similarEntities(db, name).map((each) => `"${each.name}"`))];
  throw new RelatumError("not-found", `${db.file} has no entity called "${name}".`, {
    remedy:
      close.length > 0 ? `Did you mean ${close.join(", ")}?` : "`relatum search` looks for words in every sentence.",
  });
}

/** Entities with a name that is spelt nearly like this one, or holds it; the closest first. */
export function similarEntities(db: Database, name: string): EntityRow[] {
  const typed = sqlText(nameKey(name));
  const [typedKey] = keysOf([name]);
  // Passing every name to JavaScript would be the slow part, so SQL keeps those that have some letters in common.
  const candidates = db.all<{ key: string; name: string }>(
    `SELECT DISTINCT key, name FROM (SELECT key, name FROM names UNION ALL SELECT key, alias FROM aliases)
     WHERE instr(key, ?1) OR min(abs(length(key) - length(?1)), abs(length(name) - length(?2))) <= 3
       AND (key LIKE substr(?1, 1, 2) || '%' OR instr(key, substr(?1, 3, 3)) OR key LIKE '%' || substr(?1, -2))`,
    typedKey,
    typed,
  );
  const byDistance = groupBy(candidates, ({ key, name }) =>
    Math.min(typingDistance(typedKey, key), typingDistance(typed, nameKey(name))),
  );
  const entities = [...byDistance]
    .filter(([distance]) => Number.isFinite(distance))
    .sort(([a], [b]) => a - b)
    .flatMap(([, close]) =>
      entitiesWithKeys(
        db,
        close.map(({ key }) => key),
      ),
    );
  return distinct(entities).slice(0, SUGGESTIONS);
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
