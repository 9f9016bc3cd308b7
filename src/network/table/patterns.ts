// The patterns of a kind: words with `|` between alternatives, `*` for any words, and the names of its lists.

import type { Kind } from "../../core/kind.js";

export type Pattern = (text: string) => boolean;

/** One of the patterns must match the whole text, in any letter case. */
export function compilePattern(patterns: string | readonly string[], lists: Kind["words"] = {}): Pattern {
  const phrasesOf = (word: string) => (Object.hasOwn(lists, word) ? lists[word] : [word]);
  const stepOf = (step: string) =>
    step === "*" ? "(?:\\S+ )*" : `(?:${step.split("|").flatMap(phrasesOf).map(literal).join("|")})`;
  const sources = [patterns].flat().map((pattern) => (pattern.match(/\S+/g) ?? []).map(stepOf).join(""));
  const expression = new RegExp(`^(?:${sources.join("|")})$`, "i");
  return (text) => expression.test(text === "" ? "" : `${text} `);
}

/** An empty alternative, as in "former|", makes its step optional. */
function literal(phrase: string): string {
  return (phrase.match(/\S+/g) ?? []).map((word) => `${word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")} `).join("");
}
