import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countTokens, type Surroundings, visitContexts } from "../../src/language/outlines/contexts.js";
import { readOutlines } from "../../src/language/outlines/outline.js";
import { isFiltered, matchPattern, PATTERNS, patternTerm } from "../../src/language/outlines/patterns.js";
import { analyseDocuments } from "../../src/pipeline/analyse.js";
import type { Feature } from "../../src/relations/settings.js";
import { readContext, readPredicate } from "../../src/relations/terms.js";

/** Outlines are written here with spaces, to be legible. */
const tight = (outline: string) => outline.replaceAll(" ", "");

function contextsOf(outline: string, settings = { window: 10, expandLists: true }) {
  const found: (Surroundings & { pair: string })[] = [];
  visitContexts(tight(outline), settings, (first, second, around) =>
    found.push({ pair: `${first}-${second}`, ...around }),
  );
  return found;
}

const termsBetween = (outline: string) =>
  contextsOf(outline).flatMap((context) =>
    isFiltered(context) ? [] : `${context.pair} ${patternTerm(context.between)?.term}`,
  );

async function outlinesOf(text: string) {
  const entities = Array.from(text.matchAll(/Acme|Brio|Kay Lund/g), ({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
  }));
  const [{ contexts }] = await analyseDocuments([{ id: "a", text, entities }], {}, true);
  return readOutlines(contexts as string);
}

describe("outlines", () => {
  it.each(PATTERNS)("match the pattern $name", async ({ name, example }) => {
    const [{ outline }] = await outlinesOf(example);
    expect(matchPattern(contextsOf(outline)[0].between)?.name).toBe(name);
  });

  it("are kept for sentences with two entities, and copies have one hash", async () => {
    const found = await outlinesOf("Acme bought Brio. Brio grew. Acme  bought\nBrio. Acme sold Brio.");
    expect(found.map(({ index }) => index)).toEqual([0, 2, 3]);
    expect(found.map(({ hash }) => hash === found[0].hash)).toEqual([true, true, false]);
  });

  it("are not made unless they are asked for", async () => {
    expect((await analyseDocuments([{ id: "a", text: "Acme bought Brio." }]))[0]).not.toHaveProperty("contexts");
  });
});

describe("contexts", () => {
  it("lie within the window, where a third mention is one token", () => {
    const pairs = (window: number) =>
      contextsOf("E0 Vsell E1 Pto E2 Z E3", { window, expandLists: true }).map(({ pair }) => pair);
    expect(pairs(2)).toEqual(["0-1", "1-2"]);
    expect(pairs(3)).toEqual(["0-1", "0-2", "1-2"]);
  });

  it.each([
    "E0 Vsue E1 K E2 Cand E3",
    "E0 Vsue Alarge Nrival Asuch Pas E1 K E2 Cor Athe E3",
    "E0 Vsue Nrival K Pincluding E1 K E2 K E3",
    "E0 Vsue Asuch Nrival Pas E1 K E2 K Cand E3",
  ])("reach each member of the list in %s", (outline) => {
    expect(termsBetween(outline)).toEqual(["0-1 sue", "0-2 sue", "0-3 sue"]);
  });

  it("pass over 'and other' after a list", () => {
    expect(termsBetween("E0 K E1 Cand Aother Nbank Vsue E2")).toEqual(["0-2 sue", "1-2 sue"]);
  });

  it("never exceed the window, whatever the outline", () => {
    const tokens = fc.array(
      fc.constantFrom("E0", "E1", "E2", "K", "Cand", "Nfirm", "Asuch", "Pas", "Aother", "Z", "Vbuy"),
    );
    fc.assert(
      fc.property(tokens, fc.nat(10), fc.boolean(), (outline, window, expandLists) =>
        contextsOf(outline.join(""), { window, expandLists }).every(
          ({ between }) => countTokens(between) <= window && !between.includes("Z"),
        ),
      ),
      { seed: 1 },
    );
  });
});

describe("patterns", () => {
  it.each([
    ["a noun after the second", "E0 Vbuy E1 N"],
    ["a possessive after the second", "E0 Vbuy E1 S"],
    ["'that' before the second", "E0 Vbelieve Pthat E1"],
    ["'say'", "E0 Vsay E1"],
    ["'of' before the first", "Pof E0 Vbuy E1"],
    ["a denial", "E0 Vdo Anot Vbuy E1"],
  ])("are filtered by %s", (_, outline) => {
    expect(termsBetween(outline)).toEqual([]);
  });

  it("drop auxiliaries, and turn a passive round", () => {
    expect(patternTerm(tight("Vhave Aalso Vbe Vbuy Pby"))).toEqual({ term: "buy", backwards: true });
    expect(patternTerm(tight("Vbe Athe Anew Nhead Pof"))).toEqual({ term: "be head of", backwards: false });
  });
});

describe("terms", () => {
  const texts = (between: string, feature: Feature) =>
    readContext(tight(between), true, new Set([feature])).terms.map(({ text }) => text);

  it("are dropped only when all their words are stop words", () => {
    expect(texts("K Athe Ncapital Pof Athe", "unigrams")).toEqual(["capital"]);
    expect(texts("K Athe Ncapital Pof Athe", "bigrams")).toEqual(["the capital", "capital of"]);
  });

  it("by part of speech are the one of the highest rank", () => {
    expect(texts("Vmake Aa Nbid Ato Vacquire", "pos")).toEqual(["to acquire"]);
    expect(texts("Vmake Aa Nbid Pfor", "pos")).toEqual(["bid for"]);
    expect(texts("Vbe Nowner", "pos")).toEqual(["owner"]);
  });

  it.each([
    ["be former finance minister of", "minister"],
    ["be prime minister of", "prime minister"],
    ["buy stake in", "buy"],
    ["buy from", "buy from"],
    ["be based in", "based in"],
    ["be ambassador to", "ambassador"],
    ["hold talk with", "talk"],
  ])("of '%s' weigh '%s' most", (relation, head) => {
    expect(readPredicate(relation, false).terms.filter(({ weight }) => weight === 1)).toEqual([
      { text: head, weight: 1 },
    ]);
  });
});
