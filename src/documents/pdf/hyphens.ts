import { wordSet } from "../../core/word-set.js";

const BROKEN_WORD = /(\p{L}{1,40})([-\u2010\u00ad])$/u;
const FIRST_HALVES = wordSet("vice ex non self well anti half all cross high low long short full third");
const SECOND_HALVES = wordSet("based owned led backed run year old term founder owner chair chairman listed held");

/**
 * For a document's lines, a function that gives a line with what ties it to the next: a space, a hyphen that belongs
 * to the word, or nothing. How the document spells its words elsewhere decides.
 */
export function lineJoiner(lines: readonly string[]): (line: string, next: string) => string {
  const text = lines.join("\n").toLowerCase();
  const words = new Set(text.match(/(?:\p{L}|[-\u2010\u00ad]\n?){1,80}/gu));
  const broken = [...words].filter((word) => /\p{L}.\n\p{L}/u.test(word));
  // Word processors and browsers seldom hyphenate, or do so with a hyphen of their own.
  const keepsWordsWhole =
    broken.some((word) => /[\u2010\u00ad]\n/.test(word)) ||
    (lines.length > 100 + 30 * broken.length && !broken.some((word) => words.has(word.replace("-\n", ""))));

  return (line, next) => {
    const [, head, hyphen] = BROKEN_WORD.exec(line.slice(-41)) ?? [];
    if (!head) return /\d[-–]$|\S—$/.test(line.slice(-2)) ? line : `${line} `;
    const whole = line.slice(0, -1);
    const tail = /^\p{L}*/u.exec(next)?.[0] ?? "";
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    if (hyphen === "\u00ad" || (second && words.has(first + second))) return whole;
    if (second === "and" || second === "or") return `${whole}- `;
    const inCapitals = head === head.toUpperCase() && tail.length > 1 && tail === tail.toUpperCase();
    const isCompound =
      (keepsWordsWhole && hyphen === "-") ||
      words.has(`${first}-${second}`) ||
      (!/^\p{Ll}/u.test(tail) && !inCapitals) ||
      [first, second].every((half) => half.length > 3 && words.has(half)) ||
      FIRST_HALVES.has(first) ||
      SECOND_HALVES.has(second);
    return isCompound ? `${whole}-` : whole;
  };
}
