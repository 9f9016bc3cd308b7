// Instances that have one entity, and phrases for the rest. They draw no edge, and belong to that entity.

import type { Argument, Instance } from "../core/instance.js";

/** The argument that a one-entity fact is about; nothing for any other instance. */
export function soleEntity({ arguments: all }: Instance): Argument | undefined {
  const entities = all.filter(({ entity }) => entity !== undefined);
  const isSole = entities.every(({ entity }) => entity === entities[0].entity);
  // Who reported another instance shows there, as its source.
  return isSole && !all.some(({ instance }) => instance) ? entities[0] : undefined;
}

/** In the sentence's own words, but with the entity's full name: "David Blunkett resigned as home secretary". */
export function statementOf({ predicate, arguments: all, former }: Instance): string {
  const firstRole = predicate.passive ? "direct_object" : "subject";
  const leading = all.filter(({ role }) => role === firstRole);
  const words = (argument: Argument, i: number, group: Argument[]): string =>
    [
      argument.role === group[i - 1]?.role && !argument.marker && "and",
      argument.marker?.text.toLowerCase(),
      argument.entity ?? argument.text,
    ]
      .filter(Boolean)
      .join(" ");
  // An apposition has no verb of its own.
  const verb = predicate.text || (former ? "was" : "is");
  return [...leading.map(words), verb, ...all.filter(({ role }) => role !== firstRole).map(words)]
    .join(" ")
    .replace(/\s+/g, " ");
}
