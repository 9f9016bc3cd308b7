import { expect, it } from "vitest";
import { formatStream } from "../../src/pipeline/extract.js";
import type { InstanceFormat } from "../../src/pipeline/formats/names.js";
import type { RunOptions } from "../../src/pipeline/options.js";

async function rowsOf(texts: string[], format: InstanceFormat, options: RunOptions = {}): Promise<string[][]> {
  const documents = texts.map((text, i) => ({ id: `d${i}`, text }));
  let printed = "";
  for await (const piece of formatStream(documents, format, { workers: 1, ...options })) printed += piece;
  return printed
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));
}

const TWO = ["Prices rose. Nokia has quickly bought a large stake in Siemens.", "Tom Baker may\tnot join\nNokia."];

it("writes ReVerb's 18 columns, counting sentences from 1 across documents", async () => {
  const [first, second] = await rowsOf(TWO, "reverb", { method: "reverb" });
  expect(first).toEqual([
    ...["d0", "2", "Nokia", "has quickly bought a large stake in", "Siemens", "0", "1", "1", "8", "8", "9"],
    expect.stringMatching(/^0\.\d+$/),
    "Nokia has quickly bought a large stake in Siemens .",
    "NNP VBZ RB VBN DT JJ NN IN NNP .",
    "B-NP B-VP I-VP I-VP B-NP I-NP I-NP B-PP B-NP O",
    ...["nokia", "buy stake in", "siemens"],
  ]);
  expect([second.length, second[0], second[1], second[3], second[16]]).toEqual([
    18,
    "d1",
    "3",
    "may not join",
    "may not join",
  ]);
});

it("writes CoreNLP's three formats, with 1 for a method without a confidence", async () => {
  const options = { method: "exemplar" } as const;
  expect(await rowsOf([TWO[1]], "corenlp", options)).toEqual([["1.0", "Tom Baker", "may not join", "Nokia"]]);
  expect(await rowsOf([TWO[1]], "corenlp-ollie", options)).toEqual([["1.000: (Tom Baker; may not join; Nokia)"]]);
  expect((await rowsOf(TWO, "corenlp-reverb", options)).at(-1)).toEqual([
    ...["d1", "0", "Tom Baker", "may not join", "Nokia", "0", "2", "2", "5", "5", "6", "1.000"],
    ...["Tom Baker may not join Nokia .", "NNP NNP MD RB VB NNP .", "Tom Baker", "may not join", "Nokia"],
  ]);
});

it("writes EXEMPLAR's header once, then a line for each instance with its direct objects first", async () => {
  const texts = ["In Paris, Nokia did not sue Siemens.", "Nokia plans to buy Siemens."];
  expect(await rowsOf(texts, "exemplar")).toEqual([
    ["Subjects", "Relation", "Objects", "Normalized Relation", "Sentence"],
    [
      "SUBJ:Nokia#ORG",
      "did not sue",
      "DOBJ:Siemens#ORG,,POBJ-IN:Paris#LOC",
      "not sue",
      "In Paris , Nokia did not sue Siemens .",
    ],
    ["SUBJ:Nokia#ORG", "plans to buy", "DOBJ:Siemens#ORG", "may buy", "Nokia plans to buy Siemens ."],
  ]);
});

it.each([
  ["Tom Baker denied that Nokia bought Siemens.", "reverb", "not bought"],
  ["Nokia failed to buy Siemens.", "reverb", "failed to buy"],
  ["Nokia may sell Motorola and buy Siemens.", "reverb", "may buy"],
  ["Nokia sold Motorola to a unit of Siemens.", "default", "sold Motorola to unit of"],
] as const)("keeps the relation of %s true", async (text, method, relation) => {
  expect((await rowsOf([text], "corenlp", { method })).at(-1)?.slice(1)).toEqual(["Nokia", relation, "Siemens"]);
});
