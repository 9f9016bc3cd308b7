// Ranks sentences by the chains that they are part of. A chain starts at a sentence that matches the question, and goes
// on to another that matches the rest of it: through an entity of the first, or on its own.

import type { Database } from "../database.js";
import type { EntityRow } from "../read/entities.js";
import { linkedEntities } from "./bridges.js";
import type { Question, Term } from "./question.js";
import { hasRowIn, type Place, placesNaming, placesOf } from "./sentence-sets.js";

/** About so many sentences are scored by their own words, and the best `CANDIDATES` of them by their documents' too. */
const POOL = 3000;
const CANDIDATES = 60;
/** How many sentences start a chain, and how many end one for each way on. */
const STARTS = 8;
const ENDS = 8;
/** A word counts this much when it is elsewhere in the sentence's document. */
const IN_DOCUMENT = 0.5;
/** What a step through an entity adds to a chain: a share of its rarity, and more if an edge leads to it. */
const STEP = 0.7;
const ALONG_EDGE = 1;
/** A chain that scores this much less than another is e times less likely. */
const SPREAD = 2;
/** What the best match gains on its own, where the best chain has 1. Most questions need no chain. */
const UNCHAINED = 1;

/** A sentence, with how far it covers each term, from 0 to 1. */
interface Match {
  readonly row: number;
  readonly cover: readonly number[];
}

/** How likely each sentence is to be needed, by its row. The scale is arbitrary. */
export function walk(db: Database, { entities, terms, rarity }: Question): Map<number, number> {
  const withCover = (place: Place): Match & Place => ({ ...place, cover: coverOf(place, terms) });
  const pool = poolOf(terms).map((row) => withCover({ row, first: row, end: row + 1 }));
  const bestAfter = (covered: readonly number[]) =>
    placesOf(
      db,
      best(pool, terms, covered, CANDIDATES).map(({ match }) => match.row),
    ).map(withCover);
  const naming = new Map<number, (Match & Place)[]>();
  const through = (entity: EntityRow, extra: number) => {
    const matches = naming.get(entity.row) ?? placesNaming(db, entity).map(withCover);
    naming.set(entity.row, matches);
    return { matches, bonus: STEP * rarity(matches.length) + extra };
  };

  const scores = new Map<number, number>();
  const credit = (row: number, score: number) => scores.set(row, Math.max(score, scores.get(row) ?? 0));
  const direct = best(bestAfter([]), terms, [], CANDIDATES);
  for (const { match, gain } of direct) credit(match.row, gain);
  for (const { match: start, gain: score } of direct.slice(0, STARTS)) {
    const ways = [{ matches: bestAfter(start.cover), bonus: 0 }];
    const bridges = linkedEntities(db, start.row).filter(
      ({ entity }) => !entities.some(({ row }) => row === entity.row),
    );
    for (const { entity, onEdge } of bridges) ways.push(through(entity, onEdge ? ALONG_EDGE : 0));
    for (const { matches, bonus } of ways) {
      const others = matches.filter(({ row }) => row !== start.row);
      for (const { match, gain } of best(others, terms, start.cover, ENDS))
        for (const { row } of [start, match]) credit(row, score + gain + bonus);
    }
  }
  const highest = Math.max(...scores.values());
  const likelihoods = new Map(Array.from(scores, ([row, score]) => [row, Math.exp((score - highest) / SPREAD)]));
  direct.forEach(({ match: { row } }, rank) => {
    likelihoods.set(row, (likelihoods.get(row) as number) + UNCHAINED / (rank + 1));
  });
  return likelihoods;
}

/** The sentences of the rarest terms. One that has only common words would not win. */
function poolOf(terms: readonly Term[]): number[] {
  const pool = new Set<number>();
  for (const { sentences } of terms.toSorted((a, b) => b.weight - a.weight)) {
    if (pool.size >= CANDIDATES && pool.size + sentences.length > POOL) break;
    for (const row of sentences) pool.add(row);
  }
  return [...pool];
}

function coverOf({ row, first, end }: Place, terms: readonly Term[]): number[] {
  return terms.map(({ sentences }) => {
    if (!hasRowIn(sentences, first, end)) return 0;
    return hasRowIn(sentences, row, row + 1) ? 1 : IN_DOCUMENT;
  });
}

/** Those that add the most to what is covered already. */
function best<Item extends Match>(
  matches: readonly Item[],
  terms: readonly Term[],
  covered: readonly number[],
  most: number,
) {
  return matches
    .map((match) => ({
      match,
      gain: terms.reduce((sum, { weight }, i) => sum + weight * Math.max(0, match.cover[i] - (covered[i] ?? 0)), 0),
    }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, most);
}
