import { wordSet } from "../core/word-set.js";
import { isNumbering } from "./name-key.js";
import { areNicknames } from "./nicknames.js";

const GENERATIONS = wordSet("jr jnr junior sr snr senior");

/** A name's words without "Jr" or "III", and that word. */
export function splitGeneration(words: readonly string[]): [readonly string[], string] {
  const last = words[words.length - 1];
  if (words.length > 1 && GENERATIONS.has(last)) return [words.slice(0, -1), last[0]];
  return words.length > 1 && isNumbering(last) ? [words.slice(0, -1), last] : [words, ""];
}

/**
 * Why a name of two words or more may be a shorter way to write `fuller`, if it may. Both are `nameWords` without
 * titles.
 */
export function shorterPersonName(name: readonly string[], fuller: readonly string[]): string | undefined {
  const [short, generation] = splitGeneration(name);
  const [long, longGeneration] = splitGeneration(fuller);
  // "Paul Roy" beside "Paul Roy Jr" is as likely the father.
  if (generation !== longGeneration && (generation !== "" || short.join() === long.join())) return undefined;
  if (short.length > long.length || !long.includes(short[short.length - 1])) return undefined;

  let reason = "shorter name";
  let at = 0;
  for (const [i, word] of short.entries()) {
    const from = at;
    while (at < long.length && !sameGivenName(word, long[at], i < short.length - 1)) at++;
    // An initial keeps its place: "George W. Bush" is not "George H. W. Bush".
    if (at === long.length || (at > from && (word.length === 1 || (long[at].length === 1 && word !== long[at]))))
      return undefined;
    if (word !== long[at]) reason = word.length === 1 || long[at].length === 1 ? "initials" : "nickname";
    at++;
  }
  return reason;
}

function sameGivenName(a: string, b: string, loosely: boolean): boolean {
  return a === b || (loosely && (a === b[0] || b === a[0] || areNicknames(a, b)));
}
