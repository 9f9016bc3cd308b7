import { RelatumError } from "../../core/errors.js";
import type { ParsedSentence } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";
import { casesOf, TABLE, TIES, type Tie } from "../../extractors/restructure/by-classifier.js";
import { loadLanguage } from "../../language/language.js";
import { type Case, fitNaiveBayes } from "../../learning/naive-bayes.js";
import { parseDocuments } from "../analyse.js";
import { brokenLine, type Line } from "../labelled/lines.js";
import { opensTreebank, readConllu, type TreebankSentence, tokenisedText } from "../labelled/treebank.js";
import type { Trainer } from "./trainer.js";

const AT_ONCE = 64;

/** Learns from trees: a treebank's, or the parser's own for any other text. */
export const trainer: Trainer = {
  recognises: opensTreebank,

  async fit({ files, documents, pairs, instances }, options) {
    const cases: Case<Tie>[] = [];
    let sentences = 0;
    const learn = (sentence: ParsedSentence): void => {
      cases.push(...casesOf(sentence));
      sentences++;
    };
    for (const lines of files) for await (const sentence of treebankSentences(lines)) learn(sentence);
    const texts = [...documents, ...[...pairs, ...instances].map(({ id, text }) => ({ id, text }))];
    for (let at = 0; at < texts.length; at += AT_ONCE) {
      (await parseDocuments(texts.slice(at, at + AT_ONCE), options)).flat().forEach(learn);
    }

    const counts = Object.fromEntries(TIES.map((tie) => [tie, cases.filter(({ label }) => label === tie).length]));
    if (counts.dependent === 0) {
      throw new RelatumError("input-unreadable", "The data has no apposition, relative clause or participle.", {
        remedy: "Give more of it: a treebank in CoNLL-U with Universal Dependencies, or plain documents.",
      });
    }
    const model = [...fitNaiveBayes(cases, TIES)].sort(([a], [b]) => (a < b ? -1 : 1));
    const weights = model.flatMap(([, logs]) => logs.map((log) => Number(log.toFixed(2))));
    return {
      tables: [{ name: TABLE, columns: TIES, rows: model.map(([value]) => value), weights }],
      counts: { sentences, ...counts },
    };
  },
};

/** The treebank's trees over our own tags and chunks, since those are what the classifier will see. */
export async function* treebankSentences(lines: readonly Line[]): AsyncGenerator<ParsedSentence> {
  const language = await loadLanguage();
  const gold = readConllu(lines);
  for (let at = 0; at < gold.length; at += AT_ONCE) {
    const batch = gold.slice(at, at + AT_ONCE);
    const texts = batch.map(({ tokens }) => ({ text: tokenisedText(tokens) }));
    for (const [i, pieces] of (await language.tag(texts, { sentences: "lines", tokens: "spaces" })).entries()) {
      const tree = treeOf(batch[i]);
      // An overlong sentence comes back in pieces, which its tree does not fit.
      if (pieces.length === 1) yield { ...pieces[0], tree };
    }
  }
}

function treeOf({ words, line }: TreebankSentence): ParsedSentence["tree"] {
  const head = words.map((word) => (/^\d+$/.test(word.head) ? Number(word.head) - 1 : Number.NaN));
  for (const token of head.keys()) {
    let at = token;
    for (let steps = 0; at >= 0 && steps < head.length; steps++) at = head[at];
    if (at !== -1) throw brokenLine(line, `the heads from word ${token + 1} of this sentence lead to no root`);
  }
  return { head, deprel: words.map(({ label }) => label as Deprel) };
}
