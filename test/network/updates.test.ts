import fc from "fast-check";
import { expect, it } from "vitest";
import { type AnalysedDocument, correctNetwork, NetworkWriter, undoCorrections } from "../../src/network/index.js";
import { add, contents, type Fact, newFile, open, RECIPE, story } from "./stories.js";

// Names that join and part as documents come and go.
const name = fc.constantFrom(
  ..."Acme,Acme Corp,Acme Inc,ACME CORP,Acme/PER,Acme/LOC,Acme Group,Acme Corp/ORG/Apex/stated in the text,Apex,URA,Ura/MISC".split(
    ",",
  ),
  "Upland Roads Agency/ORG/URA/acronym",
  "Urban Rail Authority/ORG/URA/acronym",
  ..."Pell/PER,Pell,Gordon Pell/PER/Pell/surname,Una Pell/PER/Pell/surname,Gordon A. Pell/PER,Gordon B. Pell/PER".split(
    ",",
  ),
);
// These join on the evidence of several documents, so each family is played by itself.
const FAMILIES = [
  "Pell/PER,Mr Pell/PER,Gordon Pell/PER/Pell/surname,Gordon Pell/PER/Pell/surname,Gordon Pell/PER/Mr Pell/surname",
  "Pell/PER,Pell,Una Pell/PER/Pell/surname,Una Pell/PER/Pell/surname,Pell Ashe/PER/Pell/first name",
  "Leeds/LOC,Leeds/LOC@rugby@perhaps,Leeds@rugby@yes,Leeds@football@yes,Leeds United/ORG/Leeds/short form@football",
  "Spurs,Tottenham,Tottenham/LOC,San Antonio Spurs,Tories/MISC,Conservative Party,Conservatives/MISC",
  "Tarn,Tarn Corp,Tarn Mills Energy/ORG/Tarn/short form,Tarn Steel/ORG/Tarn/short form,Tarn Steel,Tarn Steel/ORG/TS/acronym,TS",
].map((family) => fc.constantFrom(...family.split(",")));
const qualifiers = fc.constantFrom<Fact[3]>(
  {},
  {},
  { negated: true },
  { mutual: true },
  { confidence: 0.5 },
  { speaker: "URA" },
);
const stepWith = (names: fc.Arbitrary<string>) =>
  fc.record({
    id: fc.constantFrom(..."abcdefg"),
    facts: fc.option(
      fc.array<Fact>(fc.tuple(names, fc.constantFrom("buy", "meet"), names, qualifiers), { maxLength: 3 }),
      { freq: 4 },
    ),
    settle: fc.boolean(),
  });
const step = stepWith(name);

/** Adds, replaces and removes, and gives the documents that are left. */
function play(file: string, steps: (typeof step extends fc.Arbitrary<infer Step> ? Step : never)[]) {
  const left = new Map<string, AnalysedDocument>();
  const writer = new NetworkWriter(file, RECIPE);
  for (const { id, facts, settle } of steps) {
    if (facts) writer.commit([left.set(id, story(id, facts)).get(id) as AnalysedDocument]);
    else if (left.delete(id)) writer.remove([id]);
    if (settle) writer.settle();
  }
  writer.finish();
  return [...left.values()];
}

it("equals a fresh build in another order, after any additions, replacements and removals", () => {
  const run = (each: typeof step) => fc.array(each, { minLength: 4, maxLength: 20, size: "max" });
  const property = fc.property(
    fc.oneof({ arbitrary: run(step), weight: 3 }, ...FAMILIES.map((names) => run(stepWith(names)))),
    (steps) => {
      const file = newFile();
      const left = play(file, steps);
      expect(contents(file)).toEqual(contents(add(newFile(), ...left.reverse())));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 70 });
});

it("applies corrections alike before and after the documents, and undoes them exactly", () => {
  const base = story("base", [
    ["Acme Corp/ORG/Apex/stated in the text", "buy", "Gordon Pell/PER/Pell/surname"],
    ["Upland Roads Agency/ORG/URA/acronym", "meet", "Una Pell/PER"],
  ]);
  const corrected = (file: string) => {
    correctNetwork(add(file, base), [
      { split: "Acme Corp", alias: "Apex" },
      { split: "Una Pell", documents: ["base"] },
      { name: "The Pells", aliases: ["Gordon Pell", "URA"] },
      { reject: "base#1" },
    ]);
    return file;
  };
  const property = fc.property(fc.array(step, { minLength: 4, maxLength: 12, size: "max" }), (steps) => {
    const file = corrected(newFile());
    const left = play(file, steps);
    expect(contents(file)).toEqual(contents(add(corrected(newFile()), ...left.reverse())));
    undoCorrections(
      file,
      open(file)
        .corrections()
        .map(({ id }) => id),
    );
    expect(contents(file)).toEqual(contents(add(newFile(), ...left, base)));
  });
  fc.assert(property, { seed: 6, numRuns: 15 });
});
