// A document's entities as they are once the user's splits are applied.

import type { Argument, Source } from "../../core/instance.js";
import type { DocumentEntity } from "../../core/mention.js";
import { nameKey, scopeOf, splitScope, withoutTypeMark } from "../../entities/corpus/index.js";
import type { Correction, Split } from "../corrections.js";
import type { Database } from "../database.js";
import { loadDocument, type StoredDocument } from "../stored-documents.js";

export type StoredSplit = Correction & Split;

/** Its `aliases` need not list its own name. */
export interface ScopedEntity extends DocumentEntity {
  readonly scope: string;
  /** For an alias that was split off: the name of the entity that the document had given it to. */
  readonly takenFrom?: string;
}

/** The document's own entities keep their places; aliases that were split off come after them. */
export function scopedEntities(document: StoredDocument, splits: readonly StoredSplit[]): ScopedEntity[] {
  const entities = document.entities.map((entity): ScopedEntity => {
    const { type, mentions } = entity;
    const name = withoutTypeMark(entity, document.entities);
    const aliases = entity.aliases.filter((alias) => alias.name !== entity.name);
    return { name, type, mentions, aliases, scope: scopeOf({ ...entity, name }, document.id) };
  });
  for (const { id, names, alias, documents } of splits) {
    if (documents && !documents.includes(document.id)) continue;
    const scope = splitScope(id);
    const isAlias = ({ name }: { name: string }) => alias !== undefined && nameKey(name) === nameKey(alias);
    for (const [position, entity] of [...entities].entries()) {
      if (!names.includes(entity.name)) continue;
      if (alias === undefined || isAlias(entity)) {
        entities[position] = { ...entity, scope };
      } else if (entity.aliases.some(isAlias)) {
        const takenFrom = document.entities[position]?.name;
        entities[position] = { ...entity, aliases: entity.aliases.filter((each) => !isAlias(each)) };
        entities.push({ name: alias, type: entity.type, aliases: [], mentions: 1, scope, takenFrom });
      }
    }
  }
  return entities;
}

/** Gives the place in `entities` of the entity that an argument or a source refers to. */
export function entityLocator(
  db: Database,
  document: StoredDocument,
  entities: readonly ScopedEntity[],
): (mention: Argument | Source) => number | undefined {
  const positions = new Map(document.entities.map(({ name }, position) => [name, position]));
  if (entities.length === document.entities.length) return ({ entity }) => positions.get(entity as string);
  const { text } = loadDocument(db, document.row);
  return (mention) => {
    const { start, end } = ("antecedent" in mention && mention.antecedent) || mention;
    const key = nameKey(text.slice(start, end));
    const split = entities.findIndex(
      ({ name, takenFrom }) => takenFrom && takenFrom === mention.entity && nameKey(name) === key,
    );
    return split >= 0 ? split : positions.get(mention.entity as string);
  };
}
