import fc from "fast-check";
import { expect, it } from "vitest";
import { loadLanguage } from "../../src/language/language.js";
import { Qualifier } from "../../src/qualifiers/qualifier.js";
import { sketchTree } from "../../src/qualifiers/sketch-tree.js";

const WORDS =
  `Nokia Baker it who said denied plans bid bought buying buy is was had will not no never neither nor if that to
  of in until from and but , . ? : " ' ( ) according former chairman 2005 March Monday last night the`.split(/\s+/);
const texts = fc.sample(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 24, size: "max" }), {
  seed: 1,
  numRuns: 300,
});
const documents = texts.map((words) => ({ id: "any", text: words.join(" "), date: "2006-10-11" }));

it("sketches a tree with one root and no cycle, whatever the words", async () => {
  for (const sentence of (await (await loadLanguage()).tag(documents)).flat()) {
    const { head } = sketchTree(sentence);
    const tops = head.map((_, token) => head.reduce((at) => (head[at] === -1 ? at : head[at]), token));
    expect(new Set(tops), sentence.words.join(" ")).toEqual(new Set([head.indexOf(-1)]));
  }
});

it.each([true, false])(
  "gives any word a status that sums up its facts, and true spans (parsed: %s)",
  async (parsed) => {
    const language = await loadLanguage();
    const tagged = await language.tag(documents);
    if (parsed) await language.parse(tagged.flat());
    documents.forEach((document, i) => {
      const qualifier = new Qualifier(
        document,
        tagged[i],
        tagged[i].map(() => []),
        [],
      );
      tagged[i].forEach(({ lemma }, index) => {
        lemma.forEach((word, anchor) => {
          const extraction = { lemma: word, triggers: [anchor], anchor, arguments: [], confidence: null, rule: "verb" };
          const { status, negated, uncertain, source, time } = qualifier.qualify(index, extraction);
          expect(status).toBe(negated ? "negated" : uncertain ? "uncertain" : source ? "attributed" : "asserted");
          for (const span of [source, time]) if (span) expect(span.start).toBeLessThan(span.end);
        });
      });
    });
  },
);
