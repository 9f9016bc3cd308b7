// SONEX (thesis ch. 3): pairs of entities that are spoken of in the same way are one relation.

import { RelatumError } from "../core/errors.js";
import type { ContextCorpus, FoundRelation, Pair } from "../core/relation.js";
import { agglomerate, MOST_AGGLOMERATED } from "../learning/agglomerate.js";
import { buckshot, withOverlap } from "../learning/buckshot.js";
import type { SparseRows } from "../learning/sparse-rows.js";
import { bestTerms } from "./labels.js";
import { collectPairs, type EntityPair } from "./pairs.js";
import type { Settings } from "./settings.js";
import type { WordVectors } from "./similar-words.js";
import type { TermType } from "./vocabulary.js";
import { weighPairs } from "./weights.js";

/** The largest relation first. The result depends on the set of documents, and not on their order. */
export function findRelations(corpus: ContextCorpus, settings: Settings, wordVectors: WordVectors): FoundRelation[] {
  const weighted = weighPairs(collectPairs(corpus, settings), settings, wordVectors);
  const { pairs, vectors } = weighted;
  const minPairs = settings.minPairs ?? usualMinPairs(pairs.length);
  const clusters = cluster(vectors, settings).filter((rows) => rows.length >= minPairs);
  return (settings.overlap === undefined ? clusters : withOverlap(vectors, clusters, settings.overlap))
    .sort((a, b) => b.length - a.length)
    .map((rows) => {
      const terms = bestTerms(weighted, rows, settings.labels);
      const members = rows.map((row) => oriented(pairs[row], terms[0]));
      const domain = usualDomain(members, corpus);
      return { label: terms[0].text, domain, terms: terms.map(({ text }) => text), pairs: members };
    });
}

/** In a large corpus the smallest clusters are mostly misreadings. In a small one they are all there is. */
function usualMinPairs(pairs: number): number {
  return Math.min(Math.ceil(pairs / 1000), 10);
}

function cluster(vectors: SparseRows, settings: Settings): number[][] {
  const rows = [...vectors.norms.keys()];
  if (settings.sample === "none") {
    if (rows.length <= MOST_AGGLOMERATED) return agglomerate(vectors, rows, settings);
    throw new RelatumError("bad-option", `${rows.length} pairs are too many to cluster without a sample.`, {
      remedy: `Add --sample norm, or raise --min-support until at most ${MOST_AGGLOMERATED} are left.`,
    });
  }
  // The pairs come shuffled, so the first of them are a random sample.
  if (settings.sample === "norm") rows.sort((a, b) => vectors.norms[b] - vectors.norms[a]);
  const usualSize = Math.min(Math.max(1500, Math.ceil(4 * Math.sqrt(rows.length))), MOST_AGGLOMERATED);
  return buckshot(vectors, rows, { ...settings, sampleSize: settings.sampleSize ?? usualSize });
}

/** The subject first, going by the contexts that hold the label if there are any. */
function oriented({ one, other, support, readings }: EntityPair, label: TermType): Pair<number> {
  const telling = readings.filter(({ terms }) => terms.some((term) => term.type === label));
  const vote = (telling.length > 0 ? telling : readings).reduce((sum, { direction }) => sum + direction, 0);
  return vote < 0 ? { first: other, second: one, support } : { first: one, second: other, support };
}

function usualDomain(pairs: readonly Pair<number>[], { entities }: ContextCorpus): string {
  const counts = new Map<string, number>();
  for (const { first, second } of pairs) {
    const domain = `${entities.get(first)?.type}-${entities.get(second)?.type}`;
    counts.set(domain, (counts.get(domain) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}
