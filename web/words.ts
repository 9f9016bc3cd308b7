// The API's terms in plain words.

import type { Correction, EntityType, Failure, Status } from "./api/types.js";

export const TYPES: Readonly<Record<EntityType, { one: string; many: string }>> = {
  PER: { one: "Person", many: "People" },
  ORG: { one: "Organisation", many: "Organisations" },
  LOC: { one: "Place", many: "Places" },
  MISC: { one: "Other name", many: "Other names" },
};

export const STATUSES: Readonly<Record<Status, { word: string; meaning: string }>> = {
  asserted: { word: "Stated", meaning: "The writer states it as fact." },
  attributed: { word: "Attributed", meaning: "It is someone's claim, not the writer's own." },
  uncertain: { word: "Uncertain", meaning: "It is planned, possible, conditional or asked." },
  negated: { word: "Denied", meaning: "The text says that it is not so." },
};

export function number(value: number): string {
  return value.toLocaleString("en");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

export function percent(share: number | null): string {
  return share === null ? "" : `${Math.round(share * 100)}%`;
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** As exact as it is given, and in no time zone: "2006", "Oct 2006", "9 Oct 2006". */
export function dateInWords(iso: string): string {
  const [, year, month, day] = /^(\d{4})-(\d\d)(?:-(\d\d))?/.exec(iso) ?? [];
  return year ? [day && Number(day), MONTHS[Number(month) - 1], year].filter(Boolean).join(" ") : iso;
}

/** "direct_object" is "object", and "in_object" is "in". */
export function roleInWords(role: string): string {
  return role === "direct_object" ? "object" : role.replace(/_object$/, "").replaceAll("_", " ");
}

export function describeCorrection(correction: Correction): string {
  if (correction.kind === "reject") return `Rejected “${correction.predicate}” in ${correction.document}`;
  if (correction.kind === "merge") {
    const [kept, ...others] = new Set(correction.names.map(({ name }) => name));
    return others.length > 0 ? `Merged ${others.join(", ")} into ${kept}` : `Merged the entities called ${kept}`;
  }
  const { alias, documents = [], names } = correction;
  return `Split ${alias === undefined ? counted(documents.length, "document") : `“${alias}”`} from ${names[0]}`;
}

export function failureText(error: unknown): [message: string, remedy: string] {
  const { message = String(error), remedy = "Try loading the page again." } = error as Partial<Failure>;
  return [message, remedy];
}
