// Joins names that share a key, by their spelling and type alone.

import type { EntityType } from "../../core/tags.js";
import { suffixesAgree } from "../company-suffixes.js";
import { isCompetition, isNationalBody } from "../settings.js";
import { Cluster, documentsOf, dominant, groupBy, hasTeam, usualType } from "./clusters.js";
import {
  type CorpusName,
  formalName,
  isGeneric,
  middleInitials,
  type Spelling,
  spellingOf,
  untitled,
  withoutDesignator,
} from "./corpus-name.js";
import { fitsSetting, isLocal, mayBeTeam, settingOf } from "./scopes.js";

/** A second type is a second thing, not the recogniser's slip, from this share of the first's documents. */
const SECOND_TYPE_SHARE = 0.1;

/** The names of one spelling that are one thing. */
interface Sense<Name extends CorpusName> extends Spelling {
  readonly type: EntityType;
  readonly initials: string;
  /** One of several with this spelling and type, each in its own setting. */
  readonly parted: boolean;
  readonly cluster: Cluster<Name>;
}

/** `bearers`: in how many documents each person with a fuller name goes by this key, if any does. */
export function clusterSpellings<Name extends CorpusName>(
  names: Name[],
  bearers?: ReadonlyMap<string, number>,
): Cluster<Name>[] {
  if (names.length === 1) return [new Cluster(names)];
  const spellings = new Map([...new Set(names.map(({ name }) => name))].map((name) => [name, spellingOf(name)]));
  const spelling = ({ name }: Name) => spellings.get(name) as Spelling;
  const senses: Sense<Name>[] = [];
  const strangers: Cluster<Name>[] = [];
  for (const alike of groupBy(names, (name) => `${spelling(name).stem}/${spelling(name).suffix}`).values()) {
    const { stem } = spelling(alike[0]);
    // Only a town's name is borne by clubs of several sports.
    const varies =
      isCompetition(stem) || isNationalBody(stem) || (hasTeam(alike) && alike.some(({ type }) => type === "LOC"));
    const byType = splitByType(alike, spelling(alike[0]), bearers !== undefined);
    const groups = varies ? byType.flatMap(splitBySetting) : byType;
    for (const group of groups) {
      const type = usualType(group);
      const ambiguous = type === "PER" ? bearers && !dominant(bearers) : isGeneric(stem);
      if (ambiguous && group.some(isLocal)) {
        for (const own of groupBy(group, ({ scope }) => scope).values()) strangers.push(new Cluster(own));
      } else {
        const initials = middleInitials(group[0].name).join("");
        senses.push({
          ...spelling(group[0]),
          type,
          initials,
          parted: !byType.includes(group),
          cluster: new Cluster(group),
        });
      }
    }
  }
  joinShorterForms(senses);
  return [...new Set(senses.map(({ cluster }) => cluster.root)), ...strangers];
}

/** Parts a city from its club, but not a firm from the one document that took it for a person. */
function splitByType<Name extends CorpusName>(names: Name[], spelling: Spelling, isSurname: boolean): Name[][] {
  const isClub = hasTeam(names);
  const typeOf = (name: Name) =>
    isClub && (mayBeTeam(name) || (name.type === "PER" && !isSurname)) ? "ORG" : name.type;
  const byType = groupBy(names, typeOf);
  if (byType.size === 1 || spelling.suffix !== "") return [names];
  const usual = usualType(names.filter(({ type }) => type !== "MISC"));
  const usualDocuments = documentsOf(byType.get(usual) ?? []);
  const oneWord = !spelling.stem.includes(" ");
  const isApart = (type: EntityType): boolean => {
    if (type === usual || type === "MISC") return false;
    const cityOrClub = type !== "PER" && usual !== "PER";
    // A country's team or government is the country; "Morgan Stanley" is never a person in one story and a bank in the next.
    if (cityOrClub ? spelling.country : !oneWord) return false;
    if (cityOrClub && isClub) return true;
    const documents = documentsOf(byType.get(type) ?? []);
    if (documents === 1) return oneWord && usualDocuments === 1;
    // A word alone is easily taken for a person. That needs more support if no one in the corpus bears it.
    return documents >= usualDocuments * (type === "PER" && !isSurname ? 0.5 : SECOND_TYPE_SHARE);
  };
  const apart = new Set([...byType.keys()].filter(isApart));
  return [...groupBy(names, (name) => (apart.has(typeOf(name)) ? typeOf(name) : usual)).values()];
}

/** Parts rugby's World Cup from football's. What shows no setting goes with the commonest. */
function splitBySetting<Name extends CorpusName>(names: Name[]): Name[][] {
  const groups = groupBy(names, settingOf);
  const unknown = groups.get("") ?? [];
  groups.delete("");
  if (groups.size < 2) return [names];
  const [commonest, ...others] = [...groups.values()].sort((a, b) => documentsOf(b) - documentsOf(a));
  return [[...commonest, ...unknown], ...others];
}

/** "Acme" joins "Acme Corp", and "Bill Gates" joins "William H. Gates", unless it could as well be another. */
function joinShorterForms<Name extends CorpusName>(senses: Sense<Name>[]): void {
  const fullness = ({ stem, suffix, initials }: Sense<Name>) => 1000 * (suffix.length + initials.length) + stem.length;
  senses.sort((a, b) => fullness(b) - fullness(a));
  for (const short of senses) {
    const weights = new Map<Cluster<Name>, number>();
    const reasons = new Map<Cluster<Name>, string>();
    for (const full of senses) {
      const reason = fullness(full) > fullness(short) ? whyShorterForm(short, full) : undefined;
      if (
        reason === undefined ||
        (short.parted && !full.cluster.names.some((name) => fitsSetting(name, short.cluster.names)))
      )
        continue;
      weights.set(full.cluster.root, documentsOf(full.cluster.root.names));
      reasons.set(full.cluster.root, reason);
    }
    const chosen = dominant(weights);
    chosen?.absorb(short.cluster, reasons.get(chosen) as string, "equal");
  }
}

function whyShorterForm<Name extends CorpusName>(short: Sense<Name>, full: Sense<Name>): string | undefined {
  if (short.suffix === "" && short.stem === withoutDesignator(full.stem) && short.stem !== full.stem) {
    const body = short.type === "ORG" || (short.type === "MISC" && / (?:party|awards)$/.test(full.stem));
    return body ? "shorter name" : undefined;
  }
  if (full.suffix !== "") {
    const firm = short.suffix !== "" || short.type === "ORG" || short.type === "MISC";
    const manyWords = short.type === "PER" && short.stem.includes(" ");
    const same = short.stem === full.stem && suffixesAgree(short.suffix, full.suffix);
    return same && (firm || manyWords) ? "company suffix" : undefined;
  }
  const types = [short.type, full.type];
  if (!types.includes("PER") || types.includes("LOC") || short.suffix !== "") return undefined;
  if ([short, full].some(({ stem }) => stem !== withoutDesignator(stem))) return undefined;
  if (short.initials !== "" && short.initials !== full.initials) return undefined;
  const [a, b] = [short, full].map(({ stem }) => untitled(stem.split(" "))[0]);
  if (a !== b) return formalName(a) === formalName(b) ? "nickname" : undefined;
  return short.initials === full.initials ? "title" : "middle initial";
}
