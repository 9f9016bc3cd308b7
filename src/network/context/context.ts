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
import { Budget } from "./budget.js";
import { readQuestion, wordsOf } from "./question.js";
import { type ContextFact, type ContextPassage, contextText, countWords } from "./text.js";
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
/** About what a heading costs. */
const HEADING_WORDS = 10;
const MOST_QUESTION_WORDS = 200;

export function findContext(db: Database, text: string, { budget = DEFAULT_BUDGET }: ContextOptions): Context {
  checkNumber("budget", budget);
  checkQuestion(text);
  const question = readQuestion(db, text);
  const asked = new Set(question.entities.map(({ id }) => id));
  const isAsked = ({ subjectId, objectId }: ContextFact) => Number(asked.has(subjectId) || asked.has(objectId));
  const words = new Budget(budget);
  const passages: ContextPassage[] = [];
  const facts: ContextFact[] = [];
  const waiting: ContextFact[] = [];
  const takeFacts = () => facts.push(...waiting.splice(0).filter((fact) => words.takeFact(fact)));
  for (const candidate of rankPassages(db, walk(db, question))) {
    const { passage } = candidate;
    if (!words.takePassage(passage)) continue;
    const instances = instancesIn(db, candidate);
    passages.push(withStatus(passage, instances));
    waiting.push(...instances.flatMap((one) => factsOf(one, passage)).sort((a, b) => isAsked(b) - isAsked(a)));
    // Both ends of the best chain come before any fact.
    if (passages.length > 1) takeFacts();
  }
  takeFacts();
  const entities = question.entities.map(withoutRow);
  return { entities, facts, passages, text: contextText(passages, facts), words: words.used };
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
      worth: (likelihoods.get(columns.row) as number) / (countWords(columns.text) + HEADING_WORDS),
    }))
    .sort((a, b) => b.worth - a.worth || compareText(a.passage.document, b.passage.document) || a.row - b.row);
}

/** But for those that the user rejected. */
function instancesIn(db: Database, { row, documentRow }: Candidate): Instance[] {
  const [document] = loadDocuments(db, [documentRow]);
  const positions = db.column<number>(
    "SELECT id - ?1 FROM instances WHERE id >= ?1 AND id < ?1 + ?2 AND sentence = ?3 AND id NOT IN rejected ORDER BY id",
    document.firstInstance,
    document.instanceCount,
    row,
  );
  return positions.length > 0 ? networkInstances(db, document, readCorrections(db, "split"), positions) : [];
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
