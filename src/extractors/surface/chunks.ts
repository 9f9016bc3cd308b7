import type { Mention } from "../../core/mention.js";
import type { Sentence, TokenRange } from "../../core/sentence.js";
import { isInDate } from "../../language/tree.js";
import type { Context } from "../extractor.js";

export interface Chunk extends TokenRange {
  /** "NP", "VP", "PP" and so on; "O" for a token outside any phrase. */
  readonly type: string;
}

/** The tagger's base phrases, which cover the sentence. A mention is never split, nor a possessor from what it has. */
export function chunksOf(sentence: Sentence, mentions: readonly TokenRange[]): Chunk[] {
  const { chunk, xpos } = sentence;
  const chunks: { first: number; end: number; type: string }[] = [];
  let next = 0;
  for (let token = 0; token < chunk.length; token++) {
    while (mentions[next]?.end <= token) next++;
    const isInMention = mentions[next]?.first <= token;
    const type = isInMention || xpos[token] === "POS" ? "NP" : chunk[token].slice(2) || "O";
    const last = chunks.at(-1);
    // "bought Brio Tuesday"
    const opensDate = mentions[next - 1]?.end === token && isInDate(sentence, token);
    const isJoined = mentions[next]?.first < token || xpos[token] === "POS" || xpos[token - 1] === "POS";
    if (last?.type === type && (isJoined || (chunk[token][0] === "I" && !opensDate))) last.end++;
    else chunks.push({ first: token, end: token + 1, type });
  }
  return chunks;
}

/** The mention that a base noun phrase is about: "chairman Ann Lee" is Ann Lee, but "Lee's firm" is not. */
export function mentionEnding({ sentence, mentions }: Context<Sentence>, { end }: TokenRange): Mention | undefined {
  // "his" and the "British" of "British and Irish roots" only modify.
  const modifies =
    sentence.xpos[end - 1] === "PRP$" || (sentence.xpos[end - 1] === "JJ" && sentence.xpos[end] === "CC");
  return modifies ? undefined : mentions.find((mention) => mention.end === end);
}

export function tokensOf({ first, end }: TokenRange): number[] {
  return Array.from({ length: end - first }, (_, i) => first + i);
}

export function isNoun({ xpos }: Sentence, token: number): boolean {
  return xpos[token]?.startsWith("NN") ?? false;
}

export function isAdverb({ xpos, normal }: Sentence, token: number): boolean {
  return (xpos[token]?.startsWith("RB") ?? false) || (normal[token] === "no" && normal[token + 1] === "longer");
}

export function isRelative({ xpos }: Sentence, token: number): boolean {
  return xpos[token] === "WP" || xpos[token] === "WDT" || xpos[token] === "WP$";
}
