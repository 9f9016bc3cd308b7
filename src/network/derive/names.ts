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

const KNOWN_NAMES = `json_each(?) given CROSS JOIN names n
  ON (n.key, n.name, n.type, n.scope) = (value ->> 0, value ->> 1, value ->> 2, value ->> 3)`;

const ADD_DOCUMENTS = "documents = documents + excluded.documents";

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
  const tallies = [...tallyNames(documents, splits)];
  const identities = tallies.map(({ entity }) =>
    [corpusKey(entity.name), entity.name, entity.type, entity.scope].map(sqlText),
  );
  const known = new Map(
    db.tuples<[place: number, id: number]>("given.key, n.id", KNOWN_NAMES, JSON.stringify(identities)),
  );
  const keys = new Set<string>();
  const [names, aliases]: SqlValue[][][] = [[], []];
  const mentions: SqlValue[] = [];
  let nextId = db.nextId("names");
  tallies.forEach(({ entity, places, ...tally }, place) => {
    const [key] = identities[place];
    const id = known.get(place) ?? nextId++;
    keys.add(key);
    names.push([id, ...identities[place], (sign * places.length) / 2, sign * tally.mentions, null, null]);
    for (let i = 0; i < places.length; i += 2) mentions.push(places[i], places[i + 1], id);
    for (const alias of tally.aliases.values()) {
      const aliasKey = sqlText(corpusKey(alias.name));
      const link = Number(aliasKey !== key && isLink(alias, entity));
      keys.add(aliasKey);
      aliases.push([id, sqlText(alias.name), alias.reason, aliasKey, link, sign * alias.documents]);
    }
  });
  db.upsert("names", names, `${ADD_DOCUMENTS}, mentions = mentions + excluded.mentions`);
  db.upsert("aliases", aliases, ADD_DOCUMENTS);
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
      const identity = `${entity.type}${sqlText(entity.scope)}\0${sqlText(entity.name)}`;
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
