import type { TokenRange } from "../core/sentence.js";
import { SPAN_TYPES, type SpanType } from "../core/tags.js";
import { MAX_SENTENCE_TOKENS } from "./split-sentences.js";

export interface TypedSpan extends TokenRange {
  readonly type: SpanType;
}

// The tagger's classes: outside any span, then these four for each type.
const [BEGIN, INSIDE, LAST, ONLY] = [1, 2, 3, 4];
export const SPAN_CLASSES = 1 + 4 * SPAN_TYPES.length;

const openScore = new Float64Array(SPAN_TYPES.length);
const openedAt = new Int32Array(SPAN_TYPES.length);
const closingType = new Int8Array(MAX_SENTENCE_TOKENS);
const closingFirst = new Int32Array(MAX_SENTENCE_TOKENS);

/** The best-scoring spans of the sentence whose scores begin at token `offset` (Viterbi). */
export function decodeSpans(scores: Float32Array, offset: number, length: number): TypedSpan[] {
  openScore.fill(Number.NEGATIVE_INFINITY);
  let closed = 0;
  for (let token = 0; token < length; token++) {
    const row = (offset + token) * SPAN_CLASSES;
    let best = closed + scores[row];
    closingType[token] = -1;
    for (let type = 0; type < SPAN_TYPES.length; type++) {
      const at = row + 4 * type;
      const alone = closed + scores[at + ONLY];
      const ended = openScore[type] + scores[at + LAST];
      if (alone > best || ended > best) {
        best = Math.max(alone, ended);
        closingType[token] = type;
        closingFirst[token] = alone >= ended ? token : openedAt[type];
      }
      const begun = closed + scores[at + BEGIN];
      openScore[type] += scores[at + INSIDE];
      if (begun > openScore[type]) {
        openScore[type] = begun;
        openedAt[type] = token;
      }
    }
    closed = best;
  }

  const spans: TypedSpan[] = [];
  for (let token = length - 1; token >= 0; token--) {
    if (closingType[token] === -1) continue;
    spans.push({ first: closingFirst[token], end: token + 1, type: SPAN_TYPES[closingType[token]] });
    token = closingFirst[token];
  }
  return spans.reverse();
}
