// A scope is what, besides its type, may tell one use of a name from another. The network stores it as text.

import type { DocumentEntity } from "../../core/mention.js";
import { nameKey, nameWords } from "../name-key.js";
import { isNationalBody } from "../settings.js";
import { withoutTitles } from "../titles.js";
import { type CorpusName, isGeneric } from "./corpus-name.js";

const DOCUMENT = "document ";
const SPLIT = "split ";
const TEAM = { yes: "team:", perhaps: "team or place:" };
const SETTING = "setting:";

/** A bare surname or a generic name may mean another in the next document, so each document's is counted apart. */
export function scopeOf({ name, type, team, setting }: DocumentEntity, document: string): string {
  const local =
    type === "PER" ? withoutTitles(nameWords(name)).length === 1 : type !== "LOC" && isGeneric(nameKey(name));
  if (local) return DOCUMENT + document;
  return team || setting ? (team ? TEAM[team] : SETTING) + (setting ?? "") : "";
}

/** The scope of the names that a user's correction split off. */
export function splitScope(correction: number): string {
  return SPLIT + correction;
}

export function isSplitScope(scope: string): boolean {
  return scope.startsWith(SPLIT);
}

export function isLocal({ scope }: CorpusName): boolean {
  return scope.startsWith(DOCUMENT);
}

export function isBareSurname(name: CorpusName): boolean {
  return name.type === "PER" && isLocal(name);
}

/** Its documents use it for a sports team. */
export function isTeam({ scope }: CorpusName): boolean {
  return scope.startsWith(TEAM.yes);
}

/** Its documents are about sport, and do not show whether they mean the place or its team. */
export function mayBeTeam({ scope }: CorpusName): boolean {
  return scope.startsWith(TEAM.perhaps);
}

/** The sport or country of its documents, or "". */
export function settingOf(name: CorpusName): string {
  return isLocal(name) || isSplitScope(name.scope) ? "" : name.scope.slice(name.scope.indexOf(":") + 1);
}

/** Whether a name has the setting of some of the others, if they have any. For a sport, showing none is a setting too. */
export function fitsSetting(name: CorpusName, others: readonly CorpusName[]): boolean {
  const settings = new Set(others.map(settingOf));
  if (settings.size === 1 && settings.has("")) return true;
  return settings.has(settingOf(name)) && (settingOf(name) !== "" || !isNationalBody(others[0].key));
}
