// Writes the tables in models/lexicons/. Run it with `npm run lexicons`.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installedWordNet } from "../../src/evaluation/annotator/wordnet.js";
import { wordTableFile } from "../../src/language/word-table.js";
import { firstNames } from "./first-names.js";
import { adjectiveExceptions, nounExceptions, verbExceptions } from "./lemma-exceptions.js";
import { eventNouns, nounClasses } from "./noun-senses.js";

const TABLES = {
  "verb-forms": verbExceptions,
  "noun-forms": nounExceptions,
  "adjective-forms": adjectiveExceptions,
  "event-nouns": eventNouns,
  "noun-classes": nounClasses,
  "first-names": firstNames,
};

for (const [name, make] of Object.entries(TABLES)) {
  const lines = make().map((row) => `${row.join("\t")}\n`);
  writeFileSync(wordTableFile(name), lines.sort().join(""));
  console.log(`${name}: ${lines.length} rows`);
}
copyFileSync(join(installedWordNet(), "../LICENSE"), new URL("LICENSE.wordnet", wordTableFile("noun-classes")));
