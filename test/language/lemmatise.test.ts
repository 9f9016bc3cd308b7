import fc from "fast-check";
import { expect, test } from "vitest";
import { XPOS, type Xpos } from "../../src/core/tags.js";
import { verbOfEventNoun } from "../../src/language/event-nouns.js";
import { lemmatise } from "../../src/language/lemmatise.js";
import { nounClass } from "../../src/language/noun-classes.js";

const KINDS = {
  "regular verbs":
    "acquired/VBD/acquire hoping/VBG/hope hopping/VBG/hop denies/VBZ/deny added/VBD/add agreed/VBD/agree dying/VBG/die",
  "verbs that WordNet lacks": "upskilled/VBD/upskill vlogging/VBG/vlog tokenised/VBN/tokenise",
  "irregular verbs":
    "born/VBN/bear found/VBD/find founded/VBD/found found/VB/found overtook/VBD/overtake co-wrote/VBD/co-write",
  "British spellings":
    "travelled/VBD/travel criticised/VBD/criticise fuelling/VBG/fuel learnt/VBD/learn centred/VBN/centre",
  nouns:
    "companies/NNS/company movies/NNS/movie chairmen/NNS/chairman crises/NNS/crisis buses/NNS/bus wives/NNS/wife 1990s/NNS/1990s",
  adjectives: "larger/JJR/large biggest/JJS/big earlier/RBR/early better/JJR/good",
  capitals: "PAID/VBD/pay Shares/NNS/share Systems/NNPS/Systems",
  clitics: "n't/RB/not n’t/RB/not ca/MD/can wo/MD/will 's/VBZ/be ’s/POS/'s 've/VBP/have",
};

test.each(Object.entries(KINDS))("lemmatises %s", (_, list) => {
  for (const [word, xpos, lemma] of list.split(" ").map((entry) => entry.split("/"))) {
    expect(lemmatise(word, xpos as Xpos)).toBe(lemma);
  }
});

test("no word has an empty lemma", () => {
  const word = fc.stringMatching(/^[deginrst'-]{1,7}$/);
  fc.assert(
    fc.property(word, fc.constantFrom(...XPOS), (text, xpos) => lemmatise(text, xpos) !== ""),
    { seed: 1 },
  );
});

test("event nouns lead to their verbs, and doers and things do not", () => {
  const verbs = ["acquisition", "purchase", "invasion", "loss", "talk", "visit"].map(verbOfEventNoun);
  expect(verbs).toEqual(["acquire", "purchase", "invade", "lose", "talk", "visit"]);
  expect(["owner", "coach", "head", "government", "constructor"].filter(verbOfEventNoun)).toEqual([]);
});

test("nouns have the class of their main sense", () => {
  expect(["lawyer", "company", "city", "deal"].map(nounClass)).toEqual(["person", "group", "location", undefined]);
});
