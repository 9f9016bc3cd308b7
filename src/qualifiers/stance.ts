import type { TokenRange } from "../core/sentence.js";

/** The three separate facts about a statement. */
export interface Stance {
  readonly negated: boolean;
  readonly uncertain: boolean;
  /** Whose claim it is; failing that, the word that shows it to be somebody's ("allegedly"). */
  readonly source?: TokenRange;
  /** It stands under "I think" or the like. */
  readonly isOpinion?: boolean;
}

export const FACT: Stance = { negated: false, uncertain: false };

/** Two negations cancel, and the nearer source is the one that counts. */
export function within(inner: Stance, outer: Stance): Stance {
  return {
    negated: inner.negated !== outer.negated,
    uncertain: inner.uncertain || outer.uncertain,
    source: inner.source ?? outer.source,
    isOpinion: outer.isOpinion,
  };
}

export function tokenRange(token: number): TokenRange {
  return { first: token, end: token + 1 };
}
