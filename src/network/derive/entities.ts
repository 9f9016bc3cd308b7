// Resolves the names with pending keys into entities, touching no more of the corpus than they are tied to.

import {
  type CorpusEntity,
  type CorpusName,
  corpusKey,
  groupBy,
  informalKeys,
  resolveNames,
} from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import { type Database, LIST, type SqlValue } from "../database.js";
import { sqlText } from "../sql-text.js";

const KEYS_AT_A_TIME = 1000;

interface NameRow extends CorpusName {
  readonly id: number;
  readonly mentions: number;
  readonly entity: number | null;
  readonly reason: string | null;
}

/** Keys that must be resolved together with the given ones: by a link, or as one entity until now. */
const TIED_KEYS = `
  WITH given AS MATERIALIZED (SELECT value AS key FROM json_each(?)),
       named AS MATERIALIZED (SELECT n.id, n.entity FROM given CROSS JOIN names n USING (key))
  SELECT a.key FROM named CROSS JOIN aliases a ON a.name = named.id WHERE link
  UNION SELECT n.key FROM given CROSS JOIN aliases a USING (key) CROSS JOIN names n ON n.id = a.name WHERE link
  UNION SELECT key FROM names WHERE entity IN (SELECT entity FROM named)`;

const ALL_BUT_DEGREE = "(uid, name, type, mentions) = (excluded.uid, excluded.name, excluded.type, excluded.mentions)";

/** Gives the names that passed from one entity to another. */
export function resolvePendingKeys(db: Database): number[] {
  const merges = readCorrections(db, "merge").map(({ names }) => ({
    names,
    keys: keysOf(names.map(({ name }) => name)),
  }));
  const splitKeys = readCorrections(db, "split").map(({ names, alias }) => keysOf(alias ? [alias] : names));
  const ties = groupBy(
    [...merges.map(({ keys }) => keys), ...splitKeys].flatMap((keys) => keys.map((key) => ({ key, keys }))),
    ({ key }) => key,
  );
  const moved: number[] = [];
  for (;;) {
    const pending = db.column<string>("SELECT key FROM pending_keys LIMIT ?", KEYS_AT_A_TIME);
    if (pending.length === 0) return moved;
    const keys = withTiedKeys(db, pending, (key) => [
      ...informalKeys(key),
      ...(ties.get(key)?.flatMap((tie) => tie.keys) ?? []),
    ]);
    const list = JSON.stringify([...keys]);
    const names = loadNames(db, list);
    const entities = resolveNames(
      names.filter(({ documents }) => documents > 0),
      {
        merges: merges.filter((merge) => keys.has(merge.keys[0])).map((merge) => merge.names),
        bearers: loadBearers(db, list),
      },
    );
    storeEntities(db, entities, names, moved);
    db.run(`DELETE FROM aliases WHERE documents = 0 AND name IN (SELECT id FROM names WHERE key IN ${LIST})`, list);
    db.run(`DELETE FROM names WHERE documents = 0 AND key IN ${LIST}`, list);
    db.run(`DELETE FROM pending_keys WHERE key IN ${LIST}`, list);
  }
}

export function keysOf(names: readonly string[]): string[] {
  return names.map((name) => sqlText(corpusKey(name)));
}

function withTiedKeys(db: Database, start: string[], tiedByList: (key: string) => string[]): Set<string> {
  const keys = new Set(start);
  for (let fresh = start; fresh.length > 0; ) {
    const tied = [...db.column<string>(TIED_KEYS, JSON.stringify(fresh)), ...fresh.flatMap(tiedByList)];
    fresh = [...new Set(tied)].filter((key) => !keys.has(key));
    for (const key of fresh) keys.add(key);
  }
  return keys;
}

function loadNames(db: Database, keys: string): NameRow[] {
  const links = groupBy(
    db.all<{ owner: number; name: string; reason: string; documents: number }>(
      `SELECT a.name AS owner, alias AS name, a.reason, a.documents FROM names n CROSS JOIN aliases a ON a.name = n.id
       WHERE n.key IN ${LIST} AND link AND a.documents > 0`,
      keys,
    ),
    ({ owner }) => owner,
  );
  return db
    .all<Omit<NameRow, "links">>(`SELECT * FROM names WHERE key IN ${LIST}`, keys)
    .map((row) => Object.assign(row, { links: links.get(row.id) ?? [] }));
}

function loadBearers(db: Database, keys: string): Map<string, Map<string, number>> {
  const rows = db.all<{ key: string; bearer: string; documents: number }>(
    `SELECT a.key, n.key AS bearer, sum(a.documents) AS documents FROM aliases a CROSS JOIN names n ON n.id = a.name
     WHERE a.key IN ${LIST} AND n.type = 'PER' AND n.key != a.key AND a.documents > 0 GROUP BY 1, 2`,
    keys,
  );
  const bearers = new Map<string, Map<string, number>>();
  for (const { key, bearer, documents } of rows)
    bearers.set(key, (bearers.get(key) ?? new Map()).set(bearer, documents));
  return bearers;
}

function storeEntities(db: Database, entities: CorpusEntity<NameRow>[], names: NameRow[], moved: number[]): void {
  // An entity's row stays with its most used name, so that the fewest edges have to be drawn again.
  const heirs = new Map<number, NameRow>();
  for (const name of names) {
    if (name.entity !== null && name.documents >= (heirs.get(name.entity)?.documents ?? 0))
      heirs.set(name.entity, name);
  }
  const unused = new Set(heirs.keys());
  const rows: SqlValue[][] = [];
  const changes: SqlValue[][] = [];
  let nextRow = db.nextId("entities");
  for (const { uid, name, type, members } of entities) {
    const mentions = members.reduce((sum, member) => sum + member.name.mentions, 0);
    const inherited = members.map((member) => member.name).filter((each) => heirs.get(each.entity as number) === each);
    const row = inherited.sort((a, b) => b.documents - a.documents)[0]?.entity ?? nextRow++;
    unused.delete(row);
    rows.push([row, uid, sqlText(name), type, mentions, 0]);
    for (const member of members) {
      if (member.name.entity === row && member.name.reason === member.reason) continue;
      if (member.name.entity !== row && member.name.entity !== null) moved.push(member.name.id);
      changes.push([member.name.id, row, member.reason]);
    }
  }
  db.upsert("entities", rows, ALL_BUT_DEGREE);
  db.run(
    "UPDATE names SET (entity, reason) = (value ->> 1, value ->> 2) FROM json_each(?) WHERE names.id = value ->> 0",
    JSON.stringify(changes),
  );
  // Edges still point at these rows, so their numbers must not be given out again until the edges are redrawn.
  db.run("INSERT INTO retired_entities SELECT value FROM json_each(?)", JSON.stringify([...unused]));
}
