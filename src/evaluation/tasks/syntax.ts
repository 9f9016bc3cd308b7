// The tagger and parser against a treebank, on its own tokens. Punctuation counts, and label subtypes are ignored.

import type { ParsedSentence } from "../../core/sentence.js";
import { brokenLine, readLines } from "../../pipeline/labelled/lines.js";
import {
  isConllu,
  readConllu,
  type TreebankSentence,
  type Word,
  withoutSubtype,
} from "../../pipeline/labelled/treebank.js";
import { parseTokenised } from "../analyse-rows.js";
import type { Miss, Task } from "../evaluation.js";
import { requireSameTokens } from "../same-rows.js";
import { share } from "../scores.js";

type Agreement = (gold: Word, found: Word) => boolean;

const sameArc: Agreement = (gold, found) => gold.head === found.head && gold.label === found.label;

const MEASURES: Record<string, Agreement> = {
  labelledAttachment: sameArc,
  unlabelledAttachment: (gold, found) => gold.head === found.head,
  universalTags: (gold, found) => gold.upos === found.upos,
  pennTags: (gold, found) => gold.xpos === found.xpos,
  lemmas: (gold, found) => gold.lemma.toLowerCase() === found.lemma.toLowerCase(),
};

export const syntax: Task = {
  name: "syntax",
  recognises: isConllu,

  async evaluate(lines, { predictions, model }) {
    const gold = readConllu(lines);
    if (gold.length === 0) throw brokenLine(lines[0], "this file holds comments only, and no CoNLL-U sentence");
    const found = predictions
      ? requireSameTokens(predictions, readConllu(await readLines(predictions)), gold).map(({ words }) => words)
      : (
          await parseTokenised(
            gold.map(({ tokens }) => tokens),
            model,
          )
        ).map(joinPieces);
    const words = gold.flatMap((sentence, row) =>
      sentence.words.map((word, index) => [word, found[row][index]] as const),
    );
    const figures = Object.entries(MEASURES).map(([name, agree]) => [name, share(words, (pair) => agree(...pair))]);
    return {
      rows: gold.length,
      scores: {},
      figures: Object.fromEntries(figures),
      misses: gold.flatMap((sentence, row) => missesOf(sentence, found[row])),
    };
  },
};

/** Each piece of a cut sentence keeps its own root, so the cut costs what it costs a user. */
function joinPieces(pieces: readonly ParsedSentence[]): Word[] {
  const joined: Word[] = [];
  for (const { words, lemma, upos, xpos, tree } of pieces) {
    const first = joined.length + 1;
    words.forEach((form, index) => {
      const head = String(tree.head[index] < 0 ? 0 : first + tree.head[index]);
      const label = withoutSubtype(tree.deprel[index]);
      joined.push({ form, lemma: lemma[index], upos: upos[index], xpos: xpos[index], head, label });
    });
  }
  return joined;
}

function missesOf({ id, tokens, words }: TreebankSentence, found: readonly Word[]): Miss[] {
  const wrong = [...words.keys()].filter((index) => !sameArc(words[index], found[index]));
  const arcs = (side: readonly Word[]) =>
    wrong
      .map((index) => `${side[index].label}(${tokens[Number(side[index].head) - 1] ?? "ROOT"}, ${tokens[index]})`)
      .join(" ");
  if (wrong.length === 0) return [];
  return [{ id, kind: "wrong arcs", text: tokens.join(" "), expected: [arcs(words)], extracted: [arcs(found)] }];
}
