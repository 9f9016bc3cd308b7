// Which names of a corpus are one entity. The result depends on the set of names, never on their order.

import { createHash } from "node:crypto";
import type { EntityType } from "../../core/tags.js";
import { INFORMAL_NAME, informalGroups } from "../informal-names.js";
import { nameKey } from "../name-key.js";
import { Cluster, type ClusterOf, compareText, documentsOf, groupBy, usualType } from "./clusters.js";
import { type CorpusName, corpusKey, informalKeys, spellingOf } from "./corpus-name.js";
import { followLinks } from "./links.js";
import { isBareSurname, isSplitScope, mayBeTeam } from "./scopes.js";
import { clusterSpellings } from "./spellings.js";
import { Surnames } from "./surnames.js";

/** An entity as a correction refers to it. With no type, it is every entity of that name. */
export interface NameReference {
  readonly name: string;
  readonly type?: EntityType;
  /** Keeps other entities of the same name and type out. */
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

/**
 * Any part of a corpus resolves as it would in the whole, provided that with each name it holds all that share its
 * key, and all that are tied to it by a link, a merge or `informalKeys`.
 */
export function resolveNames<Name extends CorpusName>(
  given: readonly Name[],
  facts: CorpusFacts,
): CorpusEntity<Name>[] {
  const names = given.toSorted(
    (a, b) => compareText(a.name, b.name) || compareText(a.type, b.type) || compareText(a.scope, b.scope),
  );
  const first = clusterNames(names, facts);
  const clusterOf = (name: Name) => (first.get(name) as Cluster<Name>).root;
  const byKey = groupBy(names, ({ key }) => key);
  followLinks(names, byKey, clusterOf);
  joinInformalNames(names, clusterOf);
  for (const merge of facts.merges) applyMerge(merge, byKey, clusterOf);
  return [...new Set(names.map(clusterOf))].map(describe);
}

/** Every name's first cluster. A bare surname goes straight to the person whom it usually means, if there is one. */
function clusterNames<Name extends CorpusName>(names: readonly Name[], facts: CorpusFacts): Map<Name, Cluster<Name>> {
  const first = new Map<Name, Cluster<Name>>();
  const add = (clusters: Cluster<Name>[]) => {
    for (const cluster of clusters) for (const name of cluster.names) first.set(name, cluster);
  };
  const withSurnames: Name[][] = [];
  for (const group of groupBy(names, ({ key, scope }) => (isSplitScope(scope) ? `\n${scope}` : key)).values()) {
    if (isSplitScope(group[0].scope)) add([new Cluster(group)]);
    else if (group.some(isBareSurname)) withSurnames.push(group);
    else add(clusterSpellings(group, facts.bearers.get(group[0].key)));
  }
  const surnames = new Surnames(first, facts.bearers);
  const merged = new Set(facts.merges.flat().map(({ name }) => nameKey(name)));
  for (const group of withSurnames) {
    const namesakes = documentsOf(group);
    const rest = group.filter((name) => {
      const person = isBareSurname(name) && !merged.has(nameKey(name.name)) && surnames.bearerOf(name, namesakes);
      if (!person) return true;
      add([new Cluster([name])]);
      person.absorb(first.get(name) as Cluster<Name>, "surname, in other documents", "lesser");
      return false;
    });
    add(clusterSpellings(rest, facts.bearers.get(group[0].key)));
  }
  return first;
}

function joinInformalNames<Name extends CorpusName>(names: readonly Name[], clusterOf: ClusterOf<Name>): void {
  const listed = names.filter(({ key, scope }) => !isSplitScope(scope) && informalKeys(key).length > 0);
  const types = new Map([...new Set(listed.map(clusterOf))].map((cluster) => [cluster, usualType(cluster.names)]));
  const byKey = groupBy(listed, ({ name }) => nameKey(name));
  for (const [full, ...others] of informalGroups(byKey, (name) => types.get(clusterOf(name)) as EntityType)) {
    for (const other of others) clusterOf(full).absorb(clusterOf(other), INFORMAL_NAME, "equal");
  }
}

function applyMerge<Name extends CorpusName>(
  references: readonly NameReference[],
  byKey: Map<string, Name[]>,
  clusterOf: ClusterOf<Name>,
): void {
  const [kept, ...others] = references.flatMap(({ name, type, scope }) => {
    const named = (byKey.get(corpusKey(name)) ?? []).filter(
      (each) =>
        nameKey(each.name) === nameKey(name) &&
        (scope === undefined ? !isSplitScope(each.scope) : each.scope === scope),
    );
    // What may be either a city or its club must not draw the one into a merge of the other.
    const clear = named.some((each) => !mayBeTeam(each)) ? named.filter((each) => !mayBeTeam(each)) : named;
    const typed = clear.filter((each) => each.type === type);
    return (typed.length > 0 ? typed : clear).map(clusterOf);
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
  const clear = best.group.filter((name) => !mayBeTeam(name));
  return (clear.length > 0 ? clear : best.group).reduce((lead, name) =>
    name.documents > lead.documents ? name : lead,
  );
}

/** A legal form makes a name fuller, but "Corporation" no more than "Corp". */
function fullness(name: string): number {
  const { stem, suffix, country } = spellingOf(name);
  return country ? Number(name === stem) : stem.length + Math.sign(suffix.length);
}
