// How often `context` holds both passages of a question that needs two documents, beside full-text search:
// node --import tsx bench/context.ts DATA_FOLDER [--network FILE] [--tuning] [--mistakes]
// A network file that is named is kept, and used again if it exists. --tuning leaves out the held-out half.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { note, printTable } from "../src/cli/output.js";
import { Budget } from "../src/network/context/budget.js";
import { FUNCTION_WORDS, wordsOf } from "../src/network/context/question.js";
import { countWords } from "../src/network/context/text.js";
import { openNetwork, type Passage } from "../src/network/index.js";
import { corpusFiles, HALVES, type Question, readLabels } from "./answers.js";
import { relatum, run, scratchFile } from "./process.js";

const BUDGET = 600;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { network: { type: "string" }, tuning: { type: "boolean" }, mistakes: { type: "boolean" } },
});
const file = values.network ?? scratchFile("db");
if (!existsSync(file)) run(relatum("build", ...corpusFiles(positionals[0] ?? "."), "-o", file));
const network = openNetwork(file);

/** BM25 over the same sentences, with the same stemmer and stop words. */
function search(question: string): readonly Passage[] {
  const words = new Set(wordsOf(question).flatMap(({ text }) => (FUNCTION_WORDS.has(text) ? [] : [text])));
  return network.search([...words].join(" "), { any: true, limit: 100 }).sentences;
}

function withoutHeadings(ranked: readonly Passage[]): Passage[] {
  let left = BUDGET;
  return [...new Map(ranked.map((passage) => [passage.sentence.text, passage])).values()].filter(({ sentence }) => {
    const fits = countWords(sentence.text) <= left;
    if (fits) left -= countWords(sentence.text);
    return fits;
  });
}

/** Reuters repeats stories, so the same sentence of another document will do. */
function holds(found: readonly Passage[], { document, at }: Question["passages"][number]): boolean {
  const { text } = network.document(document);
  return found.some(({ document: from, sentence }) =>
    from === document ? sentence.start <= at && at < sentence.end : text.startsWith(sentence.text, at),
  );
}

const questions = (await readLabels<Question>("questions")).filter(({ half }) => !values.tuning || half === "tuning");
const results = questions.map(({ question, passages, ...labels }) => {
  const ranked = search(question);
  const budget = new Budget(BUDGET);
  const withHeadings = ranked.filter((passage) => budget.takePassage(passage));
  const context = network.context(question, { budget: BUDGET });
  const held = [context.passages, withHeadings, withoutHeadings(ranked)].map((found) =>
    passages.map((passage) => holds(found, passage)),
  );
  if (values.mistakes && labels.half === "tuning" && held[0].includes(false))
    note(`${held[0]}\t${question}\t${context.entities.map(({ name }) => name).join("; ")}`);
  return { ...labels, hits: held.map((both) => !both.includes(false)) };
});
network.close();

const rows = HALVES.flatMap((half) =>
  ["bridge", "both named", "all"].flatMap((type) => {
    const own = results.filter((result) => result.half === half && [result.type, "all"].includes(type));
    const [ours, fair, bare] = [0, 1, 2].map((system) => own.filter(({ hits }) => hits[system]).length);
    return own.length > 0 ? [[half, type, own.length, ours, fair, ours / fair, bare, ours / bare]] : [];
  }),
);
await printTable(["half", "type", "questions", "context", "search", "ratio", "search, no headings", "ratio"], rows);
