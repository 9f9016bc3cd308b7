// The facts and passages that bear on a question, within a budget of words.

import { RelatumError } from "../../core/errors.js";
import { type Instance, STATUSES } from "../../core/instance.js";
import { compareText } from "../../entities/corpus/index.js";
import { readCorrections } from "../corrections.js";
import { type Database, LIST } from "../database.js";
import { flatEdges } from "../flat-edges.js";
import { PASSAGE_COLUMNS, type Passage, type PassageColumns, passageOf } from "../read/edges.js";
import { type Entity, withoutRow } from "../read/entities.js";
import { checkNumber } from "../read/filter.js";
import { networkInstances } from "../read/streams.js";
import { loadDocuments } from "../stored-documents.js";
import { readQuestion, wordsOf } from "./question.js";
import { type ContextFact, type ContextPassage, contextText, countWords, factLine, headingOf } from "./text.js";
import { walk } from "./walk.js";

export interface ContextOptions {
  /** The most words that `text` may have, headings included; 600 by default. */
  readonly budget?: number;
}

export interface Context {
  /** Those that the question names. */
  readonly entities: readonly Entity[];
  /** The best first. Each is stated by one of the passages. */
  readonly facts: readonly ContextFact[];
  /** The best first. */
  readonly passages: readonly ContextPassage[];
  /** The passages and facts under their documents' headings, ready for a prompt. */
  readonly text: string;
  /** How many words `text` has. */
  readonly words: number;
}

const DEFAULT_BUDGET = 600;
/** Passages leave this share of the budget to facts. */
const FOR_FACTS = Number(process.env.FOR_FACTS ?? 0.1);
const MOST_QUESTION_WORDS = 200;

export function findContext(db: Database, text: string, { budget = DEFAULT_BUDGET }: ContextOptions): Context {
  checkNumber("budget", budget);
  checkQuestion(text);
  const question = readQuestion(db, text);
  const chosen = choose(rankPassages(db, walk(db, question)), budget * (1 - FOR_FACTS)).map((candidate) => ({
    passage: candidate.passage,
    instances: instancesIn(db, candidate),
  }));
  const passages = chosen.map(({ passage, instances }) => withStatus(passage, instances));

  const asked = new Set(question.entities.map(({ id }) => id));
  const endsAsked = ({ subjectId, objectId }: ContextFact) => Number(asked.has(subjectId) || asked.has(objectId));
  const stated = chosen.flatMap(({ passage, instances }) => instances.flatMap((one) => factsOf(one, passage)));
  const facts = new Map<string, ContextFact>();
  let words = countWords(contextText(passages, []));
  for (const fact of stated.sort((a, b) => endsAsked(b) - endsAsked(a))) {
    const line = factLine(fact);
    if (facts.has(line) || words + countWords(line) > budget) continue;
    facts.set(line, fact);
    words += countWords(line);
  }
  return {
    entities: question.entities.map(withoutRow),
    facts: [...facts.values()],
    passages,
    text: contextText(passages, [...facts.values()]),
    words,
  };
}

function checkQuestion(question: string): void {
  const { length } = wordsOf(question);
  if (length > 0 && length <= MOST_QUESTION_WORDS) return;
  throw new RelatumError("bad-option", `The question has ${length} words.`, {
    remedy: `Ask one of 1 to ${MOST_QUESTION_WORDS} words.`,
  });
}

interface Candidate {
  readonly row: number;
  readonly documentRow: number;
  readonly passage: Passage;
}

/** By likelihood for each word that they cost. */
function rankPassages(db: Database, likelihoods: ReadonlyMap<number, number>): Candidate[] {
  return db
    .all<PassageColumns & { row: number; documentRow: number }>(
      `SELECT s.id AS row, d.id AS documentRow, ${PASSAGE_COLUMNS.text} FROM sentences s JOIN documents d ON d.id = s.document
       WHERE s.id IN ${LIST}`,
      JSON.stringify([...likelihoods.keys()]),
    )
    .map((columns) => ({
      row: columns.row,
      documentRow: columns.documentRow,
      passage: passageOf(columns),
      worth: (likelihoods.get(columns.row) as number) / countWords(columns.text),
    }))
    .sort((a, b) => b.worth - a.worth || compareText(a.passage.document, b.passage.document) || a.row - b.row);
}

/** The first that fit, each with its document's heading. A sentence that several documents have comes once. */
export function choose<Item extends { readonly passage: Passage }>(ranked: readonly Item[], budget: number): Item[] {
  const documents = new Set<string>();
  const sentences = new Set<string>();
  let left = budget;
  return ranked.filter(({ passage }) => {
    const { document, sentence } = passage;
    const words = countWords(sentence.text) + (documents.has(document) ? 0 : countWords(headingOf(passage)));
    if (words > left || sentences.has(sentence.text)) return false;
    left -= words;
    documents.add(document);
    sentences.add(sentence.text);
    return true;
  });
}

/** But for those that the user rejected. */
function instancesIn(db: Database, { documentRow, passage }: Candidate): Instance[] {
  const [document] = loadDocuments(db, [documentRow]);
  const rejected = db.column<number>(
    "SELECT instance - ?1 FROM rejected WHERE instance BETWEEN ?1 AND ?1 + ?2",
    document.firstInstance,
    document.instanceCount,
  );
  return networkInstances(db, document, readCorrections(db, "split")).filter(
    ({ sentence }, position) => sentence.start === passage.sentence.start && !rejected.includes(position),
  );
}

function withStatus(passage: Passage, instances: readonly Instance[]): ContextPassage {
  const status = STATUSES.findLast((each) => instances.some((instance) => instance.status === each));
  const source = instances.find((instance) => instance.source)?.source;
  return { ...passage, ...(status && { status }), ...(source && { source }) };
}

function factsOf(instance: Instance, passage: Passage): ContextFact[] {
  const { id, status, source } = instance;
  return flatEdges(instance)
    .filter(({ subject, object }) => subject.entityId && object.entityId)
    .map(({ subject, label, object }) => ({
      subject: subject.entity as string,
      label,
      object: object.entity as string,
      subjectId: subject.entityId as string,
      objectId: object.entityId as string,
      status,
      ...(source && { source }),
      instance: id,
      ...passage,
    }));
}
