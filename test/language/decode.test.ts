import fc from "fast-check";
import { expect, test } from "vitest";
import { SPAN_TYPES } from "../../src/core/tags.js";
import { spanDecoder } from "../../src/language/decode-spans.js";
import { decodeTree } from "../../src/language/decode-tree.js";

const SPAN_CLASSES = 1 + 4 * SPAN_TYPES.length;
const decodeSpans = spanDecoder(SPAN_TYPES);

const scores = (count) =>
  fc
    .array(fc.integer({ min: -50, max: 50 }), { minLength: count, maxLength: count })
    .map((list) => Float32Array.from(list));
const range = (length) => Array.from({ length }, (_, i) => i);

function ancestors(heads, token) {
  const found = [];
  for (let at = heads[token]; at !== -1 && found.length <= heads.length; at = heads[at]) found.push(at);
  return found;
}

const isTree = (heads) =>
  heads.filter((head) => head === -1).length === 1 && heads.every((_, i) => ancestors(heads, i).length < heads.length);
const isProjective = (heads) =>
  heads.every(
    (head, i) =>
      head === -1 ||
      range(heads.length).every(
        (k) => k <= Math.min(head, i) || k >= Math.max(head, i) || ancestors(heads, k).includes(head),
      ),
  );

test("any scores give a tree, at least as good as every projective one", () => {
  const cases = fc.integer({ min: 1, max: 5 }).chain((n) => fc.tuple(fc.constant(n), scores(n * n)));
  fc.assert(
    fc.property(cases, ([n, arcs]) => {
      const total = (heads) => heads.reduce((sum, head, i) => sum + arcs[i * n + (head === -1 ? i : head)], 0);
      const all = range(n ** n).map((code) =>
        range(n)
          .map((i) => Math.floor(code / n ** i) % n)
          .map((head, i) => (head === i ? -1 : head)),
      );
      const heads = decodeTree(arcs, n, n);
      expect(isTree(heads)).toBe(true);
      expect(total(heads)).toBeGreaterThanOrEqual(Math.max(...all.filter(isTree).filter(isProjective).map(total)));
    }),
    { seed: 3, numRuns: 80 },
  );
});

test("the spans are the best that do not overlap", () => {
  const length = 4;
  fc.assert(
    fc.property(scores(length * SPAN_CLASSES), (table) => {
      const classOf = (token, { first, end, type }) =>
        4 * SPAN_TYPES.indexOf(type) + (end - first === 1 ? 4 : token === first ? 1 : token === end - 1 ? 3 : 2);
      const gain = (span) =>
        range(span.end)
          .slice(span.first)
          .reduce(
            (sum, token) => sum + table[token * SPAN_CLASSES + classOf(token, span)] - table[token * SPAN_CLASSES],
            0,
          );
      const best = (first) =>
        first === length
          ? 0
          : Math.max(
              best(first + 1),
              ...range(length + 1)
                .slice(first + 1)
                .map((end) => Math.max(...SPAN_TYPES.map((type) => gain({ first, end, type }))) + best(end)),
            );
      const spans = decodeSpans(table, 0, length);
      expect(spans.every((span, i) => i === 0 || span.first >= spans[i - 1].end)).toBe(true);
      expect(spans.reduce((sum, span) => sum + gain(span), 0)).toBe(best(0));
    }),
    { seed: 4, numRuns: 100 },
  );
});
