// BenchIE (Gashteovski et al., ACL 2022): each fact lists its acceptable wordings, and a triple must equal one.

import type { Line } from "../../pipeline/labelled/lines.js";
import { brokenLine } from "../../pipeline/labelled/lines.js";
import type { Miss, Task } from "../evaluation.js";
import { tupleLines } from "../open-tuples.js";
import { requireCommonRows } from "../same-rows.js";
import { Tally } from "../scores.js";

/** Subject, relation and object. */
type Triple = readonly string[];

interface BenchieSentence {
  readonly id: string;
  readonly text: string;
  /** Each fact's wordings, with their optional parts in square brackets. */
  readonly facts: Triple[][];
  readonly triples: Triple[];
}

const SENTENCE = /^sent_id:([^\t]+)\t(.*)/;
const FACT = /^\S+\s*-->\s*Cluster \d+:\s*$/;

export const benchie: Task = {
  name: "benchie",
  recognises: (line) => SENTENCE.test(line),

  async evaluate(lines, options) {
    const sentences = readGold(lines);
    const rows = (await tupleLines("triples", [...sentences.values()], options)).map(readTriple);
    if (options.predictions)
      requireCommonRows(
        options.predictions,
        rows.map(({ id }) => id),
        sentences,
      );
    for (const { id, triple, confidence } of rows) {
      if (confidence >= (options.minConfidence ?? Number.NEGATIVE_INFINITY)) sentences.get(id)?.triples.push(triple);
    }

    const tally = new Tally();
    const misses: Miss[] = [];
    for (const { id, text, facts, triples } of sentences.values()) {
      const stated = triples.map((triple) => facts.find((wordings) => wordings.some((each) => matches(each, triple))));
      const missed = facts.filter((fact) => !stated.includes(fact));
      const wrong = triples.filter((_, index) => !stated[index]);
      // A second triple for one fact is neither right nor wrong.
      const found = facts.length - missed.length;
      tally.add(found, found + wrong.length, facts.length);
      if (missed.length + wrong.length === 0) continue;
      const kind = `${missed.length} of ${facts.length} facts missed, ${wrong.length} of ${triples.length} triples wrong`;
      const expected = missed.flatMap((wordings) => wordings.slice(0, 1).map(describe));
      misses.push({ id, kind, text, expected, extracted: wrong.map(describe) });
    }
    return { rows: sentences.size, scores: { facts: tally.score() }, figures: {}, misses };
  },
};

function readGold(lines: readonly Line[]): Map<string, BenchieSentence> {
  const sentences = new Map<string, BenchieSentence>();
  let facts: Triple[][] | undefined;
  for (const line of lines) {
    const [, id, text] = SENTENCE.exec(line.text) ?? [];
    const slots = line.text.split(" --> ");
    if (id !== undefined) {
      if (sentences.has(id)) throw brokenLine(line, `an earlier sentence has the id "${id}" too`);
      facts = [];
      sentences.set(id, { id, text, facts, triples: [] });
    } else if (facts && FACT.test(line.text)) {
      facts.push([]);
    } else if (facts?.length && slots.length === 3) {
      facts[facts.length - 1].push(slots);
    } else {
      throw brokenLine(line, 'expected "sent_id:ID", then "ID--> Cluster N:", then "subject --> relation --> object"');
    }
  }
  return sentences;
}

function readTriple(line: Line): { id: string; triple: Triple; confidence: number } {
  const [id, subject, relation, object, written, ...extra] = line.text.split("\t");
  const confidence = written?.trim() ? Number(written) : Number.POSITIVE_INFINITY;
  if (object === undefined || extra.length > 0 || Number.isNaN(confidence)) {
    throw brokenLine(line, "expected an id, a subject, a relation, an object and perhaps a confidence, between tabs");
  }
  return { id, triple: [subject, relation, object], confidence };
}

function matches(wording: Triple, triple: Triple): boolean {
  return wording.every((slot, index) => canRead(slot, triple[index]));
}

/** Only the readings that still agree with `words` are kept, so their number does not double with each bracket. */
function canRead(slot: string, words: string): boolean {
  let readings = [""];
  slot.split(/\[([^\]]*)\]/).forEach((part, index) => {
    const longer = readings.map((reading) => (reading + part).replace(/ +/g, " ").trimStart());
    const optional = index % 2 === 1;
    readings = [...new Set(optional ? [...readings, ...longer] : longer)].filter((each) =>
      words.startsWith(each.trimEnd()),
    );
  });
  return readings.some((reading) => reading.trimEnd() === words);
}

function describe(triple: Triple): string {
  return triple.join(" | ");
}
