// How well names are joined within a document: node --import tsx bench/aliases.ts DATA_FOLDER [--mistakes]
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Document, Span } from "../src/core/document.js";
import { ENTITY_TYPES, type EntityType } from "../src/core/tags.js";
import { groupBy } from "../src/entities/corpus/index.js";
import { countryOfDemonym } from "../src/entities/countries.js";
import { groupNames } from "../src/entities/document-entities.js";
import { nameKey } from "../src/entities/name-key.js";
import { Tally } from "../src/evaluation/scores.js";
import { loadLanguage } from "../src/language/language.js";
import { analyseDocuments } from "../src/pipeline/analyse.js";
import { type Row, readRows } from "./corpus.js";

interface Article extends Row {
  readonly entities: readonly { type: EntityType; mentions: readonly Span[] }[];
}

interface Labelled extends Span {
  readonly entity?: string | number;
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { mistakes: { type: "boolean" } } });
const articles = (await readRows(join(positionals[0] ?? ".", "eval/networks/redocred-dev.jsonl.gz"))) as Article[];
const language = await loadLanguage();

/** What `extract` shows: a name has an `entity` only where it is an argument. */
async function extracted(document: Document): Promise<Labelled[]> {
  const [{ instances }] = await analyseDocuments([document]);
  return instances.flatMap((instance) => instance.arguments).filter(({ entity }) => entity !== undefined);
}

async function everyName(document: Document): Promise<Labelled[]> {
  const [sentences] = await language.tag([document]);
  return groupNames(document.text, sentences).mentions.flatMap((mentions, at) =>
    mentions.map(({ first, end, entity }) => ({
      start: sentences[at].start[first],
      end: sentences[at].end[end - 1],
      entity,
    })),
  );
}

/** The pairs of different spellings that share an entity, each once however often it occurs. */
function pairs(text: string, mentions: readonly Labelled[]): Set<string> {
  const groups = [...groupBy(mentions, ({ entity }) => entity).values()].map((group) =>
    [...new Set(group.map(({ start, end }) => text.slice(start, end)))]
      .filter((name) => !countryOfDemonym(nameKey(name)))
      .sort(),
  );
  return new Set(groups.flatMap((group) => group.flatMap((a, i) => group.slice(i + 1).map((b) => `${a} = ${b}`))));
}

function among(mentions: readonly Labelled[], spans: readonly Span[]): Labelled[] {
  return mentions.filter(({ start, end }) => spans.some((span) => span.start === start && span.end === end));
}

for (const label of [extracted, everyName]) {
  for (const withTypes of [true, false]) {
    const tallies = { tuning: new Tally(), "held-out": new Tally(), all: new Tally() };
    for (const [index, { id, text, entities }] of articles.entries()) {
      const gold = entities.flatMap(({ type, mentions }, entity) =>
        ENTITY_TYPES.includes(type) ? mentions.map((span) => ({ ...span, type, entity })) : [],
      );
      const given = gold.map(({ start, end, type }) => ({ start, end, ...(withTypes && { type }) }));
      const found = among(await label({ id, text, entities: given }), gold);
      const [ours, theirs] = [pairs(text, found), pairs(text, label === extracted ? among(gold, found) : gold)];
      const half = index % 2 === 0 ? "tuning" : "held-out";
      for (const tally of [tallies[half], tallies.all]) tally.addSets(theirs, ours);
      if (values.mistakes && half === "tuning" && label === everyName && withTypes) {
        for (const pair of ours) if (!theirs.has(pair)) console.log(`wrong\t${pair}`);
        for (const pair of theirs) if (!ours.has(pair)) console.log(`missed\t${pair}`);
      }
    }
    for (const [part, tally] of Object.entries(tallies)) {
      const { precision, recall, expected } = tally.score();
      const setting = `${label === extracted ? "arguments" : "every name"}, types ${withTypes ? "given" : "recognised"}`;
      console.log(
        `${setting}, ${part}: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)} of ${expected} pairs`,
      );
    }
  }
}
