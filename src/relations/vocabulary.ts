// The terms of a corpus, each kept once, with the counts that weigh them.

import { type Term, termKey } from "./terms.js";

/** All forms of a term. */
export interface TermType {
  readonly key: string;
  readonly forms: KnownTerm[];
  // The rest is filled in by `countTerms`.
  /** Its place in the order of keys. */
  id: number;
  /** Its most frequent form. */
  text: string;
  /** How many pairs have it. */
  pairs: number;
  /** Its weight in the contexts of each domain, and of all. */
  readonly frequencies: number[];
  total: number;
}

export interface KnownTerm extends Term {
  readonly type: TermType;
  uses: number;
}

/** Lets all contexts share one object for each term. */
export class Vocabulary {
  readonly #byKey = new Map<string, TermType>();
  readonly #byText = new Map<string, TermType>();

  intern({ text, weight }: Term): KnownTerm {
    const type = this.#byText.get(text) ?? this.#learn(text);
    const known = type.forms.find((form) => form.weight === weight && form.text === text);
    return known ?? type.forms[type.forms.push({ text, weight, type, uses: 0 }) - 1];
  }

  #learn(text: string): TermType {
    const key = termKey(text);
    const type = this.#byKey.get(key) ?? { key, forms: [], id: 0, text, pairs: 0, frequencies: [], total: 0 };
    this.#byKey.set(key, type);
    this.#byText.set(text, type);
    return type;
  }
}

interface PairTerms {
  readonly domain: number;
  readonly readings: readonly { readonly terms: readonly KnownTerm[] }[];
}

/** The types that these pairs use, by `id`. */
export function countTerms(pairs: readonly PairTerms[]): TermType[] {
  const lastPair = new Map<TermType, PairTerms>();
  for (const pair of pairs) {
    for (const { terms } of pair.readings) {
      for (const term of terms) {
        const { type, weight } = term;
        if (lastPair.get(type) !== pair) type.pairs++;
        lastPair.set(type, pair);
        type.frequencies[pair.domain] = (type.frequencies[pair.domain] ?? 0) + weight;
        type.total += weight;
        term.uses++;
      }
    }
  }
  const types = [...lastPair.keys()].sort((a, b) => (a.key < b.key ? -1 : 1));
  types.forEach((type, id) => {
    type.id = id;
    type.text = type.forms.sort((a, b) => b.uses * b.weight - a.uses * a.weight || (a.text < b.text ? -1 : 1))[0].text;
  });
  return types;
}
