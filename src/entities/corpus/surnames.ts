// Whom a document means by a surname that it never gives in full.

import { nameKey } from "../name-key.js";
import { type Cluster, dominant } from "./clusters.js";
import type { CorpusName } from "./corpus-name.js";
import { isSplitScope } from "./scopes.js";

/** How many documents must have called a person so. */
const KNOWN_DOCUMENTS = 3;
/** A name that mostly stands alone is someone's whole name, or a firm's. The full name must be this much commoner. */
const FULL_TO_BARE = 2;

type Counts<Key> = ReadonlyMap<Key, number>;

/** How the documents that give people's full names go on to call them. "Mr Pell" and plain "Pell" are counted apart. */
export class Surnames<Name extends CorpusName> {
  readonly #called = new Map<string, Map<Cluster<Name>, number>>();
  /** How many documents use a word as anyone's surname, with a title or without. */
  readonly #asSurname = new Map<string, number>();

  /** `bearers`: see `CorpusFacts`. */
  constructor(
    people: ReadonlyMap<Name, Cluster<Name>>,
    private readonly bearers: ReadonlyMap<string, Counts<string>>,
  ) {
    for (const [{ links, scope }, person] of people) {
      for (const { name, reason, documents } of links) {
        if (reason !== "surname" || isSplitScope(scope)) continue;
        const key = nameKey(name);
        const surname = key.slice(key.lastIndexOf(" ") + 1);
        this.#count(key, person, documents);
        // A document that has "Mr Pell" lists "Pell" too.
        if (key !== surname) this.#count(surname, person, -documents);
        else this.#asSurname.set(key, (this.#asSurname.get(key) ?? 0) + documents);
      }
    }
  }

  /** `namesakes`: how many documents have this name alone, as anything. */
  bearerOf({ name, key, links }: Name, namesakes: number): Cluster<Name> | undefined {
    const called = new Set(
      [...links.map((link) => nameKey(link.name)), nameKey(name)].filter((each) => each.includes(" ")),
    );
    if (called.size > 1) return undefined;
    const [titled] = called;
    const counts = this.#called.get(titled ?? key) ?? [];
    const weights = new Map<Cluster<Name> | undefined, number>([...counts].filter(([, documents]) => documents > 0));
    if (!titled) {
      // It may be a first name too, or a surname that two people in one document share.
      const asAnyName = [...(this.bearers.get(key)?.values() ?? [])].reduce((sum, documents) => sum + documents, 0);
      weights.set(undefined, Math.max(0, asAnyName - (this.#asSurname.get(key) ?? 0)));
    }
    const person = dominant(weights);
    const needed = Math.max(KNOWN_DOCUMENTS, titled ? 0 : namesakes * FULL_TO_BARE);
    return (weights.get(person) ?? 0) >= needed ? person : undefined;
  }

  #count(called: string, person: Cluster<Name>, documents: number): void {
    const counts = this.#called.get(called) ?? new Map<Cluster<Name>, number>();
    this.#called.set(called, counts.set(person, (counts.get(person) ?? 0) + documents));
  }
}
