// Some names mean one thing in each sport or country: "the World Cup", "the Finance Ministry". A document's setting
// says which, so that a corpus can keep them apart.

import { isContinent } from "./countries.js";

const COMPETITION =
  /^(?:world cup|(?:world|european) championships?|european cup|grand slams?|premiership|premier league|super league|national league)$/;
const NATIONAL_BODY =
  /^(?:treasury|parliament|senate|cabinet|army|navy|air force|national assembly|central bank|reserve bank|(?:supreme|high|constitutional) court|\w+ ministry|ministry of \w+)$/;
const PARTS_OF_BRITAIN = /^(?:England|Scotland|Wales|Northern Ireland)$/;

/** Whether several sports have a competition of this name, given as a `nameKey`. */
export function isCompetition(key: string): boolean {
  return COMPETITION.test(key);
}

/** Whether many countries have a body of this name, given as a `nameKey`. */
export function isNationalBody(key: string): boolean {
  return NATIONAL_BODY.test(key);
}

/** The country that a document names far more often than any other, if there is one. */
export function mainCountry(
  names: readonly { country?: string; occurrences: readonly unknown[] }[],
): string | undefined {
  const counts = new Map<string, number>();
  for (const { country, occurrences } of names) {
    if (!country || isContinent(country)) continue;
    const state = PARTS_OF_BRITAIN.test(country) ? "United Kingdom" : country;
    counts.set(state, (counts.get(state) ?? 0) + occurrences.length);
  }
  return clearLeader(counts);
}

/** What has at least two, and twice the count of the next. */
export function clearLeader(counts: ReadonlyMap<string, number>): string | undefined {
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && first[1] >= 2 * (second?.[1] ?? 1) ? first[0] : undefined;
}
