// Gathers every context of each pair of entities, from the whole corpus (§3.1.2).

import type { ContextCorpus, ContextEntity, DocumentContexts, Statement } from "../core/relation.js";
import { visitContexts } from "../language/outlines/contexts.js";
import { readOutlines } from "../language/outlines/outline.js";
import { isFiltered } from "../language/outlines/patterns.js";
import { domainOf } from "./domains.js";
import type { Feature, Settings } from "./settings.js";
import { type Reading, readContext, readPredicate } from "./terms.js";
import { type KnownTerm, Vocabulary } from "./vocabulary.js";

/** Nothing in it depends on the order of the documents, but for the entities' rows and the order of `readings`. */
export interface EntityPair {
  /** The entity with the lower id. */
  readonly one: number;
  readonly other: number;
  readonly domain: number;
  readonly support: number;
  /** One for each context that has terms; its `direction` is from `one` to `other`. */
  readonly readings: readonly Reading<KnownTerm>[];
}

/** More than the rows of any file, and small enough that two rows fit one number. */
const ROWS = 2 ** 26;

/** The pairs that have terms and enough support, shuffled by a hash of their entities' ids. */
export function collectPairs(corpus: ContextCorpus, settings: Settings): EntityPair[] {
  const collector = new Collector(corpus, settings);
  for (const document of corpus.documents) if (hasInDegree(document, settings)) collector.add(document);
  return collector.pairs();
}

function hasInDegree({ inDegree }: DocumentContexts, { minInDegree, maxInDegree }: Settings): boolean {
  if (inDegree === undefined) return minInDegree === undefined && maxInDegree === undefined;
  return inDegree >= (minInDegree ?? 0) && inDegree <= (maxInDegree ?? inDegree);
}

/** Ids are hashes already, so a little mixing is enough. */
function shuffled(one: number, other: number): number {
  return Math.imul(Math.imul(one, 0x9e3779b1) ^ other, 0x85ebca6b) >> 1;
}

class Collector {
  readonly #features: ReadonlySet<Feature>;
  readonly #needsWords: boolean;
  /** Each distinct reading, and after it the same one turned round. The first two have no terms. */
  readonly #readings: Reading<KnownTerm>[] = [];
  readonly #known = new Map<string | number, number>();
  readonly #vocabulary = new Vocabulary();
  /** Three numbers for each: a sentence's hash, a reading, and where its pair's previous one is, or -1. */
  readonly #occurrences: number[] = [];
  /** Where each pair's latest occurrence is. */
  readonly #latest = new Map<number, number>();
  #sentences = 0;

  constructor(
    private readonly corpus: ContextCorpus,
    private readonly settings: Settings,
  ) {
    this.#features = new Set(settings.features);
    this.#needsWords = (["unigrams", "bigrams", "pos"] as const).some((feature) => this.#features.has(feature));
    this.#readings.push({ terms: [], direction: 0 }, { terms: [], direction: 0 });
  }

  add({ outlines, entities, statements, rejected }: DocumentContexts): void {
    const stated = new Map<number, Statement[]>();
    if (this.#features.has("predicates")) {
      for (const each of statements) stated.set(each[0], [...(stated.get(each[0]) ?? []), each]);
    }
    for (const { index, hash, outline } of readOutlines(outlines)) {
      // As a small integer it is stored without a box.
      const sentence = this.settings.keepDuplicates ? this.#sentences++ : hash >> 1;
      const edges = stated.get(index) ?? [];
      for (const [, subject, object, wording] of edges) this.#note(subject, object, sentence, this.#ofEdge(wording));
      // Its words would bring back what the user took out.
      if (rejected?.includes(index)) continue;
      visitContexts(outline, this.settings, (firstPlace, secondPlace, surroundings) => {
        const [first, second] = [entities[firstPlace], entities[secondPlace]];
        if (first === null || second === null || first === second) return;
        // Where the sentence has an edge for the pair, that says it better than a pattern does.
        const hasEdge = edges.some(([, a, b]) => (a === first && b === second) || (a === second && b === first));
        const mayMatch = !hasEdge && !isFiltered(surroundings);
        this.#note(first, second, sentence, this.#ofContext(surroundings.between, mayMatch));
      });
    }
  }

  #ofEdge(id: number): number {
    const { relation = "", negated, mutual = false } = this.corpus.wordings.get(id) ?? {};
    return negated ? 0 : this.#number(id, () => readPredicate(relation, mutual));
  }

  #ofContext(between: string, mayMatch: boolean): number {
    if (!mayMatch && !this.#needsWords) return 0;
    return this.#number(mayMatch ? between : ` ${between}`, () => readContext(between, mayMatch, this.#features));
  }

  #number(key: string | number, read: () => Reading): number {
    let number = this.#known.get(key);
    if (number === undefined) {
      const { terms: found, direction } = read();
      const terms = found.map((term) => this.#vocabulary.intern(term));
      number = terms.length === 0 ? 0 : this.#readings.push({ terms, direction }, { terms, direction: -direction }) - 2;
      this.#known.set(key, number);
    }
    return number;
  }

  #entity(row: number) {
    return this.corpus.entities.get(row) as ContextEntity;
  }

  #note(first: number, second: number, sentence: number, reading: number): void {
    const isTurned = this.#entity(first).uid > this.#entity(second).uid;
    const key = isTurned ? second * ROWS + first : first * ROWS + second;
    const end = this.#occurrences.push(sentence, reading + Number(isTurned), this.#latest.get(key) ?? -1);
    this.#latest.set(key, end - 3);
  }

  pairs(): EntityPair[] {
    const pairs: (EntityPair & { order: number })[] = [];
    for (const [key, latest] of this.#latest) {
      const { support, readings } = this.#distinct(latest);
      if (readings.length === 0 || support < this.settings.minSupport) continue;
      const [one, other] = [Math.floor(key / ROWS), key % ROWS];
      const [a, b] = [this.#entity(one), this.#entity(other)];
      const domain = domainOf(a, b);
      pairs.push({ one, other, domain, support, readings, order: shuffled(a.uid, b.uid) });
    }
    const uid = (row: number) => this.#entity(row).uid;
    return pairs.sort((a, b) => a.order - b.order || uid(a.one) - uid(b.one) || uid(a.other) - uid(b.other));
  }

  /** Copies of a sentence may have been read differently, so each of their readings counts once, whichever came first. */
  #distinct(latest: number): Pick<EntityPair, "support" | "readings"> {
    const occurrences = this.#occurrences;
    const places: number[] = [];
    for (let at = latest; at >= 0; at = occurrences[at + 2]) places.push(at);
    const order = (a: number, b: number) => occurrences[a] - occurrences[b] || occurrences[a + 1] - occurrences[b + 1];
    let support = 0;
    const distinct = places.sort(order).filter((at, i) => {
      if (i === 0 || occurrences[at] !== occurrences[places[i - 1]]) support++;
      return occurrences[at + 1] > 1 && (i === 0 || order(at, places[i - 1]) !== 0);
    });
    return { support, readings: distinct.map((at) => this.#readings[occurrences[at + 1]]) };
  }
}
