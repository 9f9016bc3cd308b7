import type { Sentence, TokenRange, Tree } from "../core/sentence.js";
import type { Deprel } from "../core/tags.js";

// Sentences are short, so these scan and keep no index.

/** Dependents of `token`, left to right; with labels, only those that have one of them. */
export function dependents({ head, deprel }: Tree, token: number, ...labels: Deprel[]): number[] {
  const found: number[] = [];
  for (let i = 0; i < head.length; i++) {
    if (head[i] === token && (labels.length === 0 || labels.includes(deprel[i]))) found.push(i);
  }
  return found;
}

/** The first dependent of `token` with this label. */
export function dependent({ head, deprel }: Tree, token: number, label: Deprel): number | undefined {
  for (let i = 0; i < head.length; i++) if (head[i] === token && deprel[i] === label) return i;
  return undefined;
}

/** Whether `token` is `ancestor` or lies under it. */
export function isUnder({ head }: Tree, token: number, ancestor: number): boolean {
  let at = token;
  while (at !== -1 && at !== ancestor) at = head[at];
  return at === ancestor;
}

/** From the first to the last token under `token`. */
export function subtree(tree: Tree, token: number): TokenRange {
  let first = 0;
  let last = tree.head.length - 1;
  while (!isUnder(tree, first, token)) first++;
  while (!isUnder(tree, last, token)) last--;
  return { first, end: last + 1 };
}

/** The token of a range that is nearest to the root. */
export function headOf({ head, deprel }: Tree, { first, end }: TokenRange): number {
  let best = end - 1;
  let least = Number.POSITIVE_INFINITY;
  for (let i = end - 1; i >= first; i--) {
    let depth = deprel[i] === "punct" ? head.length : 0;
    for (let at = head[i]; at !== -1; at = head[at]) depth++;
    if (depth < least) [best, least] = [i, depth];
  }
  return best;
}

export function isCommonNoun({ xpos }: Sentence, token: number): boolean {
  return xpos[token] === "NN" || xpos[token] === "NNS";
}

export function isVerb({ xpos }: Sentence, token: number): boolean {
  return xpos[token].startsWith("VB");
}

export function covers({ first, end }: TokenRange, token: number): boolean {
  return first <= token && token < end;
}

export function isInDate({ dates }: Sentence, token: number): boolean {
  return dates.some((date) => covers(date, token));
}

export function overlap(a: TokenRange, b: TokenRange): boolean {
  return a.first < b.end && b.first < a.end;
}

/** A verb with a tense, or a modal. */
export function hasTense({ xpos }: Sentence, token: number): boolean {
  const tag = xpos[token];
  return tag === "VBD" || tag === "VBZ" || tag === "VBP" || tag === "MD";
}
