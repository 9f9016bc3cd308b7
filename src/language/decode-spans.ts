import type { TokenRange } from "../core/sentence.js";
import type { SpanType } from "../core/tags.js";
import { MAX_SENTENCE_TOKENS } from "./split-sentences.js";

export interface TypedSpan<Type = SpanType> extends TokenRange {
  readonly type: Type;
}

// A token's classes: outside any span, then these four for each type.
const [BEGIN, INSIDE, LAST, ONLY] = [1, 2, 3, 4];

const closingType = new Int8Array(MAX_SENTENCE_TOKENS);
const closingFirst = new Int32Array(MAX_SENTENCE_TOKENS);

/** Finds the best-scoring spans of the sentence whose scores begin at token `offset` (Viterbi). */
export function spanDecoder<Type>(
  types: readonly Type[],
): (scores: Float32Array, offset: number, length: number) => TypedSpan<Type>[] {
  const classes = 1 + 4 * types.length;
  const openScore = new Float64Array(types.length);
  const openedAt = new Int32Array(types.length);

  return (scores, offset, length) => {
    openScore.fill(Number.NEGATIVE_INFINITY);
    let closed = 0;
    for (let token = 0; token < length; token++) {
      const row = (offset + token) * classes;
      let best = closed + scores[row];
      closingType[token] = -1;
      for (let type = 0; type < types.length; type++) {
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

    const spans: TypedSpan<Type>[] = [];
    for (let token = length - 1; token >= 0; token--) {
      if (closingType[token] === -1) continue;
      spans.push({ first: closingFirst[token], end: token + 1, type: types[closingType[token]] });
      token = closingFirst[token];
    }
    return spans.reverse();
  };
}
