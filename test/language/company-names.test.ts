import { expect, test } from "vitest";
import { withWholeCompanies } from "../../src/language/company-names.js";

/** The companies left of one span that the tagger found, which is given in square brackets. */
function mended(marked: string): string[] {
  const tokens = marked.split(" ");
  const words = tokens.map((token) => token.replace(/[[\]]/g, ""));
  const [first, last] = ["[", "]"].map((mark) => tokens.findIndex((token) => token.includes(mark)));
  const xpos = words.map((word) => (/^[A-Z]/.test(word) ? "NNP" : "IN"));
  return withWholeCompanies([{ first, end: last + 1, type: "ORG" }], words, xpos).map((span) =>
    words.slice(span.first, span.end).join(" "),
  );
}

test.each([
  ["of [a Tarn Holt] unit", ["Tarn Holt"]],
  ["of [Tarn by Holt Inc] today", ["Tarn", "Holt Inc"]],
  ["of Tarn [Holt Inc] today", ["Tarn Holt Inc"]],
  ["of < Tarn , Holt and [Roe] > today", ["Tarn , Holt and Roe"]],
  ["of the [Corp] today", []],
  ["of [Bank of Tarn] today", ["Bank of Tarn"]],
])("%s", (marked, names) => expect(mended(marked)).toEqual(names));

test.each([
  ["Tarn and Holt said it agreed/VBD", 1],
  ["Tarn and Holt owns/VBZ shops", 1],
  ["Tarn and Holt said they agreed/VBD", 2],
  ["Tarn and Holt said it was cold/JJ", 2],
])("partners: %s", (tagged, count) => {
  const tokens = tagged.split(" ").map((token) => token.split("/"));
  const spans = [0, 2].map((first) => ({ first, end: first + 1, type: "PER" }));
  const [words, xpos] = [0, 1].map((column) => tokens.map((token) => token[column] ?? "NN"));
  expect(withWholeCompanies(spans, words, xpos)).toHaveLength(count);
});

test.each([
  ["Al - Tarn leader", [[0, 3]]],
  [
    "Holt - Tarn talks",
    [
      [0, 1],
      [2, 3],
    ],
  ],
])("a hyphen: %s", (text, ranges) => {
  const spans = [0, 2].map((first) => ({ first, end: first + 1, type: "ORG" }));
  const found = withWholeCompanies(spans, text.split(" "), ["NNP", "HYPH", "NNP", "NN"]);
  expect(found.map(({ first, end }) => [first, end])).toEqual(ranges);
});
