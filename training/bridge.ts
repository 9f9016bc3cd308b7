// Lets the Python in this folder call the product's own tokeniser and features: one JSON value a line, in and out.
import { createInterface } from "node:readline";
import { CHUNKS, DEPRELS, SPAN_TYPES, UPOS, XPOS } from "../src/core/tags.js";
import { ORGANISATION_NOUNS, PRONOUNS } from "../src/language/anaphors.js";
import { FRAME_ROLES } from "../src/language/deep/frame-roles.js";
import { piecesOf } from "../src/language/deep/word-pieces.js";
import { hash, normalForm, SPELLING_ROWS, spellingRows } from "../src/language/features.js";
import { LINK_ROLES, ROLES_FIT } from "../src/language/link-roles.js";
import { MAX_SENTENCE_TOKENS, splitSentences } from "../src/language/split-sentences.js";
import { tokenise } from "../src/language/tokenise.js";

const calls: Record<string, (input: string) => unknown> = {
  classes: () => ({
    UPOS,
    XPOS,
    DEPRELS,
    CHUNKS,
    SPAN_TYPES,
    SPELLING_ROWS,
    LINK_ROLES,
    ROLES_FIT,
    FRAME_ROLES,
    MAX_SENTENCE_TOKENS,
    PRONOUNS: [...PRONOUNS],
    ORGANISATION_NOUNS: [...ORGANISATION_NOUNS],
  }),
  tokenise: (text) => {
    const tokens = tokenise(text);
    return { ...tokens, sentenceEnds: splitSentences(text, tokens) };
  },
  pieces: (word) => [...piecesOf(normalForm(word))],
  features: (word) => {
    const normal = normalForm(word);
    return { normal, hash: hash(normal, 0), spelling: spellingRows(word, normal) };
  },
};

const call = calls[process.argv[2]];
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${JSON.stringify(call(JSON.parse(line)))}\n`);
}
