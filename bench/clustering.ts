// Times SONEX on made-up contexts of many pairs: node --import tsx bench/clustering.ts [PAIRS]
// Their words follow Zipf's law, and most pairs occur once, as in news. Reading and writing a file is not included.

import { readFileSync } from "node:fs";
import { printTable } from "../src/cli/output.js";
import type { ContextCorpus, DocumentContexts, Statement } from "../src/core/relation.js";
import { ENTITY_TYPES } from "../src/core/tags.js";
import { hash } from "../src/language/features.js";
import { wordTableFile } from "../src/language/word-table.js";
import { wordVector } from "../src/pipeline/relations.js";
import { settingsOf } from "../src/relations/settings.js";
import { findRelations } from "../src/relations/sonex.js";

const PAIRS = Number(process.argv[2] ?? 1_000_000);
const WORDINGS = 200_000;
const MOST_SENTENCES = 200;

let draws = 0;
const random = () => hash(`${draws++} draws`, 0) / 2 ** 32;
const zipf = (size: number) => Math.floor(size ** random()) - 1;

const nouns = (readFileSync(wordTableFile("noun-classes"), "utf8").match(/^[a-z]+(?=\t)/gm) as string[])
  .map((word) => ({ word, rank: hash(word, 0) + (wordVector(word) ? 0 : 2 ** 32) }))
  .sort((a, b) => a.rank - b.rank)
  .map(({ word }) => word);
const noun = () => nouns[zipf(nouns.length)];
const entityCount = Math.ceil(PAIRS / 2);

/** A document for each pair. Every sentence matches a pattern, and every other one has an edge too. */
function* documents(): Generator<DocumentContexts> {
  for (let pair = 0; pair < PAIRS; pair++) {
    const entities = [pair % entityCount, (pair + 1 + Math.floor(random() * (entityCount - 1))) % entityCount];
    const [usual, wording] = [noun(), zipf(WORDINGS)];
    const statements: Statement[] = [];
    const lines = Array.from({ length: Math.min(Math.floor(random() ** -0.5), MOST_SENTENCES) }, (_, i) => {
      if (random() < 0.5) statements.push([i, entities[0], entities[1], random() < 0.7 ? wording : zipf(WORDINGS)]);
      return `${i.toString(36)} ${draws.toString(36)} E0KAtheN${noun()}N${random() < 0.7 ? usual : noun()}PofE1`;
    });
    yield { outlines: lines.join("\n"), entities, statements };
  }
}

const corpus: ContextCorpus = {
  entities: new Map(
    Array.from({ length: entityCount }, (_, row) => [row, { uid: row, name: "Name", type: ENTITY_TYPES[zipf(5)] }]),
  ),
  wordings: new Map(
    Array.from({ length: WORDINGS }, (_, id) => [
      id,
      { relation: `be ${noun()} ${noun()} of`, negated: false, mutual: false },
    ]),
  ),
  documents: documents(),
};

const start = performance.now();
const relations = findRelations(corpus, settingsOf({}), wordVector);
await printTable(
  ["figure, on one core", "value"],
  [
    ["Pairs", PAIRS],
    ["Pairs in a relation", relations.reduce((sum, { pairs }) => sum + pairs.length, 0)],
    ["Relations", relations.length],
    ["Seconds, with the making of the contexts", (performance.now() - start) / 1000],
    ["Processor seconds of the whole run", process.resourceUsage().userCPUTime / 1e6],
    ["Peak memory, MB", Math.round(process.resourceUsage().maxRSS / 1024)],
  ],
);
