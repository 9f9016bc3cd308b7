// The view lives in the address's fragment, which works the same on a server and in a file from disk.

import { queryString } from "../api/server.js";
import type { Edge } from "../api/types.js";
import { Store, useStore } from "./store.js";

export type Settings = Readonly<Record<string, string | undefined>>;
type Changes = Readonly<Record<string, string | number | undefined>>;

export interface Address {
  readonly page: string;
  readonly settings: Settings;
}

/** These follow the reader from page to page. */
export const FILTER_KEYS = [
  "type",
  "predicate",
  "relation",
  "status",
  "from",
  "to",
  "dates",
  "minSupport",
  "minConfidence",
] as const;
export type FilterKey = (typeof FILTER_KEYS)[number];

export const NOTHING_SELECTED = { node: undefined, edge: undefined, pair: undefined, item: undefined } as const;

function parse(hash: string): Address {
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) as string[];
  return { page, settings: Object.fromEntries(new URLSearchParams(query)) };
}

function write(page: string, settings: Changes): string {
  const query = String(queryString(settings));
  return `#/${page}${query && `?${query}`}`;
}

const address = new Store(parse(location.hash));
addEventListener("hashchange", () => address.set(parse(location.hash)));

export function useAddress(): Address {
  return useStore(address);
}

/** Another page, under the same filters. */
export function to(page: string, changes: Changes = {}): string {
  const { settings } = parse(location.hash);
  return write(page, { ...changes, ...Object.fromEntries(FILTER_KEYS.map((key) => [key, settings[key]])), ...changes });
}

/** This page, with some settings changed. */
export function here(changes: Changes): string {
  const { page, settings } = parse(location.hash);
  return write(page, { ...settings, ...changes });
}

/** This page, listing other things: so from the start, and with nothing selected. */
export function anew(changes: Changes): string {
  return here({ ...NOTHING_SELECTED, offset: undefined, ...changes });
}

export function selecting(selection: Partial<Record<keyof typeof NOTHING_SELECTED, string | number>>): string {
  return here({ ...NOTHING_SELECTED, ...selection });
}

/** The name keeps the address readable, and finds the entity once a correction has changed its id. */
export function toEntity({ id, name }: { id: string; name: string }, changes?: Changes): string {
  return to("entity", { name, id, ...changes });
}

/** Ids hold no space, so the label may. */
export function edgeKey({ subjectId, objectId, label }: Edge): string {
  return `${subjectId} ${objectId} ${label}`;
}

export function go(hash: string): void {
  location.hash = hash;
}

export function wholeNumber(setting: string | undefined, usual = 0): number {
  return /^\d+$/.test(setting ?? "") ? Number(setting) : usual;
}
