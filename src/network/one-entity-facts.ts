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
  // "Acme's profits fell"
  const owner = all.find(({ role, marker, end }) => role === "of_object" && !marker && end <= leading[0]?.start);
  // "On Monday Acme paid a fine" ends with its Monday.
  const isFronted = ({ start }: Argument) => Number(start < predicate.triggers[0]?.start);
  const rest = all.filter((one) => one.role !== firstRole && one !== owner).sort((a, b) => isFronted(a) - isFronted(b));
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
  return [...(owner ? [`${owner.entity ?? owner.text}'s`] : []), ...leading.map(words), verb, ...rest.map(words)]
    .join(" ")
    .replace(/\s+/g, " ");
}
