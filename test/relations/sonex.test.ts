import fc from "fast-check";
import { expect, it } from "vitest";
import type { ContextCorpus, DocumentContexts } from "../../src/core/relation.js";
import type { EntityType } from "../../src/core/tags.js";
import { hash } from "../../src/language/features.js";
import { type RelationOptions, settingsOf } from "../../src/relations/settings.js";
import type { WordVectors } from "../../src/relations/similar-words.js";
import { findRelations } from "../../src/relations/sonex.js";

/** Two names and the nouns between them, and the document's in-degree. A name's first letter gives its type. */
type Line = readonly [first: string, nouns: string, second: string, inDegree?: number];

const TYPES: Record<string, EntityType> = { P: "PER", O: "ORG", L: "LOC" };
const WORDS: RelationOptions = { features: ["unigrams"], acrossDomains: 1 };

function relationsOf(lines: readonly Line[], options = WORDS, vectors: WordVectors = () => undefined) {
  const names = [...new Set(lines.flatMap(([first, , second]) => [first, second]))];
  const corpus: ContextCorpus = {
    entities: new Map(names.map((name, row) => [row, { uid: hash(name, 0), name, type: TYPES[name[0]] }])),
    wordings: new Map(),
    documents: lines.map(
      ([first, nouns, second, inDegree]): DocumentContexts => ({
        inDegree,
        outlines: `0 ${hash(first + nouns + second, 0).toString(36)} E0N${nouns.replaceAll(" ", "N")}E1`,
        entities: [names.indexOf(first), names.indexOf(second)],
        statements: [],
      }),
    ),
  };
  return findRelations(corpus, settingsOf(options), vectors).map(({ label, pairs }) => ({
    label,
    pairs: pairs.map(({ first, second, support }) => `${names[first]} ${names[second]} ${support}`).sort(),
  }));
}

const byLabel = (...given: Parameters<typeof relationsOf>) =>
  Object.fromEntries(relationsOf(...given).map(({ label, pairs }) => [label, pairs]));

it("counts a copied sentence once, unless asked", () => {
  const lines: Line[] = [
    ["P1", "wife", "P2"],
    ["P1", "wife", "P2"],
    ["P1", "second wife", "P2"],
  ];
  expect(byLabel(lines)).toEqual({ wife: ["P1 P2 2"] });
  expect(byLabel(lines, { ...WORDS, keepDuplicates: true })).toEqual({ wife: ["P1 P2 3"] });
});

it("prunes by support and by in-degree", () => {
  const lines: Line[] = [
    ["P1", "wife", "P2", 9],
    ["P1", "second wife", "P2", 2],
    ["P3", "wife", "P4"],
  ];
  expect(byLabel(lines, { ...WORDS, minSupport: 2 })).toEqual({ wife: ["P1 P2 2"] });
  expect(byLabel(lines, { ...WORDS, minInDegree: 3 })).toEqual({ wife: ["P1 P2 1"] });
  expect(byLabel(lines, { ...WORDS, maxInDegree: 9 })).toEqual({ wife: ["P1 P2 2"] });
});

it("prunes a term where it is out of its domain, and one that is rare", () => {
  const lines: Line[] = [
    ["P1", "wife", "P2"],
    ["P3", "wife", "P4"],
    ["P5", "wife", "O1"],
    ["O2", "typo", "O3"],
  ];
  expect(byLabel(lines, { ...WORDS, minDf: 0.4 })).toEqual({ wife: ["P1 P2 1", "P3 P4 1"], typo: ["O2 O3 1"] });
  expect(Object.keys(byLabel(lines, { ...WORDS, maxIdf: 1 }))).toEqual(["wife"]);
});

it("lets the domain frequency outweigh a word that is used everywhere", () => {
  const lines: Line[] = [
    ["L1", "today mayor", "P1"],
    ["L2", "mayor", "P2"],
    ["L3", "mayor", "P3"],
    ["O1", "today", "O2"],
  ];
  const labelOfFirst = (weights: "tf-idf" | "tf-idf-df") =>
    relationsOf(lines, { ...WORDS, weights, threshold: 0.5 }).find(({ pairs }) => pairs.includes("L1 P1 1"))?.label;
  expect([labelOfFirst("tf-idf"), labelOfFirst("tf-idf-df")]).toEqual(["today", "mayor"]);
});

it("can keep domains apart, a public body going with the places", () => {
  const lines: Line[] = [
    ["L1", "president", "P1"],
    ["O Commission", "president", "P2"],
    ["O Inc", "president", "P3"],
  ];
  expect(relationsOf(lines, { ...WORDS, acrossDomains: 0.1 }).map(({ pairs }) => pairs)).toEqual([
    ["L1 P1 1", "O Commission P2 1"],
    ["O Inc P3 1"],
  ]);
});

it("joins different words by their vectors", () => {
  const lines: Line[] = [
    ["O1", "unit", "O2"],
    ["O3", "unit", "O4"],
    ["O5", "arm", "O6"],
    ["O7", "rival", "O8"],
  ];
  const vectors = (word: string) => Float32Array.from({ unit: [9, 1], arm: [9, 2] }[word] ?? [0, 1]);
  expect(Object.keys(byLabel(lines, WORDS, vectors))).toHaveLength(3);
  const joined = relationsOf(lines, { features: ["unigrams", "vectors"] }, vectors);
  expect(joined.map(({ label, pairs }) => [label, pairs.length])).toEqual([
    ["unit", 3],
    ["rival", 1],
  ]);
});

it("puts a pair in several relations when asked", () => {
  const lines: Line[] = [
    ["O1", "founder", "P1"],
    ["O2", "chief", "P2"],
    ["O3", "founder chief", "P3"],
  ];
  const holding = (overlap?: number) =>
    relationsOf(lines, { ...WORDS, threshold: 0.5, overlap }).filter(({ pairs }) => pairs.includes("O3 P3 1"));
  expect([holding().length, holding(0.6).length]).toEqual([1, 2]);
});

it("labels by the heaviest term, or by the steadiest", () => {
  const lines: Line[] = [
    ["L1", "gala gala gala gala mayor", "P1"],
    ["L2", "ball ball ball ball mayor", "P2"],
  ];
  const label = (labels: "centroid" | "sdev") => relationsOf(lines, { ...WORDS, threshold: 0, labels })[0].label;
  expect([label("centroid"), label("sdev")]).toEqual(["ball", "mayor"]);
});

it("refuses to cluster too many pairs without a sample", () => {
  const corpus: ContextCorpus = {
    entities: new Map(Array.from({ length: 16_001 }, (_, row) => [row, { uid: row, name: "", type: "PER" }])),
    wordings: new Map(),
    documents: Array.from({ length: 16_000 }, (_, i) => ({
      outlines: "0 0 E0NwifeE1",
      entities: [i, i + 1],
      statements: [],
    })),
  };
  const find = () => findRelations(corpus, settingsOf({ sample: "none" }), () => undefined);
  expect(find).toThrow(expect.objectContaining({ code: "bad-option" }));
});

it("gives the same relations for any order of the documents", () => {
  const name = fc.constantFrom("P1", "P2", "P3", "O1", "O2", "L1");
  const nouns = fc.array(fc.constantFrom("chief", "chiefs", "wife", "unit", "arm"), { minLength: 1, maxLength: 3 });
  const lines = fc.array(
    fc.tuple(
      name,
      nouns.map((words) => words.join(" ")),
      name,
    ),
    { maxLength: 30, size: "max" },
  );
  const orders = lines.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(orders, fc.constantFrom("random", "norm", "none"), ([one, other], sample) => {
      const options: RelationOptions = { features: ["unigrams", "patterns"], sample, sampleSize: 3 };
      expect(relationsOf(one, options)).toEqual(relationsOf(other, options));
    }),
    { seed: 1 },
  );
});
