import fc from "fast-check";
import { expect, it } from "vitest";
import { DEPRELS } from "../../src/core/tags.js";
import { formatCarb } from "../../src/pipeline/formats/carb.js";
import { formatTriples } from "../../src/pipeline/formats/triples.js";
import { instancesOfTree, type Token } from "./trees.js";

const WORDS = `Acme/NNP Lee/NNP mill/NN honour/NN sold/VBD said/VBD sold/VBN buy/VB buying/VBG is/VBZ proud/JJ not/RB
  to/TO of/IN if/IN including/VBG and/CC or/CC which/WDT where/WRB there/EX ,/, "/'' (/-LRB-`.split(/\s+/);
const COMMON = "nsubj obj obl conj case mark cop xcomp ccomp advcl acl acl:relcl nmod appos parataxis".split(" ");

const token = fc.record({
  word: fc.constantFrom(...WORDS),
  label: fc.oneof(fc.constantFrom(...COMMON), fc.constantFrom(...DEPRELS.slice(1))),
  rank: fc.nat(),
  choice: fc.nat(),
});

/** Each token hangs on one of a lower rank, so any tree can come up, those with crossing arcs too. */
const trees = fc.array(token, { minLength: 1, maxLength: 16, size: "max" }).map((drawn): Token[] => {
  const order = drawn.map((_, i) => i).sort((a, b) => drawn[a].rank - drawn[b].rank);
  return drawn.map(({ word, label, choice }, i) => {
    const place = order.indexOf(i);
    const [text, tag] = word.split("/");
    return { word: text, tag, label: place === 0 ? "root" : label, head: place === 0 ? -1 : order[choice % place] };
  });
});

it("gives sound instances and whole lines for any tree", async () => {
  const isSound = async (tokens: Token[]) => {
    const earlier = new Set<string | undefined>([undefined]);
    for (const instance of await instancesOfTree(tokens)) {
      expect(instance.confidence).toBeGreaterThanOrEqual(0);
      expect(instance.confidence).toBeLessThanOrEqual(1);
      for (const argument of instance.arguments) {
        expect(earlier).toContain(argument.instance);
        for (const { start, end } of [argument, ...(argument.parts ?? [])]) expect(start).toBeLessThan(end);
      }
      expect(formatTriples(instance)).toMatch(/^(?:(?:[^\t\n]+\t){4}[\d.]+\n)*$/);
      expect(formatCarb(instance)).toMatch(/^(?:(?:[^\t\n]+\t){3,}[^\t\n]+\n)+$/);
      earlier.add(instance.id);
    }
  };
  await fc.assert(fc.asyncProperty(trees, isSound), { seed: 1, numRuns: 1000 });
});
