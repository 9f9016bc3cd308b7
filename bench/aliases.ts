// How well names are joined within a document: node --import tsx bench/aliases.ts DATA_FOLDER [--mistakes]
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Span } from "../src/core/document.js";
import { ENTITY_TYPES, type EntityType } from "../src/core/tags.js";
import { countryOfDemonym } from "../src/entities/countries.js";
import { groupNames } from "../src/entities/document-entities.js";
import { nameKey } from "../src/entities/name-key.js";
import { Tally } from "../src/evaluation/scores.js";
import { loadLanguage } from "../src/language/language.js";
import { type Row, readRows } from "./corpus.js";

interface Article extends Row {
  readonly entities: readonly { type: EntityType; mentions: readonly Span[] }[];
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { mistakes: { type: "boolean" } } });
const articles = (await readRows(join(positionals[0] ?? ".", "eval/networks/redocred-dev.jsonl.gz"))) as Article[];
const language = await loadLanguage();

/** The pairs of different spellings that some group holds. */
function pairs(groups: readonly (readonly string[])[]): Set<string> {
  const names = groups.map((group) => [...new Set(group)].filter((name) => !countryOfDemonym(nameKey(name))).sort());
  return new Set(names.flatMap((group) => group.flatMap((a, i) => group.slice(i + 1).map((b) => `${a} = ${b}`))));
}

async function score(title: string, half: readonly Article[], withTypes: boolean): Promise<void> {
  const tally = new Tally();
  for (const { text, entities: all } of half) {
    const gold = all.filter(({ type }) => ENTITY_TYPES.includes(type));
    const entities = gold.flatMap(({ type, mentions }) =>
      mentions.map((span) => (withTypes ? { ...span, type } : span)),
    );
    const [sentences] = await language.tag([{ text, entities }]);
    const grouped = groupNames(text, sentences);
    const groups = grouped.entities.map((): string[] => []);
    const given = new Set(entities.map(({ start, end }) => `${start} ${end}`));
    for (const [at, mentions] of grouped.mentions.entries()) {
      for (const { first, end, entity } of mentions) {
        const span = [sentences[at].start[first], sentences[at].end[end - 1]];
        if (given.has(span.join(" "))) groups[entity].push(text.slice(...span));
      }
    }
    const ours = pairs(groups);
    const theirs = pairs(gold.map(({ mentions }) => mentions.map(({ start, end }) => text.slice(start, end))));
    tally.addSets(theirs, ours);
    if (values.mistakes && title === "tuning") {
      for (const pair of ours) if (!theirs.has(pair)) console.log(`wrong\t${pair}`);
      for (const pair of theirs) if (!ours.has(pair)) console.log(`missed\t${pair}`);
    }
  }
  const { precision, recall, expected } = tally.score();
  const figures = `precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)} of ${expected} pairs`;
  console.log(`${title} half, types ${withTypes ? "given" : "recognised"}: ${figures}`);
}

for (const withTypes of [true, false]) {
  for (const [parity, title] of ["tuning", "held-out"].entries()) {
    await score(
      title,
      articles.filter((_, i) => i % 2 === parity),
      withTypes,
    );
  }
}
