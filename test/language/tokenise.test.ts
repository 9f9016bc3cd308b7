import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { segment } from "../../src/language/segment.js";
import { MAX_SENTENCE_TOKENS } from "../../src/language/split-sentences.js";
import { tokenise } from "../../src/language/tokenise.js";

const sentencesOf = (text, options = {}) =>
  segment({ text }, options).map(({ start, end }) => text.slice(start[0], end.at(-1)));

const pieces = [
  "Mr.",
  "U.S.",
  "can't",
  "don’t",
  " ",
  "\n",
  "\n\n",
  ".",
  "...",
  '"',
  "'s",
  "-",
  "anti-",
  "3.5bn",
  "👩‍👩‍👧",
  "\u2009",
  "\0",
  "\ud83c",
  "Inc.",
  "The",
  "a@b.org",
];
const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 60 })
  .map((parts) => parts.join(""));

describe("tokens", () => {
  test.each([
    ["She didn’t sell O'Neill's shares.", "She did n’t sell O'Neill 's shares ."],
    ["We cannot, and won't.", "We can not , and wo n't ."],
    ["Prof. J. K. Amis of the U.N. spoke.", "Prof. J. K. Amis of the U.N. spoke ."],
    ["It paid $2.5bn (£1,300m), or 51%.", "It paid $ 2.5 bn ( £ 1,300 m ) , or 51 % ."],
    ["The co-founder, an ex-Acme man, is Leeds-based.", "The co-founder , an ex - Acme man , is Leeds - based ."],
    [
      "Write to ann@example.org or see https://example.org/a?b=1.",
      "Write to ann@example.org or see https://example.org/a?b=1 .",
    ],
    ["👩‍👩‍👧🎉 R&D\u00a0won\u200bit", "👩‍👩‍👧 🎉 R&D won it"],
    ["He said no. See No. 4.", "He said no . See No. 4 ."],
  ])("%s", (text, expected) => {
    expect(tokenise(text).words.join(" ")).toBe(expected);
  });

  test("cover everything but the gaps, in order, with exact offsets", () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        const { words, start, end } = tokenise(text);
        expect(words).toEqual(start.map((from, i) => text.slice(from, end[i])));
        expect(words).not.toContain("");
        expect(start.every((from, i) => i === 0 || from >= end[i - 1])).toBe(true);
        expect(words.join("")).toBe(text.replace(/[\s\p{Cc}\u200b\u2060]/gu, ""));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("sentences", () => {
  test.each([
    [["Dr. Ann B. Lee joined Roe Bros. Ltd. in May.", "She left."]],
    [["He works for Tarn Inc.", "Mia Holt works for Brio."]],
    [["Tarn Inc. Chairman Mia Holt left the U.S.", "The firm stayed."]],
    [['"Stop!" she said.', '"We are done."', "He agreed."]],
    [["It rose 3.5 pct.", "(That is a lot.)", "Did it fall?", "No."]],
    [["ann left rome.", "bob stayed."]],
    [["TARN CORP. BOUGHT BRIO.", "IT PAID CASH."]],
  ])("%j", (sentences) => {
    expect(sentencesOf(sentences.join(" "))).toEqual(sentences);
  });

  test.each(["\n", "\r\n"])("a blank line ends one and a line break %j does not, unless asked", (lineBreak) => {
    const text = ["A title", " ", "One wrapped", "sentence. Two"].join(lineBreak);
    expect(sentencesOf(text)).toEqual(["A title", `One wrapped${lineBreak}sentence.`, "Two"]);
    expect(sentencesOf(text, { sentences: "lines" })).toEqual(["A title", "One wrapped", "sentence. Two"]);
  });

  test("an overlong one is cut, and its neighbours stay whole", () => {
    const found = segment({ text: `Ann left. ${"12 , ".repeat(2000)}end. Bob stayed.` }, {});
    expect(Math.max(...found.map(({ words }) => words.length))).toBeLessThanOrEqual(MAX_SENTENCE_TOKENS);
    expect([found[0].words, found.at(-1).words]).toEqual([
      ["Ann", "left", "."],
      ["Bob", "stayed", "."],
    ]);
  });

  test("a marked name keeps its span, inside a token or across a full stop", () => {
    const [only, ...others] = segment({ text: "We saw xWham. Bang play.", entities: [{ start: 8, end: 18 }] }, {});
    expect(others).toEqual([]);
    expect(only.words.slice(only.given[0].first, only.given[0].end)).toEqual(["Wham", ".", "Bang"]);
  });

  test("hold every token once", () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        const found = segment({ text }, {});
        expect(found.flatMap(({ words }) => words)).toEqual(tokenise(text).words);
        expect(found.every(({ words }) => words.length > 0)).toBe(true);
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
