import type { Sentence } from "../core/sentence.js";

/** A quotation that is still open after this many sentences has lost its closing mark. */
const LONGEST_QUOTATION = 6;

/** For each sentence, which tokens lie between double quotation marks; undefined where none does. */
export function quotedTokens(sentences: readonly Sentence[]): (boolean[] | undefined)[] {
  let openedAt = Number.NEGATIVE_INFINITY;
  return sentences.map(({ normal, start, end, xpos }, at) => {
    let inside = at - openedAt <= LONGEST_QUOTATION;
    if (!inside && !normal.includes('"')) return undefined;
    return normal.map((word, i) => {
      if (word !== '"') return inside;
      const [touchesLast, touchesNext] = [end[i - 1] === start[i], end[i] === start[i + 1]];
      inside = touchesLast === touchesNext ? xpos[i] === "``" : touchesNext;
      openedAt = inside ? at : Number.NEGATIVE_INFINITY;
      return true;
    });
  });
}
