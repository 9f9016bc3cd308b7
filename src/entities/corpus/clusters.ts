import { ENTITY_TYPES, type EntityType } from "../../core/tags.js";
import { append } from "../lists.js";
import type { CorpusName } from "./corpus-name.js";
import { isBareSurname, isTeam, mayBeTeam } from "./scopes.js";

/** One reading of a name wins when it has this share of the documents. */
const DOMINANT_SHARE = 0.85;
const UNCLEAR_PER_TEAM = 3;

/** Names that are, so far, taken for one entity. */
export class Cluster<Name extends CorpusName> {
  names: Name[];
  /** Why each name that came in later belongs here. */
  readonly reasons = new Map<Name, string>();
  /** Names that cannot be the entity's own, such as its acronym. */
  readonly lesser = new Set<Name>();
  /** The name that the user chose. */
  title?: string;
  #parent?: Cluster<Name>;

  constructor(names: Name[]) {
    this.names = names;
  }

  /** The cluster that this one has become part of, or itself. */
  get root(): Cluster<Name> {
    let root: Cluster<Name> = this;
    while (root.#parent) root = root.#parent;
    return root;
  }

  /** Takes in another cluster. Unless the two are `equal`, the entity keeps one of this cluster's names. */
  absorb(other: Cluster<Name>, reason: string, standing: "equal" | "lesser"): void {
    const [kept, taken] = [this.root, other.root];
    if (kept === taken) return;
    if (standing === "equal")
      for (const name of kept.names) if (!kept.reasons.has(name)) kept.reasons.set(name, reason);
    for (const name of taken.names) {
      kept.names.push(name);
      kept.reasons.set(name, standing === "equal" ? (taken.reasons.get(name) ?? reason) : reason);
      if (standing === "lesser" || taken.lesser.has(name)) kept.lesser.add(name);
    }
    taken.#parent = kept;
  }
}

export type ClusterOf<Name extends CorpusName> = (name: Name) => Cluster<Name>;

export function documentsOf(names: readonly CorpusName[]): number {
  return names.reduce((sum, { documents }) => sum + documents, 0);
}

/** Whether some of these uses of a name are a team's. A ground is sometimes put for its team, but seldom: "the Anfield boss". */
export function hasTeam(names: readonly CorpusName[]): boolean {
  return documentsOf(names.filter(isTeam)) * UNCLEAR_PER_TEAM > documentsOf(names.filter(mayBeTeam));
}

/** The type that most documents gave. MISC is what the recogniser says when unsure, so it loses a tie. */
export function usualType(names: readonly CorpusName[]): EntityType {
  if (names.length === 1) return names[0].type;
  const voters = hasTeam(names) ? names.filter((name) => !isBareSurname(name) && !mayBeTeam(name)) : names;
  const votes = ENTITY_TYPES.map((type) => documentsOf(voters.filter((name) => name.type === type)));
  return ENTITY_TYPES[votes.indexOf(Math.max(...votes))];
}

/** The only candidate, or one that far outweighs all the others together. */
export function dominant<Candidate>(weights: ReadonlyMap<Candidate, number>): Candidate | undefined {
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  return [...weights].find(([, weight]) => weight >= total * DOMINANT_SHARE)?.[0];
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** By code unit, so that no locale changes the result. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
