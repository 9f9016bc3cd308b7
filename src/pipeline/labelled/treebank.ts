import { z } from "zod";
import type { Frame } from "../../core/sentence.js";
import { splitAtSpaces } from "../../language/tokenise.js";
import { brokenLine, type Line, parseRow } from "./lines.js";

const COMMENT = "# srl = ";
const INDEX = z.int().min(0);
const PROPOSITIONS = z.array(
  z.object({ pred: INDEX, kind: z.string(), spans: z.array(z.object({ role: z.string(), start: INDEX, end: INDEX })) }),
);

export interface Word {
  readonly form: string;
  readonly lemma: string;
  readonly upos: string;
  readonly xpos: string;
  /** From 1, with 0 for the root. */
  readonly head: string;
  readonly label: string;
}

export interface TreebankSentence {
  readonly id: string;
  readonly line: Line;
  readonly comments: readonly Line[];
  readonly tokens: string[];
  readonly words: Word[];
}

export function withoutSubtype(label: string): string {
  return label.split(":")[0];
}

/** Whether a file that opens with this line is CoNLL-U. */
export function isConllu(line: string): boolean {
  return /^#[^\t]*$|^1(?:-\d+)?(?:\t[^\t]*){9,}$/.test(line);
}

/** As `isConllu`, among files that may be documents too: one in Markdown also opens with "#". */
export function opensTreebank(line: string): boolean {
  return isConllu(line) && /^[^#]|^# ?(?:newdoc|newpar|[\w.:]+ ?=)/.test(line);
}

export function readConllu(lines: readonly Line[]): TreebankSentence[] {
  const sentences: TreebankSentence[] = [];
  const comments: Line[] = [];
  for (const line of lines) {
    if (line.text.startsWith("#")) comments.push(line);
    // Comments, multiword tokens and empty nodes are not words of the tree.
    if (/^(?:#|\d+[-.]\d+\t)/.test(line.text)) continue;
    const [id, form, lemma, upos, xpos, , head, label] = line.text.split("\t");
    if (label === undefined) throw brokenLine(line, "expected the ten columns of CoNLL-U, between tabs");
    if (id === "1")
      sentences.push({ id: `line ${line.number}`, line, comments: comments.splice(0), tokens: [], words: [] });
    const sentence = sentences.at(-1);
    if (!sentence || Number(id) !== sentence.words.length + 1) throw brokenLine(line, `word "${id}" is out of order`);
    sentence.tokens.push(form);
    sentence.words.push({ form, lemma, upos, xpos, head, label: withoutSubtype(label) });
  }
  return sentences;
}

/** A text that `--tokens spaces` splits into exactly these tokens. */
export function tokenisedText(tokens: readonly string[]): string {
  return tokens.map((word) => splitAtSpaces(word).words.join("_") || "_").join(" ");
}

/** The PropBank roles in a sentence's comments. */
export function framesOf(first: Line, comments: readonly Line[]): (Frame & { kind: string })[] {
  const line = comments.find(({ text }) => text.startsWith(COMMENT));
  if (!line) throw brokenLine(first, `this sentence has no "${COMMENT}" comment`);
  return parseRow({ ...line, text: line.text.slice(COMMENT.length) }, PROPOSITIONS).map(({ pred, kind, spans }) => ({
    predicate: pred,
    kind,
    arguments: spans
      .filter(({ role }) => role !== "V" && role !== "C-V")
      .map(({ role, start, end }) => ({ role, first: start, end })),
  }));
}
