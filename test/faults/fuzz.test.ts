import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PREDICATE_TYPES } from "../../src/core/role-rule.js";
import { DocumentProblem } from "../../src/documents/problem.js";
import { segment } from "../../src/language/segment.js";
import { MAX_SENTENCE_TOKENS } from "../../src/language/split-sentences.js";
import { extract } from "../../src/pipeline/extract.js";
import { readRules } from "../../src/pipeline/rule-file.js";
import { scratch } from "../support/scratch.js";

/** For a longer hunt: FUZZ=200 npx vitest run test/faults/fuzz.test.ts --testTimeout 0 */
const runs = (count: number) => ({ seed: 9, numRuns: count * Number(process.env.FUZZ ?? 1) });

/** What the tokeniser's patterns look for, and what they might trip on. */
const PIECES = [
  ..."a I n t 's ’t n't cannot Mr Inc U.S Ph.D ex- www. http:// .com @ & $ US 1 2006 bn -LRB- `` '' The".split(" "),
  ...".,;:!?-_*=/()\"'“” \n\r\t\0\u00ad\u200b\u200d\u2029\ufe0f\u0301ßİǆ",
  ...["\ud83d", "\ude00", "😀", "🇬", "𝐀", "𝐚", "𝟙"],
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""));

describe("the tokeniser", () => {
  it("puts every visible character in one token, splits no pair of surrogates, and leaves nothing empty", () => {
    const options = fc.record({ sentences: fc.constant("lines"), tokens: fc.constant("spaces") } as const, {
      requiredKeys: [],
    });
    const property = fc.property(texts, options, (text, chosen) => {
      const sentences = segment({ text }, chosen);
      const words = sentences.flatMap((sentence) => sentence.words);
      expect(words.join("")).toBe(text.replace(/[\s\p{Cc}\u200b\u2060]/gu, ""));
      expect(sentences.flatMap(({ start, end }) => start.map((from, i) => text.slice(from, end[i])))).toEqual(words);
      expect(words).not.toContain("");
      const halves = (each: string) => each.match(/\p{Surrogate}/gu)?.length ?? 0;
      expect(halves(words.join(" "))).toBe(halves(text));
    });
    fc.assert(property, runs(1000));
  });

  it.each(["a", "𝐚", "a'b", "😀\u200d", "\u2003"])("takes millions of %j in a row", (piece) => {
    const sentences = segment({ text: `Ann left. ${piece.repeat(6_000_000)}\n\nBob stayed.` }, {});
    expect(sentences.at(-1)?.words).toEqual(["Bob", "stayed", "."]);
    expect(sentences.every(({ words }) => words.length <= MAX_SENTENCE_TOKENS)).toBe(true);
  });
});

describe("a rule file", () => {
  const step = fc.constantFrom(
    ">obj",
    "<obj",
    ">nsubj",
    "<nsubj",
    ">conj",
    "<conj",
    ">obl",
    ">nmod",
    "<appos",
    "<root",
  );
  const word = fc.constantFrom("buy", "of", "", "constructor", "__proto__", "(", "owner");
  const rule = fc.record(
    {
      name: fc.oneof(word, fc.string()),
      predicate: fc.constantFrom(...PREDICATE_TYPES),
      trigger: fc.constantFrom("verb", "noun"),
      path: fc.array(step, { minLength: 1, maxLength: 4 }),
      role: fc.constantFrom("subject", "direct_object", "prep_object", "__object", "for_object"),
      preposition: word,
      lemmas: fc.array(word),
    },
    { requiredKeys: ["name", "predicate", "trigger", "path", "role"] },
  );
  const sound = fc.array(rule, { maxLength: 6 }).map((rules) => JSON.stringify(rules));
  const damaged = fc
    .tuple(sound, fc.nat(), fc.nat(12), fc.oneof(fc.json(), texts))
    .map(([json, at, cut, junk]) => json.slice(0, at % json.length) + junk + json.slice((at % json.length) + cut));

  it("is refused by name, or can be run, whatever it holds", async () => {
    const file = join(scratch(), "rules.json");
    const text = "Ann Lee, the owner of Acme, bought Brio and Cato from Dex Corp. Acme made a bid for Brio.";
    const seen = { refused: 0, run: 0 };
    const files = fc.oneof(sound, damaged, fc.json(), fc.uint8Array());
    const property = fc.asyncProperty(files, fc.constantFrom("default", "exemplar"), async (content, method) => {
      writeFileSync(file, content);
      const rules = await readRules(file).catch((error: unknown) => {
        expect(error).toBeInstanceOf(DocumentProblem);
        expect(error).toMatchObject({ input: file });
      });
      seen[rules ? "run" : "refused"]++;
      for (const instance of rules ? await extract(text, { rules, method, minConfidence: 0 }) : []) {
        for (const each of instance.arguments) expect(text.slice(each.start, each.end)).toBe(each.text);
      }
    });
    await fc.assert(property, runs(100));
    expect(Math.min(seen.refused, seen.run)).toBeGreaterThan(10);
  });

  it("is refused if it nests deeper than any stack", async () => {
    const file = join(scratch({ "rules.json": "[".repeat(200_000) + "]".repeat(200_000) }), "rules.json");
    await expect(readRules(file)).rejects.toBeInstanceOf(DocumentProblem);
  });
});
