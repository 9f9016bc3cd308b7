import { readdirSync, statSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyseDocuments, parseDocuments } from "../../src/pipeline/analyse.js";

const parsed = async (text, entities = undefined) => (await parseDocuments([{ id: "a", text, entities }]))[0][0];
const named = ({ words, names }) => names.map(({ first, end, type }) => `${words.slice(first, end).join(" ")} ${type}`);

test("a sentence gets tags, lemmas, chunks, names, dates and a tree", async () => {
  const sentence = await parsed("Laura Benson has joined Microsoft in London on Monday.");
  expect(sentence.xpos.join(" ")).toBe("NNP NNP VBZ VBN NNP IN NNP IN NNP .");
  expect(sentence.lemma.slice(2, 4)).toEqual(["have", "join"]);
  expect(sentence.chunk.join(" ")).toBe("B-NP I-NP B-VP I-VP B-NP B-PP B-NP B-PP B-NP O");
  expect(named(sentence)).toEqual(["Laura Benson PER", "Microsoft ORG", "London LOC"]);
  expect(sentence.dates).toEqual([{ first: 8, end: 9 }]);
  expect(sentence.tree.head).toEqual([3, 0, 3, -1, 3, 6, 3, 8, 3, 3]);
  expect(sentence.tree.deprel.join(" ")).toBe("nsubj flat aux root obj case obl case obl punct");
});

test.each(["LAURA BENSON FLEW TO LONDON.", "laura benson flew to london."])("%s", async (text) => {
  const sentence = await parsed(text);
  expect(named(sentence).join().toLowerCase()).toBe("laura benson per,london loc");
  expect(sentence.tree.head).toEqual([2, 0, -1, 4, 2, 2]);
});

test("a user's name overrides those that it overlaps, and takes their type if it has none", async () => {
  const text = "Laura Benson flew to New York.";
  expect(
    named(
      await parsed(text, [
        { start: 6, end: 12 },
        { start: 25, end: 29, type: "ORG" },
      ]),
    ),
  ).toEqual(["Benson PER", "York ORG"]);
});

test("a company in a wire's brackets is one name", async () => {
  expect(named(await parsed("It was sold to <Tarn, Holt, Benson and Roe> today."))).toEqual([
    "Tarn , Holt , Benson and Roe ORG",
  ]);
});

test("a listed name yields to a longer one around it", async () => {
  const text = "She flew from New York to York.";
  const listed = [18, 26].map((start) => ({ start, end: start + 4, type: "ORG", listed: true }));
  expect(named(await parsed(text, listed))).toEqual(["New York LOC", "York ORG"]);
});

test.each(["fast", "deep"])("%s: a document's result does not depend on the others in its batch", async (model) => {
  const texts = [
    "Go.",
    "Tarn Foods, which owns Brio Dairy, said it may sell a stake in Holt Farms to Mia Sand, the founder of Acme.",
    "Oslo thanked Rome.",
    "Microsoft sued Google.",
    `${"THE LONG, LONG ROAD AND ".repeat(40)}ENDS`,
    "Ann Lee met Bob Roe in Paris. She praised Spain.",
    "",
  ];
  const documents = texts.map((text, i) => ({ id: `d${i}`, text }));
  const options = { minConfidence: 0, model };
  const alone = new Map();
  for (const document of documents) alone.set(document, (await analyseDocuments([document], options))[0]);
  expect(alone.get(documents[1]).instances.length).toBeGreaterThan(2);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(documents), async (batch) => {
      expect(await analyseDocuments(batch, options)).toEqual(batch.map((document) => alone.get(document)));
    }),
    { seed: 5, numRuns: 10 },
  );
});

test("the deep model stays under 30 MB, and all the others under 15", () => {
  const names = readdirSync("models", { recursive: true });
  const size = (isDeep) =>
    names
      .filter((name) => name.startsWith("deep") === isDeep)
      .reduce((sum, name) => sum + statSync(`models/${name}`).size, 0);
  expect(size(true)).toBeLessThan(30e6);
  expect(size(false)).toBeLessThan(15e6);
});
