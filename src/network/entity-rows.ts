// A document's entities to JSON and back.

import type { DocumentEntity } from "../core/mention.js";
import type { EntityType } from "../core/tags.js";

type Use = Pick<DocumentEntity, "team" | "setting">;
type PackedEntity = [
  name: string,
  type: EntityType,
  mentions: number,
  aliases?: [name: string, reason: string][],
  Use?,
];

/** Most entities have one alias, their own name, for this reason. It goes without saying. */
export const OWN_NAME = "full name";

export function packEntities(entities: readonly DocumentEntity[]): string {
  return JSON.stringify(
    entities.map(({ name, type, mentions, aliases, team, setting }): PackedEntity => {
      const others = aliases.filter((alias) => alias.name !== name || alias.reason !== OWN_NAME);
      const packed = others.map((alias): [string, string] => [alias.name, alias.reason]);
      if (team || setting) return [name, type, mentions, packed, { team, setting }];
      return packed.length > 0 ? [name, type, mentions, packed] : [name, type, mentions];
    }),
  );
}

export function unpackEntities(json: string): DocumentEntity[] {
  return (JSON.parse(json) as PackedEntity[]).map(([name, type, mentions, others = [], use]) => {
    const aliases = others.map(([alias, reason]) => ({ name: alias, reason }));
    if (!aliases.some((alias) => alias.name === name)) aliases.unshift({ name, reason: OWN_NAME });
    return { name, type, mentions, aliases, ...use };
  });
}
