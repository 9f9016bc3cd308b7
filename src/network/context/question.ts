// Reads a question with the network's own names and index, and no model: its entities, and the weight of its words.

import { wordSet } from "../../core/word-set.js";
import { type Database, LIST } from "../database.js";
import { keysOf } from "../derive/entities.js";
import { type EntityRow, entitiesNamed } from "../read/entities.js";
import { MOST_SENTENCES, placesNaming, type SentenceRows, sentencesWith, union } from "./sentence-sets.js";

export interface Term {
  readonly weight: number;
  /** Those that hold the word or, for a word of a name, any alias of its entity. */
  readonly sentences: SentenceRows;
}

export interface Question {
  readonly entities: readonly EntityRow[];
  readonly terms: readonly Term[];
  /** How much it tells that a sentence is one of so many: BM25's inverse document frequency. */
  readonly rarity: (count: number) => number;
}

export const FUNCTION_WORDS = wordSet(`a an the this that these those it its he him his she her they them their we our
  you your i me my who whom whose which what when where why how many much do does did done be is am are was were been
  being has have had having will would shall should can could may might must and or but nor if than then so as also of
  in on at to for from by with about into over after before between during both each either any some other there not no
  s tell please`);

const LONGEST_NAME = 8;
/** Words in lower case are a name only if they are one in this share of their uses, which "bank" and "oil" are not. */
const LEAST_USE_AS_NAME = 0.2;

interface Word {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

interface Name {
  readonly first: number;
  readonly end: number;
  readonly entity: EntityRow;
}

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu), ({ 0: word, index }) => ({
    text: word.toLowerCase(),
    start: index,
    end: index + word.length,
  }));
}

export function readQuestion(db: Database, question: string): Question {
  const words = wordsOf(question);
  const names = namesIn(db, question, words);
  const byWord = new Map<string, SentenceRows>();
  for (const { text } of words) if (!FUNCTION_WORDS.has(text)) byWord.set(text, sentencesWith(db, [text]));
  for (const { first, end, entity } of names) {
    const naming = placesNaming(db, entity).map(({ row }) => row);
    const own = words.slice(first, end).map(({ text }) => text);
    const telling = own.filter((word) => !FUNCTION_WORDS.has(word));
    for (const word of telling.length > 0 ? telling : own) byWord.set(word, union(byWord.get(word) ?? [], naming));
  }
  const all = db.value<number>("SELECT total(sentence_count) FROM documents");
  const rarity = (count: number) => Math.log(1 + (all - count + 0.5) / (count + 0.5));
  const terms = [...byWord.values()]
    .filter(({ length }) => length > 0 && length < MOST_SENTENCES)
    .map((sentences) => ({ sentences, weight: rarity(sentences.length) }));
  return { entities: [...new Map(names.map(({ entity }) => [entity.row, entity])).values()], terms, rarity };
}

/** The longest names win. They come in the order of the question. */
function namesIn(db: Database, question: string, words: readonly Word[]): Name[] {
  const spans = [];
  for (let length = LONGEST_NAME; length > 0; length--) {
    for (let first = 0, end = length; end <= words.length; first++, end++) {
      const text = question.slice(words[first].start, words[end - 1].end);
      spans.push({ first, end, text, key: keysOf([text])[0] });
    }
  }
  const keys = JSON.stringify(spans.map(({ key }) => key));
  const known = new Set(
    db.column(
      `SELECT key FROM names WHERE key IN ${LIST} UNION SELECT key FROM aliases WHERE key IN ${LIST}`,
      keys,
      keys,
    ),
  );
  const names: Name[] = [];
  for (const { first, end, text, key } of spans) {
    if (!known.has(key) || names.some((name) => name.first < end && first < name.end)) continue;
    const [entity] = entitiesNamed(db, text);
    if (entity && isMeantAsName(db, question, text, entity)) names.push({ first, end, entity });
  }
  return names.sort((a, b) => a.first - b.first);
}

function isMeantAsName(db: Database, question: string, text: string, entity: EntityRow): boolean {
  const isShouted = !/\p{Ll}/u.test(question);
  // "US" and "WHO" are names, "us" and "Who" are not.
  if (wordsOf(text).every((word) => FUNCTION_WORDS.has(word.text))) return !isShouted && /^[^\p{Ll}]{2,}$/u.test(text);
  if (!isShouted && /^\p{Lu}/u.test(text) && !question.startsWith(text)) return true;
  return entity.mentions >= LEAST_USE_AS_NAME * sentencesWith(db, [text]).length;
}
