// ReVerb's tab-separated output, and CoreNLP's imitation of it.
import type { Sentence } from "../../core/sentence.js";
import { wordSet } from "../../core/word-set.js";
import { lemmasOf, type Word } from "./normal-words.js";
import type { SentenceTriples, TokenTriple } from "./token-triples.js";
import { confidenceOf, tabbedLine } from "./wording.js";

/** Without these, a normalised relation would state what the sentence does not. */
const KEPT = wordSet("not never no longer neither nor hardly scarcely former formerly");
const MODIFIER = /^(?:DT|PDT|PRP\$|RB.?)$/;

/** For each sentence, its lines from the third column on. ReVerb counts sentences across documents. */
export function reverbRows(sentences: readonly SentenceTriples[]): string[][] {
  return sentences.map(({ sentence, triples }) =>
    triples.map((triple) =>
      tabbedLine([
        ...leadingColumns(triple),
        confidenceOf(triple.instance),
        ...[sentence.words, sentence.xpos, sentence.chunk].map((column) => column.join(" ")),
        triple.subject.text.toLowerCase(),
        normalRelation(sentence, triple),
        triple.object.text.toLowerCase(),
      ]),
    ),
  );
}

/** Completes the rows of one document after another, counting their sentences from 1. */
export function reverbNumberer(): (document: string, rows: readonly string[][]) => string {
  let count = 0;
  return (document, rows) =>
    rows
      .flatMap((lines) => {
        const opening = tabbedLine([document, ++count]).replace("\n", "\t");
        return lines.map((line) => opening + line);
      })
      .join("");
}

/** Columns 3 to 11: the three parts, then where each starts and ends. */
export function leadingColumns({ subject, relation, object }: TokenTriple): (string | number)[] {
  const parts = [subject, relation, object];
  const ranges = parts.flatMap(({ tokens, first, end }) => (tokens.length > 0 ? [first, end] : [-1, -1]));
  return [...parts.map(({ text }) => text), ...ranges];
}

/** Without inflection, auxiliaries, determiners, adjectives and adverbs. "Is close to" has no noun, and keeps "close". */
function normalRelation(sentence: Sentence, { relation }: TokenTriple): string {
  const { xpos, upos } = sentence;
  const words = lemmasOf(sentence, relation);
  const tags = words.map(({ token }) => (token === undefined ? "" : xpos[token]));
  const lastVerb = tags.findLastIndex((tag) => tag.startsWith("VB"));
  const lastNoun = tags.findLastIndex((tag) => tag.startsWith("NN"));
  const isKept = ({ lemma, token }: Word, i: number): boolean => {
    if (token === undefined || tags[i] === "MD" || KEPT.has(lemma.toLowerCase())) return true;
    if (upos[token] === "AUX") return i >= lastVerb;
    return tags[i].startsWith("JJ") ? i > lastNoun : !MODIFIER.test(tags[i]);
  };
  return words
    .filter(isKept)
    .map(({ lemma }) => lemma.toLowerCase())
    .join(" ");
}
