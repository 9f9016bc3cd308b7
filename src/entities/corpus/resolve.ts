// Which names of a corpus are one entity. The result depends on the set of names, never on their order.

import { createHash } from "node:crypto";
import type { EntityType } from "../../core/tags.js";
import { suffixesAgree } from "../company-suffixes.js";
import { countryNamed } from "../countries.js";
import { nameKey } from "../name-key.js";
import { Cluster, compareText, documentsOf, dominant, groupBy, usualType } from "./clusters.js";
import { type CorpusName, corpusKey, isSplitScope, spellingOf } from "./corpus-name.js";
import { clusterSpellings } from "./spellings.js";

/** An entity as a correction refers to it. With no type, it is every entity of that name. */
export interface NameReference {
  readonly name: string;
  readonly type?: EntityType;
  /** Only for one of several entities with the same name and type. */
  readonly scope?: string;
}

export interface CorpusFacts {
  /** The user's merges, oldest first. The first name of each is the entity's. */
  readonly merges: readonly (readonly NameReference[])[];
  /** For a key: in how many documents each person with a fuller name goes by it. */
  readonly bearers: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

export interface CorpusEntity<Name> {
  /** 52 bits, so that JavaScript and SQLite both hold it exactly. */
  readonly uid: number;
  readonly name: string;
  readonly type: EntityType;
  /** Why each of its names belongs to it; no reason for its own. */
  readonly members: readonly { readonly name: Name; readonly reason: string | null }[];
}

type ClusterOf<Name extends CorpusName> = (name: Name) => Cluster<Name>;

/**
 * Any part of a corpus resolves as it would in the whole, provided that with each name it holds all that share its
 * key, and all that are tied to it by a link or a merge.
 */
export function resolveNames<Name extends CorpusName>(
  given: readonly Name[],
  facts: CorpusFacts,
): CorpusEntity<Name>[] {
  const names = given.toSorted(
    (a, b) => compareText(a.name, b.name) || compareText(a.type, b.type) || compareText(a.scope, b.scope),
  );
  const clusters: Cluster<Name>[] = [];
  for (const group of groupBy(names, ({ key, scope }) => (isSplitScope(scope) ? `\n${scope}` : key)).values()) {
    const bearers = facts.bearers.get(group[0].key);
    if (isSplitScope(group[0].scope)) clusters.push(new Cluster(group));
    else for (const cluster of clusterSpellings(group, bearers)) clusters.push(cluster);
  }
  const first = new Map(clusters.flatMap((cluster) => cluster.names.map((name) => [name, cluster])));
  const clusterOf = (name: Name) => (first.get(name) as Cluster<Name>).root;
  const byKey = groupBy(names, ({ key }) => key);
  followLinks(names, byKey, clusterOf);
  for (const merge of facts.merges) applyMerge(merge, byKey, clusterOf);
  return [...new Set(clusters.map(({ root }) => root))].map(describe);
}

/** A bare "URA" joins the body that other documents say it stands for, if they agree on one. */
function followLinks<Name extends CorpusName>(names: Name[], byKey: Map<string, Name[]>, clusterOf: ClusterOf<Name>) {
  const claims = new Map<Cluster<Name>, Map<Cluster<Name>, number>>();
  const reasons = new Map<Cluster<Name>, string>();
  for (const owner of names) {
    if (isSplitScope(owner.scope)) continue;
    for (const link of owner.links.toSorted((a, b) => compareText(a.name + a.reason, b.name + b.reason))) {
      const key = corpusKey(link.name);
      if (key === owner.key) continue;
      const { stem, suffix, country } = spellingOf(link.name);
      const bare = (byKey.get(key) ?? []).filter(({ name, scope }) => {
        const spelling = spellingOf(name);
        return !isSplitScope(scope) && spelling.stem === stem && suffixesAgree(spelling.suffix, suffix);
      });
      for (const target of new Set(bare.map(clusterOf))) {
        if (country || !mayStandFor(target, clusterOf(owner), suffix !== "")) continue;
        const weights = claims.get(target) ?? new Map<Cluster<Name>, number>();
        claims.set(target, weights.set(clusterOf(owner), (weights.get(clusterOf(owner)) ?? 0) + link.documents));
        reasons.set(target, `${link.reason}, in another document`);
      }
    }
  }
  for (const [target, weights] of claims) {
    const twins = withCountryAndWithout([...weights.keys()]);
    if (twins) {
      const [plain, national] = twins;
      weights.set(plain, (weights.get(plain) as number) + (weights.get(national) as number)).delete(national);
      plain.absorb(national, "same acronym", "lesser");
    }
    dominant(weights)?.absorb(target, reasons.get(target) as string, "lesser");
  }
}

/** "Roads Agency" and "UK Roads Agency" are one if both are "RA", and no other country's is. */
function withCountryAndWithout<Name extends CorpusName>(
  claimants: Cluster<Name>[],
): [Cluster<Name>, Cluster<Name>] | undefined {
  const stems = claimants.map(({ names }) => spellingOf(names[0].name).stem);
  const pairs = stems.flatMap((plain, i) =>
    stems.flatMap((full, j) =>
      full.endsWith(` ${plain}`) && countryNamed(full.slice(0, -plain.length - 1))
        ? [[claimants[i], claimants[j]]]
        : [],
    ),
  );
  return pairs.length === 1 ? [pairs[0][0], pairs[0][1]] : undefined;
}

function mayStandFor<Name extends CorpusName>(
  short: Cluster<Name>,
  full: Cluster<Name>,
  suffixStated: boolean,
): boolean {
  const [shortType, fullType] = [usualType(short.names), usualType(full.names)];
  const slip = shortType === "MISC" || fullType === "MISC" || documentsOf(short.names) === 1;
  // "ABC Ltd" is not "American Broadcasting Inc", whatever "ABC" is.
  const [shortSuffixes, fullSuffixes] = [short, full].map(({ names }) =>
    names.map(({ name }) => spellingOf(name).suffix).filter(Boolean),
  );
  const otherFirm =
    fullSuffixes.length > 0 && shortSuffixes.some((a) => !fullSuffixes.some((b) => suffixesAgree(a, b)));
  return (shortType === fullType || slip) && (suffixStated || !otherFirm);
}

function applyMerge<Name extends CorpusName>(
  references: readonly NameReference[],
  byKey: Map<string, Name[]>,
  clusterOf: ClusterOf<Name>,
): void {
  const [kept, ...others] = references.flatMap(({ name, type, scope }) => {
    const named = (byKey.get(corpusKey(name)) ?? []).filter(
      (each) => nameKey(each.name) === nameKey(name) && (scope ? each.scope === scope : !isSplitScope(each.scope)),
    );
    const typed = named.filter((each) => each.type === type);
    return (typed.length > 0 ? typed : named).map(clusterOf);
  });
  if (!kept) return;
  for (const other of others) kept.absorb(other, "merged by the user", "lesser");
  kept.root.title = references[0].name;
}

function describe<Name extends CorpusName>(cluster: Cluster<Name>): CorpusEntity<Name> {
  const lead = leadName(cluster);
  const name = cluster.title ?? lead.name;
  const hash = createHash("sha1").update(`${nameKey(lead.name)}\n${lead.type}\n${lead.scope}`);
  const reasonFor = (member: Name): string | null => {
    if (member.name === name) return null;
    if (nameKey(member.name) === nameKey(name)) return "spelling";
    if (isSplitScope(member.scope)) return "split off with it by the user";
    const reason = cluster.reasons.get(member) ?? (cluster.title ? "merged by the user" : undefined);
    return reason ?? (spellingOf(member.name).country ? "name of the country" : "company suffix");
  };
  return {
    uid: Number.parseInt(hash.digest("hex").slice(0, 13), 16),
    name,
    type: usualType(cluster.names),
    members: cluster.names.map((member) => ({ name: member, reason: reasonFor(member) })),
  };
}

/** The fullest of the names that are in common use, as it is most often written, and not in capitals if it can be. */
function leadName<Name extends CorpusName>({ names, lesser }: Cluster<Name>): Name {
  if (names.length === 1) return names[0];
  const spellings = groupBy(
    names.filter((name) => !lesser.has(name)),
    ({ name }) => name,
  );
  const uses = [...spellings].map(([name, group]) => ({
    group,
    documents: documentsOf(group),
    length: fullness(name),
    // "ACME CORP" is a headline's way, and "acme corp" a careless one's. "BBC" is as it should be.
    odd: Number(name === name.toLowerCase() || (name === name.toUpperCase() && name.length > 5)),
  }));
  const most = Math.max(...uses.map(({ documents }) => documents));
  const [best] = uses
    .filter(({ documents }) => documents * 3 >= most)
    .sort((a, b) => a.odd - b.odd || b.length - a.length || b.documents - a.documents);
  return best.group.reduce((lead, name) => (name.documents > lead.documents ? name : lead));
}

/** A legal form makes a name fuller, but "Corporation" no more than "Corp". */
function fullness(name: string): number {
  const { stem, suffix, country } = spellingOf(name);
  return country ? Number(name === stem) : stem.length + Math.sign(suffix.length);
}
