import type { Document } from "../core/document.js";
import type { Extraction } from "../core/extraction.js";
import type { Instance } from "../core/instance.js";
import type { Mention } from "../core/mention.js";
import type { AnalysisOptions } from "../core/options.js";
import { isParsed, type ParsedSentence, type Sentence, type TokenRange } from "../core/sentence.js";
import { type Extractor, whyNot } from "../extractors/extractor.js";
import { extractorFor } from "../extractors/methods.js";
import { loadLanguage } from "../language/language.js";
import { dependents } from "../language/tree.js";
import { confident, readDocuments } from "./analyse.js";
import { instancesOf, type Reading } from "./instances.js";

// A list of a hundred names has five thousand pairs, and nobody reads those.
const MOST_PAIRS = 45;

/** For each document, as text for people: every tree, what is behind each instance, and why other pairs got none. */
export async function explainDocuments(documents: readonly Document[], options: AnalysisOptions): Promise<string[]> {
  const extractor = await extractorFor(options, await loadLanguage());
  const threshold = options.minConfidence ?? extractor.minConfidence;
  const explained: string[] = [];
  for (const all of await readDocuments(documents, extractor, options)) {
    const shown = confident(all, threshold);
    const instances = instancesOf(shown, options.method ?? "default");
    const lines: string[] = [];
    for (const [index, sentence] of all.sentences.entries()) {
      lines.push(
        `${JSON.stringify(all.document.id)}, sentence ${index + 1}: ${sentence.words.join(" ")}`,
        ...(isParsed(sentence) ? treeLines(sentence, -1, "  ") : [unparsedLine(sentence, extractor)]),
        ...(extractor.readsAs?.(sentence) ?? []).map((partial) => `  Read as: ${partial}`),
        ...shown.extractions[index].flatMap((extraction, i) =>
          instanceLines(sentence, extraction, instances[index][i]),
        ),
        ...(await unlinkedLines(extractor, all, index, shown.extractions[index], threshold)),
        "",
      );
    }
    explained.push(lines.map((line) => `${line}\n`).join(""));
  }
  return explained;
}

/** A method that needs no tree goes by the tags and chunks: "[NP Acme/NNP] [VP left/VBD] ./.". */
function unparsedLine({ words, xpos, chunk }: Sentence, { depth }: Extractor): string {
  if (depth !== "tagger") return "  Not parsed: it cannot hold two entities.";
  const tagged = words.map((word, i) => {
    const type = chunk[i].slice(2);
    const opens = type !== "" && (chunk[i][0] === "B" || chunk[i - 1]?.slice(2) !== type);
    const closes = type !== "" && chunk[i + 1] !== `I-${type}`;
    return `${opens ? `[${type} ` : ""}${word}/${xpos[i]}${closes ? "]" : ""}`;
  });
  return `  ${tagged.join(" ")}`;
}

function treeLines(sentence: ParsedSentence, head: number, indent: string): string[] {
  const { words, xpos, tree, names } = sentence;
  return dependents(tree, head).flatMap((token) => {
    const type = names.find(({ first, end }) => first <= token && token < end)?.type;
    const line = `${indent}${tree.deprel[token]}: ${words[token]} (${xpos[token]}${type ? `, ${type}` : ""})`;
    return [line, ...treeLines(sentence, token, `${indent}| `)];
  });
}

function quoted({ words }: Sentence, { first, end }: TokenRange): string {
  return `"${words.slice(first, end).join(" ")}"`;
}

function instanceLines(sentence: Sentence, extraction: Extraction, instance: Instance): string[] {
  const confidence = instance.confidence === null ? "" : `, confidence ${instance.confidence}`;
  const evidence = Object.entries(extraction.evidence ?? {}).filter(([, value]) => value !== 0);
  return [
    `  Instance "${extraction.lemma}": ${instance.status}, by the rule "${extraction.rule}"${confidence}`,
    ...extraction.arguments.map((argument, i) => {
      const { entity } = instance.arguments[i];
      const meaning = entity === undefined ? "" : ` = ${JSON.stringify(entity)}`;
      return `    ${argument.role}: ${quoted(sentence, argument)}${meaning}${argument.rule ? ` (${argument.rule})` : ""}`;
    }),
    ...(evidence.length > 0
      ? [`    judged from: ${evidence.map(([name, value]) => `${name} ${Number(value.toFixed(2))}`).join(", ")}`]
      : []),
  ];
}

async function unlinkedLines(
  extractor: Extractor,
  all: Reading,
  index: number,
  shown: readonly Extraction[],
  threshold: number,
): Promise<string[]> {
  const [sentence, mentions] = [all.sentences[index], all.mentions[index]];
  if (!isParsed(sentence) && extractor.depth !== "tagger") return [];
  const firsts = mentions.filter((mention) => mentions.find(({ entity }) => entity === mention.entity) === mention);
  const pairs = firsts.flatMap((first, i) => firsts.slice(i + 1).map((second): [Mention, Mention] => [first, second]));
  const holding = (extractions: readonly Extraction[], pair: Mention[]): Extraction | undefined =>
    extractions.find((extraction) =>
      pair.every(({ entity }) => extraction.arguments.some(({ mention }) => mention?.entity === entity)),
    );

  const unlinked = pairs.filter((pair) => !holding(shown, pair));
  const lines: string[] = [];
  for (const pair of unlinked.slice(0, MOST_PAIRS)) {
    const hidden = holding(all.extractions[index], pair);
    const reason = hidden
      ? `"${hidden.lemma}" has confidence ${hidden.confidence?.toFixed(2)}, under the threshold of ${threshold}`
      : await whyNot(extractor, { sentence, mentions }, ...pair);
    lines.push(`  None for ${pair.map((mention) => quoted(sentence, mention)).join(" and ")}: ${reason}`);
  }
  return unlinked.length > MOST_PAIRS ? [...lines, `  None for ${unlinked.length - MOST_PAIRS} more pairs.`] : lines;
}
