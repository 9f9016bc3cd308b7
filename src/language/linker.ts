import type { TokenRange } from "../core/sentence.js";
import { LINK_ROLES } from "./link-roles.js";
import type { Network } from "./runtime.js";
import { type EncodedSentence, stateWidth } from "./tagger.js";

const REACH = 20;
const MOST_BETWEEN = 3;
const BATCH_EDGES = 768;

/** Which of a parsed sentence's candidate arguments to score under which of its words. */
export interface LinkQuery<S = EncodedSentence> {
  readonly sentence: S;
  /** In sentence order. */
  readonly candidates: readonly TokenRange[];
  readonly words: readonly number[];
}

export type LinkerNetwork = Network<{ scores: Float32Array }>;

/** For each query: the chance of each of `LINK_ROLES`, by word, then candidate, then role. */
export async function scoreLinks(network: LinkerNetwork, queries: readonly LinkQuery[]): Promise<Float32Array[]> {
  const results: Float32Array[] = [];
  while (results.length < queries.length) {
    const batch: LinkQuery[] = [];
    let edges = 0;
    for (let next = results.length; next < queries.length && edges < BATCH_EDGES; next++) {
      batch.push(queries[next]);
      edges += edgeCount(queries[next]);
    }
    const chances = edges === 0 ? new Float32Array() : softmaxRows(await scoreBatch(network, batch, edges));
    let at = 0;
    for (const query of batch) {
      const size = edgeCount(query) * LINK_ROLES.length;
      results.push(chances.subarray(at, at + size));
      at += size;
    }
  }
  return results;
}

function edgeCount({ candidates, words }: LinkQuery): number {
  return candidates.length * words.length;
}

async function scoreBatch(network: LinkerNetwork, batch: LinkQuery[], edges: number): Promise<Float32Array> {
  const width = stateWidth(batch[0].sentence);
  const candidateCount = batch.reduce((sum, query) => sum + query.candidates.length, 0);
  const wordCount = batch.reduce((sum, query) => sum + query.words.length, 0);
  const candidateStates = new Uint8Array(candidateCount * 2 * width);
  const wordStates = new Uint8Array(wordCount * width);
  const [candidate, word, distance, between] = Array.from({ length: 4 }, () => new Int32Array(edges));

  let [edge, wordRow, candidateRow] = [0, 0, 0];
  for (const { sentence, candidates, words } of batch) {
    const copy = (token: number, to: Uint8Array, row: number): void =>
      to.set(sentence.states.subarray(token * width, (token + 1) * width), row * width);
    let before = 0;
    for (const token of words) {
      copy(token, wordStates, wordRow);
      while (before < candidates.length && candidates[before].first < token) before++;
      for (let index = 0; index < candidates.length; index++, edge++) {
        const { first, end } = candidates[index];
        candidate[edge] = candidateRow + index;
        word[edge] = wordRow;
        distance[edge] = REACH + (token < first ? Math.max(token - first, -REACH) : Math.min(token - end + 1, REACH));
        between[edge] = Math.min(token < first ? index - before : before - index - 1, MOST_BETWEEN);
      }
      wordRow++;
    }
    for (const { first, end } of candidates) {
      copy(first, candidateStates, 2 * candidateRow);
      copy(end - 1, candidateStates, 2 * candidateRow++ + 1);
    }
  }

  const { scores } = await network({
    candidates: [candidateStates, candidateCount, 2 * width],
    words: [wordStates, wordCount, width],
    candidate: [candidate, edges],
    word: [word, edges],
    distance: [distance, edges],
    between: [between, edges],
  });
  return scores;
}

function softmaxRows(scores: Float32Array): Float32Array {
  const width = LINK_ROLES.length;
  for (let row = 0; row < scores.length; row += width) {
    let total = 1;
    for (let i = row + 1; i < row + width; i++) {
      // Most candidates have no role under most words, and those need no exponential.
      const lead = Math.min(scores[i] - scores[row], 50);
      scores[i] = lead < -8 ? 0 : Math.exp(lead);
      total += scores[i];
    }
    scores[row] = 1;
    for (let i = row; i < row + width; i++) scores[i] /= total;
  }
  return scores;
}
