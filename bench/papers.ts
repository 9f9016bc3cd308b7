// Redraws docs/charts/ and fills the tables of docs/papers.md: node --import tsx bench/papers.ts DATA_FOLDER

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { note } from "../src/cli/output.js";
import { markdownTable } from "../src/evaluation/benchmark/markdown.js";
import { annotate, benchmark, benchmarkCharts, benchmarkTables } from "../src/index.js";
import { DATA } from "./bench.js";
import { type Row, readRows, writeJsonLines } from "./corpus.js";
import { projectPath } from "./process.js";

/** A text with the facts that a knowledge base has about its entities. */
interface AlignedText extends Row {
  readonly entities: readonly { name: string }[];
  readonly relations: readonly { head: number; tail: number; label: string }[];
}

/** Freebase's facts on New York Times sentences, as in the thesis, and Wikidata's on Wikipedia's openings. */
async function automaticAnnotations(folder: string): Promise<string> {
  const read = (file: string) => readRows(join(folder, "eval/networks", file));
  const texts = [...(await read("nyt24-valid.jsonl.gz")), ...(await read("redocred-dev.jsonl.gz"))] as AlignedText[];
  const properties = (await read("properties.jsonl")) as (Row & { name: string })[];
  const names = new Map(properties.map(({ id, name }) => [id, name]));
  const facts = texts.flatMap(({ entities, relations }) =>
    relations.map(({ head, tail, label }) => ({
      first: entities[head].name,
      second: entities[tail].name,
      label: names.get(label) ?? label,
    })),
  );
  const documents = texts.map(({ id, text }) => ({ id, text }));
  return writeJsonLines(await annotate(documents, { facts: writeJsonLines(facts) }));
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Give the data folder, the one that holds eval/ and labelled/.");

const SETS = { news: DATA.newsPairs, "WEB-500": DATA.web, "NYT-500": DATA.nyt };
const files = Object.values(SETS).map((file) => join(folder, file));
const measured = await benchmark(files, { automatic: await automaticAnnotations(folder), onStep: note });
const report = { ...measured, sets: Object.keys(SETS).map((name, i) => ({ ...measured.sets[i], name })) };

mkdirSync(projectPath("docs/charts"), { recursive: true });
for (const [name, svg] of Object.entries(await benchmarkCharts(report))) {
  writeFileSync(projectPath(`docs/charts/${name}`), svg);
}

const tables = new Map(benchmarkTables(report).map((table) => [table.id, table]));
const page = projectPath("docs/papers.md");
const filled = readFileSync(page, "utf8").replace(/<!-- table (\S+) -->.*?<!-- end -->/gs, (_, id) => {
  const table = tables.get(id);
  if (!table) throw new Error(`The benchmark has no table "${id}".`);
  return [`<!-- table ${id} -->`, table.note, markdownTable(table), "<!-- end -->"].join("\n\n");
});
writeFileSync(page, filled);
note("Wrote docs/charts/ and docs/papers.md. Check that the page's words still fit its figures.");
