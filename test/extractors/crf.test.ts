import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { ParsedSentence, TokenRange } from "../../src/core/sentence.js";
import { DEPRELS } from "../../src/core/tags.js";
import { examplesOf } from "../../src/extractors/crf/examples.js";
import { FEATURES_OF, SentenceFeatures } from "../../src/extractors/crf/features.js";
import { Hierarchy } from "../../src/extractors/crf/hierarchy.js";
import { OUTSIDE } from "../../src/extractors/crf/model.js";
import { pairUp } from "../../src/extractors/crf/nesting.js";
import { phraseTree } from "../../src/extractors/crf/phrase-tree.js";
import { parse } from "../../src/index.js";
import { edgesIn, instancesIn } from "./found.js";

describe.each(["open-crf", "meta-crf"])("%s", (method) => {
  test.each([
    ["Siemens bought Nokia.", "Siemens | buy | Nokia"],
    ["Nokia was bought by Siemens.", "Siemens | buy | Nokia"],
    ["Siemens did not buy Nokia.", "Siemens | not buy | Nokia"],
    ["Siemens bought a stake in Nokia.", "Siemens | buy stake in | Nokia"],
    ["Ann Lee was born in Brooklyn.", "Ann Lee | be born in | Brooklyn"],
    ["Ann Lee resigned as chairman of Nokia.", "Ann Lee | resign as chairman of | Nokia"],
    ["Ann Lee was named president of Nokia.", "Ann Lee | be named president of | Nokia"],
    ["Ann Lee, the founder of Nokia, agreed.", "Ann Lee | be founder of | Nokia"],
    ["Former Nokia chairman Ann Lee agreed.", "Ann Lee | be former chairman of | Nokia"],
    ["Google's acquisition of Nokia surprised many.", "Google | acquire | Nokia"],
    ["London-based Barclays agreed.", "Barclays | be based in | London"],
  ])("%s reads true", async (text, edge) => {
    expect(await edgesIn(text, { method })).toEqual([edge]);
  });

  test.each([
    ["Ann Lee's son met Bob Roe.", "Ann Lee | meet"],
    ["The head of Nokia bought Siemens.", "Nokia | buy"],
    ["Google urged Microsoft to buy Nokia.", "Google | may buy"],
    ["Google said Microsoft bought Nokia.", "Google |"],
    ["Google bought Nokia, said Reuters.", "say | Reuters"],
  ])("%s has no edge %s, however unsure", async (text, wrong) => {
    expect((await edgesIn(text, { method, minConfidence: 0 })).filter((edge) => edge.includes(wrong))).toEqual([]);
  });

  test("an instance can be an argument, and is at least as likely as the one about it", async () => {
    const found = await instancesIn("Washington condemned Russia's attack on Georgia.", { method, minConfidence: 0 });
    const outer = found.find(({ rule }) => rule === "nested");
    const inner = found.find(({ id }) => id === outer?.arguments[1].instance);
    expect(outer).toMatchObject({
      predicate: { lemma: "condemn" },
      arguments: [{ entity: "Washington" }, { role: "direct_object", text: "Russia's attack on Georgia" }],
      depth: method === "open-crf" ? "tagger" : "parser",
    });
    expect(inner?.predicate.lemma).toBe("attack");
    expect(inner?.confidence).toBeGreaterThanOrEqual(outer?.confidence as number);
  });

  test("any jumble of words gives well-formed instances", async () => {
    const word = fc.constantFrom(
      ..."Google Nokia Paris Blair bought said was is not to of by in and , 's - chairman stake the that who 2006 close".split(
        " ",
      ),
    );
    const texts = fc.sample(fc.array(word, { minLength: 3, maxLength: 25, size: "max" }), { seed: 3, numRuns: 150 });
    const text = texts.map((words) => words.join(" ")).join("\n\n");
    const found = await instancesIn(text, { method, minConfidence: 0 });
    expect(found.length).toBeGreaterThan(10);
    for (const {
      predicate,
      confidence,
      arguments: [first, second],
    } of found) {
      expect(predicate.triggers.every(({ start, end }) => first.end <= start && end <= second.start)).toBe(true);
      expect(first.role).not.toBe(second.role);
      expect(confidence).toBeGreaterThan(0);
      expect(confidence).toBeLessThanOrEqual(1);
    }
  });
});

describe("a report of a conflict", async () => {
  const [sentence] = await parse("Reuters reported Russia's conflict with Georgia.");
  const [reuters, russia, georgia] = [0, 2, 6].map((first) => ({ first, end: first + 1, isInstance: false }));
  const conflict = { first: 2, end: 7, isInstance: true };

  test("Open-CRF cannot tell the conflict from Russia, and each of Meta-CRF's features can", () => {
    const both = (set) => [russia, conflict].map((one) => new SentenceFeatures(sentence, set).between(reuters, one));
    expect(both([])[0]).toEqual(both([])[1]);
    for (const feature of FEATURES_OF["meta-crf"]) expect(both([feature])[0]).not.toEqual(both([feature])[1]);
  });

  test("the paths of the phrase tree are as long as the thesis has them", () => {
    const parents = phraseTree(sentence);
    const tree = new Hierarchy(parents);
    expect(tree.path(parents[0], parents[2])).toEqual([1, 3]);
    expect(tree.path(parents[0], tree.over(conflict))).toEqual([1, 2]);
  });

  test("its labels give the thesis's four examples", () => {
    const subject = (entity) => ({ role: "subject", entity });
    const instances = [
      { trigger: 4, arguments: [subject(1), { role: "with_object", entity: 2 }] },
      { trigger: 1, arguments: [subject(0), { role: "direct_object", instance: 0 }] },
    ];
    const words = ({ first, end }: TokenRange) => sentence.words.slice(first, end);
    const shown = examplesOf({ sentence, entities: [reuters, russia, georgia], instances }, 5).map(
      ({ first, second, labels }) =>
        [
          words(first),
          words({ first: first.end, end: second.first }).filter((_, i) => labels[i] !== OUTSIDE),
          words(second),
        ]
          .map((part) => part.join(" "))
          .join("|"),
    );
    expect(shown).toEqual([
      "Reuters||Russia",
      "Reuters||Georgia",
      "Russia|conflict with|Georgia",
      "Reuters|reported|Russia 's conflict with Georgia",
    ]);
  });
});

test("nesting reaches instances of instances, asks about no pair twice, and ends", () => {
  const names = (count: number) => Array.from({ length: count }, (_, i) => ({ first: 2 * i, end: 2 * i + 1 }));
  const asked = (count: number) => {
    const pairs: [TokenRange, TokenRange][] = [];
    pairUp(names(count), 1, (first, second) => {
      expect(pairs.some(([a, b]) => a === first && b === second)).toBe(false);
      pairs.push([first, second]);
      return { first: first.first, end: second.end };
    });
    return pairs;
  };
  expect(asked(4)).toContainEqual([
    { first: 0, end: 3 },
    { first: 4, end: 7 },
  ]);
  expect(asked(30).length).toBeLessThan(500);
});

test("any dependency tree gives one phrase tree, whose leaves are the tokens", () => {
  const token = fc.record({ above: fc.nat(), label: fc.constantFrom(...DEPRELS) });
  fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 12 }), fc.nat(), (tokens, turn) => {
      const { length } = tokens;
      // Each token hangs on an earlier one; turning the sentence round then puts heads on both sides.
      const at = (i: number) => (i + turn) % length;
      const head = new Array<number>(length);
      for (const [i, { above }] of tokens.entries()) head[at(i)] = i === 0 ? -1 : at(above % i);
      const tree = { head, deprel: tokens.map(({ label }) => label) };
      const parents = phraseTree({ tree, upos: head.map(() => "NOUN"), xpos: head.map(() => "NN") } as ParsedSentence);
      expect(parents.filter((parent) => parent === -1)).toHaveLength(1);
      expect(new Set(parents).size).toBe(parents.length - length + 1);
      expect(parents.every((parent, node) => parent === -1 || (parent >= length && parent > node))).toBe(true);
    }),
    { seed: 5, numRuns: 100 },
  );
});
