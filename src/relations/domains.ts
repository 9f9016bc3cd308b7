// The domain of a pair (§3.1): the kinds of its two entities.

import type { ContextEntity } from "../core/relation.js";
import { ENTITY_TYPES, type EntityType } from "../core/tags.js";
import { wordSet } from "../core/word-set.js";

/** Any of these in its name makes an organisation a body that governs. A legislature has members, as a party does, so it is none. */
const PUBLIC_WORDS = wordSet(`ministry department treasury government cabinet administration agency authority bureau
  commission council office court federal reserve central nations community monetary`);

/** Names that are whole: ministries as news calls them, and seats of power. */
const PUBLIC_NAMES =
  /^(?:finance|trade|commerce|defen[cs]e|energy|agriculture|interior|justice|state|transport(?:ation)?|white house|kremlin|pentagon|bundesbank)$/;

/**
 * A public body counts as a place. Its officials are spoken of as a country's are ("Treasury Secretary", "Japanese
 * Finance Minister"), while its chairman is another thing than a company's.
 */
function sideOf({ name, type }: ContextEntity): EntityType {
  if (type !== "ORG") return type;
  const plain = name.toLowerCase();
  return PUBLIC_NAMES.test(plain) || plain.split(" ").some((word) => PUBLIC_WORDS.has(word)) ? "LOC" : "ORG";
}

/** A number for each two kinds, in either order. */
export function domainOf(one: ContextEntity, other: ContextEntity): number {
  return (1 << ENTITY_TYPES.indexOf(sideOf(one))) | (1 << ENTITY_TYPES.indexOf(sideOf(other)));
}
