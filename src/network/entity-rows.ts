// A document's entities to JSON and back.

import type { DocumentEntity } from "../core/mention.js";
import type { EntityType } from "../core/tags.js";

type PackedEntity = [name: string, type: EntityType, mentions: number, aliases?: [name: string, reason: string][]];

/** Most entities have one alias, their own name, for this reason. It goes without saying. */
export const OWN_NAME = "full name";

export function packEntities(entities: readonly DocumentEntity[]): string {
  return JSON.stringify(
    entities.map(({ name, type, mentions, aliases }): PackedEntity => {
      const others = aliases.filter((alias) => alias.name !== name || alias.reason !== OWN_NAME);
      if (others.length === 0) return [name, type, mentions];
      return [name, type, mentions, others.map((alias) => [alias.name, alias.reason])];
    }),
  );
}

export function unpackEntities(json: string): DocumentEntity[] {
  return (JSON.parse(json) as PackedEntity[]).map(([name, type, mentions, others = []]) => {
    const aliases = others.map(([alias, reason]) => ({ name: alias, reason }));
    if (!aliases.some((alias) => alias.name === name)) aliases.unshift({ name, reason: OWN_NAME });
    return { name, type, mentions, aliases };
  });
}
