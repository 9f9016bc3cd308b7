// Completes names as they are typed.

import { groupBy, nameKey } from "../../entities/corpus/index.js";
import type { Database } from "../database.js";
import { versionOf } from "../journal.js";
import { type Entity, entityAtRow, MOST_CONNECTED_FIRST } from "./entities.js";

export interface Completion extends Entity {
  /** The name that matched, if it is not the entity's own. */
  readonly alias?: string;
}

type Named = [row: number, name: string];

/** Every name, those of the best connected entities first. A scan in SQL would take several times as long a keystroke. */
interface NameIndex {
  readonly file: string;
  readonly version: string;
  readonly names: readonly Named[];
  /** For each name its key, with a space in front so that a word's start is easy to find. */
  readonly keys: readonly string[];
}

/** It outlives its connection, since a server lets go of the file whenever it is idle. */
let latest: NameIndex | undefined;

function nameIndex(db: Database): NameIndex {
  const version = versionOf(db);
  if (latest?.file === db.file && latest.version === version) return latest;
  const others = groupBy(
    db.tuples<Named>(
      "entity, name",
      `(SELECT entity, name FROM names WHERE reason IS NOT NULL
        UNION ALL SELECT entity, alias FROM aliases a JOIN names m ON m.id = a.name ORDER BY 2)`,
    ),
    ([row]) => row,
  );
  const names: Named[] = [];
  for (const own of db.tuples<Named>(
    "id, name",
    `(SELECT id, name FROM entities n ORDER BY ${MOST_CONNECTED_FIRST})`,
  )) {
    names.push(own, ...(others.get(own[0]) ?? []));
  }
  latest = { file: db.file, version, names, keys: names.map(([, name]) => ` ${nameKey(name)}`) };
  return latest;
}

/** Entities with just that name, then those with a name in which a word starts so; the best connected first. */
export function completeName(db: Database, typed: string, limit: number): Completion[] {
  if (typed.trim() === "") return [];
  const { names, keys } = nameIndex(db);
  const start = ` ${nameKey(typed)}`;
  const found = new Map<number, string>();
  for (const matches of [(key: string) => key === start, (key: string) => key.includes(start)]) {
    for (let i = 0; i < keys.length && found.size < limit; i++) {
      if (matches(keys[i]) && !found.has(names[i][0])) found.set(...names[i]);
    }
  }
  return Array.from(found, ([row, alias]) => {
    const entity = entityAtRow(db, row);
    return alias === entity.name ? entity : { ...entity, alias };
  });
}
