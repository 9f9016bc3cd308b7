// The patterns of a kind: words with `|` between alternatives, `*` for any words, and the names of its lists.

import type { Kind } from "../../core/kind.js";

export type Pattern = (text: string) => boolean;

/** It must match the whole text, in any letter case. */
export function compilePattern(pattern: string, lists: Kind["words"] = {}): Pattern {
  const phrasesOf = (word: string) => (Object.hasOwn(lists, word) ? lists[word] : [word]);
  const steps = pattern.match(/\S+/g) ?? [];
  const source = steps.map((step) =>
    step === "*" ? "(?:\\S+ )*" : `(?:${step.split("|").flatMap(phrasesOf).map(literal).join("|")})`,
  );
  const expression = new RegExp(`^${source.join("")}$`, "i");
  return (text) => expression.test(text === "" ? "" : `${text} `);
}

/** An empty alternative, as in "former|", makes its step optional. */
function literal(phrase: string): string {
  return (phrase.match(/\S+/g) ?? []).map((word) => `${word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")} `).join("");
}
