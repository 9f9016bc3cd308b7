import { wordSet } from "../core/word-set.js";
import { splitCompanySuffix } from "./company-suffixes.js";
import { nameKey } from "./name-key.js";

const SMALL_WORDS = wordSet("of the and for on in at to de des du del la le et y fur und der");
/** These mean one thing only, and keep their letters in a longer acronym: "US Navy" is "USN". */
const FAMOUS = new Map(
  Object.entries({ us: "united states", uk: "united kingdom", un: "united nations", eu: "european union" }),
);

/** Whether a name is written as an acronym: "URA", "U.N.", "DfES". */
export function looksLikeAcronym(name: string): boolean {
  return /^(?:[Tt]he )?\p{Lu}[\p{L}.&-]{0,10}\p{Lu}\.?$/u.test(name);
}

/** The acronyms that a name's initials make, as keys: with and without its small words and its legal form. */
export function acronymsOf(key: string): string[] {
  const found = new Set<string>();
  for (const words of [key.split(" "), splitCompanySuffix(key).stem.split(" ")]) {
    const main = words.filter((word) => !SMALL_WORDS.has(word));
    if (main.length < 2 || words.some((word) => /\d/.test(word))) continue;
    const withOf = words.filter((word) => word === "of" || !SMALL_WORDS.has(word));
    for (const kept of [words, main, withOf])
      found.add(kept.map((word) => (FAMOUS.has(word) ? word : word[0])).join(""));
  }
  // The EC Commission is not the EC.
  return [...found].filter((acronym) => (FAMOUS.get(acronym) ?? key) === key && !key.startsWith(`${acronym} `));
}

/** The key under which `acronymsOf` would list an acronym: "S&P" gives "sp". */
export function acronymKey(acronym: string): string {
  return nameKey(acronym.replaceAll("&", "")).replaceAll(" ", "");
}

/**
 * The looser test for an abbreviation that the text sets beside a name: its letters occur in the name in order,
 * from the name's first. "Pemex" abbreviates "Petroleos Mexicanos".
 */
export function abbreviates(short: string, name: string): boolean {
  const letters = acronymKey(short.replace(/(?<=\p{Lu}{2})s$/u, ""));
  const key = nameKey(name);
  if (letters.length < 2 || letters.length >= key.length - 1 || letters[0] !== key[0]) return false;
  let at = 0;
  for (const letter of letters) {
    at = key.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}
