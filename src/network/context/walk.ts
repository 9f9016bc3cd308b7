// Ranks sentences by the chains that they are part of. A chain starts at a sentence that matches the question, and goes
// on to one that matches the rest of it: through an entity that the first one names, or on its own.

import type { Database } from "../database.js";
import { ENTITY_COLUMNS, type EntityRow } from "../read/entities.js";
import { type Question, rarity, type Term } from "./question.js";
import { hasRowIn, type Place, placesNaming, placesOf } from "./sentence-sets.js";

const env = (name: string, value: number) => Number(process.env[name] ?? value);
/** How many sentences are scored with their documents, start a chain, and end one for each way on. */
const CANDIDATES = env("CANDIDATES", 100);
const STARTS = env("STARTS", 8);
const ENDS = env("ENDS", 8);
/** A word counts this much when it is elsewhere in the sentence's document. */
const IN_DOCUMENT = env("IN_DOCUMENT", 0.5);
/** What a step through an entity adds to a chain, as a share of the entity's rarity. */
const STEP = env("STEP", 0.7);
/** A chain that scores this much less than another is e times less likely. */
const SPREAD = env("SPREAD", 2);
/** An entity that is named more often leads anywhere. */
const MOST_MENTIONS = env("MOST_MENTIONS", 1000);

/** A sentence, with how far it covers each term, from 0 to 1. */
interface Match extends Place {
  readonly cover: readonly number[];
}

/** The sentences that a chain may go on to, and what taking that way adds to its score. */
interface Way {
  readonly matches: readonly Match[];
  readonly bonus: number;
}

/** How likely each sentence is to be needed, by its row. The scale is arbitrary. */
export function walk(db: Database, question: Question): Map<number, number> {
  const { terms } = question;
  const nothing = terms.map(() => 0);
  const matchesOf = (places: readonly Place[]) => places.map((place) => ({ ...place, cover: coverOf(place, terms) }));
  const bestAfter = (covered: readonly number[]) => matchesOf(placesOf(db, bestRows(terms, covered)));
  const ways = new Map<number, Way>();
  const wayThrough = (entity: EntityRow): Way => {
    let way = ways.get(entity.row);
    if (!way) {
      const matches = matchesOf(placesNaming(db, entity));
      way = { matches, bonus: STEP * rarity(db, matches.length) };
      ways.set(entity.row, way);
    }
    return way;
  };

  const direct = ranked(bestAfter(nothing), terms, nothing);
  const chains = direct.map(({ match, gain }) => ({ rows: [match.row], score: gain }));
  const alone = { matches: direct.map(({ match }) => match), bonus: 0 };
  for (const { match: start, gain: score } of direct.slice(0, STARTS)) {
    const through = entitiesOfDocument(db, start.row)
      .filter((entity) => !question.entities.some(({ row }) => row === entity.row))
      .map(wayThrough)
      .filter(({ matches }) => matches.some(({ row }) => row === start.row));
    for (const { matches, bonus } of [...through, alone]) {
      const elsewhere = matches.filter(({ first }) => first !== start.first);
      for (const { match, gain } of ranked(elsewhere, terms, start.cover).slice(0, ENDS))
        chains.push({ rows: [start.row, match.row], score: score + gain + bonus });
    }
  }

  const best = chains.reduce((most, { score }) => Math.max(most, score), 0);
  const likelihoods = new Map<number, number>();
  for (const { rows, score } of chains)
    for (const row of rows) likelihoods.set(row, (likelihoods.get(row) ?? 0) + Math.exp((score - best) / SPREAD));
  return likelihoods;
}

function coverOf({ row, first, end }: Place, terms: readonly Term[]): number[] {
  return terms.map(({ sentences }) => {
    if (!hasRowIn(sentences, first, end)) return 0;
    return hasRowIn(sentences, row, row + 1) ? 1 : IN_DOCUMENT;
  });
}

/** By what each adds to that which is covered already, the most first. */
function ranked(matches: readonly Match[], terms: readonly Term[], covered: readonly number[]) {
  return matches
    .map((match) => ({
      match,
      gain: terms.reduce((sum, { weight }, i) => sum + weight * Math.max(0, match.cover[i] - covered[i]), 0),
    }))
    .sort((a, b) => b.gain - a.gain);
}

/** The sentences whose own words add the most. */
function bestRows(terms: readonly Term[], covered: readonly number[]): number[] {
  const gains = new Map<number, number>();
  terms.forEach(({ weight, sentences }, i) => {
    for (const row of sentences) gains.set(row, (gains.get(row) ?? 0) + weight * (1 - covered[i]));
  });
  return [...gains]
    .sort((a, b) => b[1] - a[1])
    .slice(0, CANDIDATES)
    .map(([row]) => row);
}

/** Those that other documents may have more on. */
function entitiesOfDocument(db: Database, sentence: number): EntityRow[] {
  return db.all(
    `SELECT ${ENTITY_COLUMNS} FROM entities n WHERE n.mentions BETWEEN 2 AND ${MOST_MENTIONS} AND n.id IN
       (SELECT entity FROM sentences s JOIN mentions m USING (document) JOIN names ON names.id = m.name WHERE s.id = ?)`,
    sentence,
  );
}
