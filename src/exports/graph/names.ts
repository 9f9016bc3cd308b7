// Names as other tools want them.

import type { Link, Node } from "./graph.js";

/** "reportedly not sell to" as REPORTEDLY_NOT_SELL_TO. The edge's `label` keeps the exact words. */
export function relationshipType({ properties }: Link): string {
  const words = properties.label.toUpperCase().match(/[\p{L}\p{M}\p{Nd}]+/gu);
  return words?.join("_") ?? "RELATED";
}

/** Labels for a graph database: "Entity" and "ORG", or "Instance". */
export function nodeLabels({ kind, properties }: Node): string[] {
  return properties.type ? [kind, properties.type] : [kind];
}

/**
 * For tools that know a node by its name. The first entity of a name keeps it, and any other node gets its id added,
 * so that namesakes stay apart.
 */
export function distinctNames(spell: (name: string) => string = (name) => name): (node: Node) => string {
  const owners = new Map<string, string>();
  return ({ id, kind, properties }) => {
    const name = spell(properties.name);
    if (kind === "Entity" && !owners.has(name)) owners.set(name, id);
    return owners.get(name) === id ? name : spell(`${properties.name} (${id})`);
  };
}
