// Keeps count of the names and aliases that documents use.

import { corpusKey, isLink } from "../../entities/corpus/index.js";
import { type Database, LIST, type SqlValue } from "../database.js";
import { sqlText } from "../sql-text.js";
import type { StoredDocument } from "../stored-documents.js";
import { type ScopedEntity, type StoredSplit, scopedEntities } from "./splits.js";

/** What some documents say of one name. */
interface Tally {
  readonly entity: ScopedEntity;
  /** A document's row and the entity's place in it, in turn. */
  readonly places: number[];
  mentions: number;
  readonly aliases: Map<string, { name: string; reason: string; documents: number }>;
}

/**
 * Counts the documents' names in (`sign` 1) or out (-1), and marks the keys that they touch as pending.
 * A row whose count falls to nothing stays until its key is resolved, to show what it was tied to.
 */
export function countNames(
  db: Database,
  documents: readonly StoredDocument[],
  splits: readonly StoredSplit[],
  sign: 1 | -1,
): void {
  const keys = new Set<string>();
  const mentions: SqlValue[] = [];
  for (const tally of tallyNames(documents, splits)) {
    const key = sqlText(corpusKey(tally.entity.name));
    const id = countName(db, key, tally, sign);
    keys.add(key);
    for (let i = 0; i < tally.places.length; i += 2) mentions.push(tally.places[i], tally.places[i + 1], id);
    for (const alias of tally.aliases.values()) {
      const aliasKey = sqlText(corpusKey(alias.name));
      keys.add(aliasKey);
      db.run(
        "INSERT INTO aliases VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET documents = documents + excluded.documents",
        id,
        sqlText(alias.name),
        alias.reason,
        aliasKey,
        Number(aliasKey !== key && isLink(alias, tally.entity)),
        sign * alias.documents,
      );
    }
  }
  if (sign === 1) db.insertMany("mentions", 3, mentions);
  else db.run(`DELETE FROM mentions WHERE document IN ${LIST}`, JSON.stringify(documents.map(({ row }) => row)));
  markKeys(db, keys);
}

export function markKeys(db: Database, keys: Iterable<string>): void {
  db.run("INSERT OR IGNORE INTO pending_keys SELECT value FROM json_each(?)", JSON.stringify([...keys]));
}

function tallyNames(documents: readonly StoredDocument[], splits: readonly StoredSplit[]): Iterable<Tally> {
  const tallies = new Map<string, Tally>();
  for (const document of documents) {
    scopedEntities(document, splits).forEach((entity, position) => {
      const identity = `${entity.type}${entity.scope}\0${entity.name}`;
      const tally: Tally = tallies.get(identity) ?? { entity, places: [], mentions: 0, aliases: new Map() };
      tallies.set(identity, tally);
      tally.places.push(document.row, position);
      tally.mentions += entity.mentions;
      for (const { name, reason } of entity.aliases) {
        if (name === entity.name) continue;
        const documents = (tally.aliases.get(`${reason}\0${name}`)?.documents ?? 0) + 1;
        tally.aliases.set(`${reason}\0${name}`, { name, reason, documents });
      }
    });
  }
  return tallies.values();
}

function countName(db: Database, key: string, { entity, places, mentions }: Tally, sign: number): number {
  const identity = [key, sqlText(entity.name), entity.type, sqlText(entity.scope)];
  const counts = [(sign * places.length) / 2, sign * mentions];
  const id = db.value<number | undefined>(
    "SELECT id FROM names WHERE (key, name, type, scope) = (?, ?, ?, ?)",
    ...identity,
  );
  if (id === undefined)
    return db.run("INSERT INTO names VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, NULL)", ...identity, ...counts);
  db.run("UPDATE names SET documents = documents + ?, mentions = mentions + ? WHERE id = ?", ...counts, id);
  return id;
}
