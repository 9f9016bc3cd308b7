import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { extract, formatStream, parse } from "../../src/index.js";
import { piecesOf } from "../../src/language/deep/word-pieces.js";
import { normalForm } from "../../src/language/features.js";

const DEEP = { model: "deep", workers: 1 };
const described = ({ words, frames }) =>
  frames.map(({ predicate, arguments: found }) => [
    words[predicate],
    ...found.map(({ role, first, end }) => `${role} ${words.slice(first, end).join(" ")}`),
  ]);

test("verbs and event nouns get frames, and auxiliaries none", async () => {
  const [sentence] = await parse("The board has approved the sale of the factory.", DEEP);
  expect(described(sentence)).toEqual([
    ["approved", "ARG0 The board", "ARG1 the sale of the factory"],
    ["sale", "ARG1 of the factory"],
  ]);
});

test("a passive has the roles of its active", async () => {
  const [sentence] = await parse("YouTube was bought by Google in 2006.", DEEP);
  expect(described(sentence)).toEqual([["bought", "ARG1 YouTube", "ARG0 by Google", "ARGM-TMP in 2006"]]);
});

test("parse prints frames with the words' own numbers, and only for the deep model", async () => {
  const printed = async (options) => {
    let text = "";
    for await (const piece of formatStream("Google bought YouTube.", "conllu", options)) text += piece;
    return text.match(/^# frames = (.*)$/m)?.[1];
  };
  expect(JSON.parse(await printed(DEEP))).toEqual([
    {
      predicate: 2,
      text: "bought",
      arguments: [
        { role: "ARG0", from: 1, to: 1, text: "Google" },
        { role: "ARG1", from: 3, to: 3, text: "YouTube" },
      ],
    },
  ]);
  expect(await printed({ workers: 1 })).toBeUndefined();
});

test.each(["default", "exemplar"])("%s runs on the deep model, and says so", async (method) => {
  const [instance] = await extract("Google did not buy Yahoo.", { ...DEEP, method });
  expect(instance).toMatchObject({ predicate: { lemma: "buy" }, status: "negated", depth: "deep" });
});

test("in any text, a frame's arguments are in order, apart, and leave out the predicate", async () => {
  const word = fc.constantFrom(..."Acme sold bought sale of to the Ann , and who not by 3 % 😀 ( was".split(" "));
  await fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 200, size: "max" }), async (words) => {
      for (const sentence of await parse(words.join(" "), DEEP)) {
        for (const { predicate, arguments: found } of sentence.frames) {
          const bounds = [0, ...found.flatMap(({ first, end }) => [first, end]), sentence.words.length];
          expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
          expect(found.filter(({ first, end }) => first <= predicate && predicate < end)).toEqual([]);
        }
      }
    }),
    { seed: 6, numRuns: 10 },
  );
});

test("words are split as BERT splits them, and a long one keeps its ending", () => {
  const rows = readFileSync("models/deep/pieces.txt", "utf8").split("\n");
  const split = (word) => [...piecesOf(normalForm(word))].flatMap((row) => (row ? [rows[row]] : [])).join(" ");
  expect(["Café", "embeddings", "U.S.", "ᚠᚢ", "zqzqzqzqzqing"].map(split)).toEqual([
    "cafe",
    "em ##bed ##ding ##s",
    "u . s .",
    "[UNK]",
    "z ##q ##z ##qing",
  ]);
});
