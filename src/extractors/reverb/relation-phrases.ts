// The syntactic constraint of Fader et al. (2011): V | V P | V W* P, the longest match, with neighbours merged.
import type { Sentence } from "../../core/sentence.js";
import { isInMention } from "../../language/grammar.js";
import { hasTense, isInDate } from "../../language/tree.js";
import type { Context } from "../extractor.js";
import { isAdverb, isNoun } from "../surface/chunks.js";

const WORD = /^(?:NN|JJ|RB|DT|PDT|PRP\$|HYPH)/;
/** More nouns than this are too specific for a relation. */
const MOST_NOUNS = 3;

/** Where a relation phrase starts, and each place where it may end, from the nearest. */
export interface RelationPhrase {
  readonly first: number;
  readonly ends: readonly number[];
}

/** A participle or an infinitive opens none, since it seldom has the nearest phrase as its subject. */
export function relationPhrases(context: Context<Sentence>): RelationPhrase[] {
  const { sentence } = context;
  const phrases: RelationPhrase[] = [];
  for (let token = 0; token < sentence.words.length; token++) {
    if (!(hasTense(sentence, token) || sentence.xpos[token] === "VB") || isInMention(context, token)) continue;
    let first = token;
    while (isAdverb(sentence, first - 1) && !isInMention(context, first - 1)) first--;
    if (sentence.xpos[first - 1] === "TO") continue;
    const ends = endsFrom(context, token);
    phrases.push({ first, ends });
    token = ends[ends.length - 1] - 1;
  }
  return phrases;
}

function endsFrom(context: Context<Sentence>, opening: number): number[] {
  const { sentence } = context;
  const { xpos, upos, chunk } = sentence;
  const isFree = (token: number): boolean => token < xpos.length && !isInMention(context, token);
  // After an auxiliary, the tagger may take a participle for a past tense.
  const continues = (token: number): boolean =>
    isFree(token) &&
    xpos[token].startsWith("VB") &&
    !chunk[token].endsWith("NP") &&
    (!hasTense(sentence, token) || (upos[token - 1] === "AUX" && upos[token] !== "AUX"));
  const ends: number[] = [];
  let end = opening;
  do {
    end++;
    while (isFree(end) && (xpos[end] === "RP" || (isAdverb(sentence, end) && !chunk[end].endsWith("NP")))) end++;
    if (continues(end)) continue;
    ends.push(end);
    const longer = afterPreposition(context, end);
    if (longer === undefined) break;
    end = longer;
    ends.push(end);
    while (xpos[end - 1] === "TO" && isAdverb(sentence, end)) end++;
  } while (continues(end));
  return ends;
}

/**
 * Matches W* P. The paper's lexical constraint asks whether a phrase took twenty pairs of arguments in 500 million
 * sentences. In its place, W* may hold no name or date, and only one short noun phrase.
 */
function afterPreposition(context: Context<Sentence>, from: number): number | undefined {
  const { sentence } = context;
  const { xpos, chunk } = sentence;
  let [end, nouns, nounPhrases] = [from, 0, 0];
  for (; WORD.test(xpos[end] ?? ""); end++) {
    if (xpos[end] !== "PRP$" && (isInMention(context, end) || isInDate(sentence, end))) return;
    if (isNoun(sentence, end)) nouns++;
    if (chunk[end] === "B-NP") nounPhrases++;
  }
  if (nouns > MOST_NOUNS || nounPhrases > 1 || !isPreposition(context, end)) return;
  while (isPreposition(context, end)) end++;
  return end;
}

/** "After" in "left after Lee came" opens a clause, and is none. */
function isPreposition(context: Context<Sentence>, token: number): boolean {
  const { xpos, upos, normal } = context.sentence;
  if (xpos[token] !== "IN" && xpos[token] !== "TO") return false;
  const opensClause = normal[token] === "that" || (upos[token] === "SCONJ" && xpos[token + 1] !== "VBG");
  return !opensClause && !isInMention(context, token);
}
