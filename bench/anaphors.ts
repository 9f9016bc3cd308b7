// How well pronouns and "the company" are resolved, against GUM's coreference:
// node --import tsx bench/anaphors.ts DATA_FOLDER [--mistakes]
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { TokenRange } from "../src/core/sentence.js";
import { mayRelate, resolveAnaphors } from "../src/entities/anaphora.js";
import { groupNames } from "../src/entities/document-entities.js";
import { Tally } from "../src/evaluation/scores.js";
import { ORGANISATION_NOUNS, PRONOUNS } from "../src/language/anaphors.js";
import { loadLanguage } from "../src/language/language.js";
import { readLines } from "../src/pipeline/labelled/lines.js";

interface GoldSentence {
  readonly words: string[];
  readonly mentions: (TokenRange & { cluster: string })[];
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { mistakes: { type: "boolean" } } });
const language = await loadLanguage();

/** The news and biography documents of one of GUM's files. */
async function readDocuments(part: string): Promise<GoldSentence[][]> {
  const documents: GoldSentence[][] = [];
  const open: { cluster: string; first: number }[] = [];
  let document: GoldSentence[] = [];
  for (const { text } of await readLines(join(positionals[0] ?? ".", `train/gum/${part}.conllu.gz`))) {
    if (text.startsWith("# newdoc")) document = [];
    if (/^# newdoc id = GUM_(?:news|bio)/.test(text)) documents.push(document);
    if (text.startsWith("1\t")) document.push({ words: [], mentions: [] });
    if (!/^\d+\t/.test(text)) continue;
    const { words, mentions } = document[document.length - 1];
    const end = words.push(text.split("\t")[1]);
    for (const [, opened, alone, closed] of (/[\t|]Entity=([^|]*)/.exec(text)?.[1] ?? "").matchAll(
      /\((\d+)[^()]*(\))?|(\d+)\)/g,
    )) {
      if (opened) open.push({ cluster: opened, first: end - 1 });
      if (alone || closed)
        mentions.push({
          ...open.splice(
            open.findLastIndex(({ cluster }) => cluster === (closed ?? opened)),
            1,
          )[0],
          end,
        });
    }
  }
  return documents;
}

/** Inner mentions close first, so this is the smallest one that covers the range. */
function clusterOf({ mentions }: GoldSentence, range: TokenRange): string | undefined {
  return mentions.find(({ first, end }) => first <= range.first && range.end <= end)?.cluster;
}

async function score(title: string, documents: readonly GoldSentence[][]): Promise<void> {
  const tallies = { "he, she": new Tally(), "it, they, the company": new Tally() };
  for (const gold of documents) {
    const text = gold.map(({ words }) => words.join(" ")).join("\n");
    const [sentences] = await language.tag([{ text }], { sentences: "lines", tokens: "spaces" });
    // An overlong sentence was cut in two, so the tokens no longer line up.
    if (sentences.length !== gold.length) continue;
    const { entities, mentions } = groupNames(text, sentences);
    await language.parse(sentences.filter((sentence, at) => mayRelate(sentence, mentions[at])));
    const resolved = resolveAnaphors(text, sentences, entities, mentions);
    const clusters = entities.map(() => new Set<string | undefined>());
    const named = new Set<string | undefined>();
    for (const [at, { normal, words }] of sentences.entries()) {
      for (const name of mentions[at]) {
        clusters[name.entity].add(clusterOf(gold[at], name));
        named.add(clusterOf(gold[at], name));
      }
      for (const [token, word] of normal.entries()) {
        if (!PRONOUNS.has(word) && !(ORGANISATION_NOUNS.has(word) && normal[token - 1] === "the")) continue;
        const cluster = clusterOf(gold[at], { first: token, end: token + 1 });
        const ours = resolved[at].find(({ end, antecedent }) => antecedent && end === token + 1);
        const wanted = cluster !== undefined && named.has(cluster);
        const right = wanted && ours !== undefined && clusters[ours.entity].has(cluster);
        tallies[/^s?h/.test(word) ? "he, she" : "it, they, the company"].add(
          Number(right),
          ours ? 1 : 0,
          Number(wanted),
        );
        if (values.mistakes && title === "train" && !right && (ours || wanted)) {
          const context = [...(sentences[at - 1]?.words ?? []), ...words.with(token, `[${words[token]}]`)].join(" ");
          console.log(`${ours ? `wrong\t${entities[ours.entity].name}` : "missed\t"}\t${context}`);
        }
      }
    }
  }
  for (const [kind, tally] of Object.entries(tallies)) {
    const { precision, recall, expected } = tally.score();
    console.log(`${title}, ${kind}: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)} of ${expected}`);
  }
}

await score("train", await readDocuments("train"));
await score("dev and test", [...(await readDocuments("dev")), ...(await readDocuments("test"))]);
