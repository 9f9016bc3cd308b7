import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate, outputMarkup, pairMarkup, readPairs } from "../../src/index.js";
import { wordsAt } from "../../src/pipeline/labelled/marked-rows.js";
import { formatMarkup, type Markup, parseMarkup } from "../../src/pipeline/labelled/markup.js";
import { file, fileOfBytes, pair, spanOf } from "./files.js";

const GOLD = "[[[Acme Corp]]] ---> 's {{{purchase}}} of <--- [[[Brio]]] ---> today <--- lifted shares .";
const UNRELATED = "[[[Lee]]] sang and [[[Roe]]] slept .";
const HEADER = ["Entity1", "Relation", "Entity2", "Annotated Sentence"];
const typed = (line: string) => line.replaceAll("[[[", "[[[ORG ");

function words(marked: string) {
  const { text, entities, triggers, allowed } = parseMarkup(marked) as Markup;
  return [text, ...[entities, triggers, allowed].map((spans) => spans.map((span) => wordsAt(text, span)))];
}

describe("reading", () => {
  it("takes the marks out, and keeps what they enclosed", () => {
    expect(words(GOLD)).toEqual([
      "Acme Corp 's purchase of Brio today lifted shares .",
      ["Acme Corp", "Brio"],
      ["purchase"],
      ["'s purchase of", "today"],
    ]);
  });

  it("takes short arrows, spaces inside marks, a window across an entity and brackets of the text", () => {
    expect(words("[[[[ Acme ]]]] --> {{{joins}}} the [[[Brio]]] boycott <--")).toEqual([
      "[ Acme ] joins the Brio boycott",
      ["Acme", "Brio"],
      ["joins"],
      ["joins the Brio boycott"],
    ]);
  });

  it("reads a file saved on Windows, and the authors' table with its typed entities", async () => {
    const [plain] = await readPairs(file(GOLD));
    expect(await readPairs(fileOfBytes(`\ufeff${GOLD}\r\n\r\n`))).toEqual([plain]);
    const table = file([...HEADER, "Trigger"], ["Acme Corp", "purchase of", "Brio", "purchase", typed(GOLD)]);
    expect(await readPairs(table)).toEqual([{ ...plain, id: "2" }]);
  });

  it.each([
    ["[[[Acme bought [[[Brio]]]", "[[[ comes twice"],
    ["[[[Acme]]] bought}}} [[[Brio]]]", "}}} has no {{{"],
    ["[[[Acme]]] ---> {{{bought}}} [[[Brio]]]", "---> is never closed"],
    ["[[[Acme]]] {{{ }}} [[[Brio]]]", "nothing between {{{"],
    ["[[[Acme]]] {{{bought}}} Brio", "it has 1"],
    ["[[[Acme]]] {{{took}}} {{{over}}} [[[Brio]]]", "one trigger"],
    [`Acme\tpurchase\tBrio\t${GOLD}`, "needs its header"],
  ])("names the line and the cause for %s", async (broken, cause) => {
    const path = file(GOLD, "", broken);
    await expect(evaluate(path)).rejects.toThrow(`${path}, line 3: `);
    await expect(evaluate(path)).rejects.toThrow(cause);
  });

  it("refuses a table with no rows", async () => {
    await expect(evaluate(file(HEADER))).rejects.toMatchObject({ code: "input-unreadable" });
  });
});

describe("fuzzed", () => {
  const SEEDED = { seed: 6, numRuns: 1500 };
  const NOISE = ["a", "Bc", " ", "  ", "\t", "\n", "\u00a0", "😀", "[", "]", "{", "}", "-", "--", "<", ">"];
  const noise = fc.string({ unit: fc.constantFrom(...NOISE), maxLength: 3 });
  const MARKS = ["[[[", "]]]", "{{{", "}}}", "--->", "<---"];
  // The marks of a sound line, some of them lost and all with noise between, reach deeper than a random string.
  const lines = fc
    .tuple(
      fc.oneof(
        fc.subarray(["--->", "[[[", "]]]", "{{{", "}}}", "<---", "[[[", "]]]"], { minLength: 7 }),
        fc.constant(["[[[", "--->", "]]]", "{{{", "<---", "}}}", "--->", "[[[", "]]]", "<---"]),
        fc.array(fc.constantFrom(...MARKS)),
      ),
      fc.infiniteStream(noise),
    )
    .map(([marks, gaps]) => ["", ...marks].map((mark) => `${mark}${gaps.next().value}x${gaps.next().value}`).join(""));

  it("gives a cause, or two entities and spans of whole words that it can write again", () => {
    let sound = 0;
    fc.assert(
      fc.property(lines, (line) => {
        const markup = parseMarkup(line);
        if (typeof markup === "string") return;
        sound++;
        expect(markup.entities[0].end).toBeLessThanOrEqual(markup.entities[1].start);
        for (const span of [...markup.entities, ...markup.triggers, ...markup.allowed]) {
          expect(wordsAt(markup.text, span)).toMatch(/^\S(?:.*\S)?$/s);
        }
        const written = formatMarkup(markup);
        if (written) expect(parseMarkup(written)).toEqual({ ...markup, text: markup.text.replace(/\s/g, " ") });
      }),
      SEEDED,
    );
    expect(sound).toBeGreaterThan(300);
  });

  it("writes any labels on a sentence whose characters are no marks", () => {
    const word = fc.constantFrom("a", "Bc", "[d]e", "-", "<", ">", "😀", "'s");
    const place = fc.nat(7);
    fc.assert(
      fc.property(
        fc.array(word, { minLength: 8, maxLength: 8 }),
        fc.uniqueArray(place, { minLength: 2, maxLength: 2 }),
        place,
        fc.array(fc.tuple(place, place), { maxLength: 3 }),
        (some, entities, trigger, windows) => {
          const all = some.map((one, i) => (entities.includes(i) ? `N${one}` : one));
          const span = (...ends: number[]) => {
            const upTo = (count: number) => all.slice(0, count).join(" ").length;
            const first = Math.min(...ends);
            return { start: upTo(first) + Math.sign(first), end: upTo(Math.max(...ends) + 1) };
          };
          const [text, allowed] = [all.join(" "), windows.map((ends) => span(...ends))];
          const labels = { text, entities: entities.map((at) => span(at)), triggers: [span(trigger)], allowed };
          const read = parseMarkup(formatMarkup(labels) ?? "") as Markup;
          const covered = (spans: Markup["allowed"]) =>
            text.split("").map((_, at) => spans.some(({ start, end }) => start <= at && at < end));
          expect(read).toMatchObject({ text, triggers: labels.triggers });
          expect(covered(read.entities)).toEqual(covered(labels.entities));
          expect(covered(read.allowed)).toEqual(covered(allowed));
        },
      ),
      { ...SEEDED, numRuns: 400 },
    );
  });

  it.each([
    ["Acme --> Brio", "Acme"],
    ["[Acme] and Brio", "[Acme]"],
  ])("refuses to write %s, which would read back differently", (text, name) => {
    expect(() => pairMarkup(pair("r1", text, [name, "Brio"]))).toThrow('"r1"');
  });
});

describe("a system's output", () => {
  const verdicts = async (...output: (string | object)[]) =>
    (await evaluate(file(GOLD, UNRELATED), { predictions: file(...output) })).misses.map(({ kind }) => kind);

  it.each([
    [[], "[[[Acme Corp]]]'s {{{purchase of}}} [[[Brio]]] {{{today}}} lifted shares."],
    [["word not allowed"], "[[[Acme Corp]]]'s {{{purchase}}} of [[[Brio]]] {{{today lifted}}} shares."],
    [["missed"], "[[[Acme Corp]]]'s purchase of [[[Brio]]] today lifted shares."],
    [["missed"], "[[[Acme Corp]]]'s {{{purchase}}} of Brio today lifted [[[shares]]]."],
    [["missed", "spurious"], "[[[Lee]]] {{{sang}}} and [[[Roe]]] slept."],
  ])("has the misses %j in markup, however it is spaced: %s", async (misses, line) => {
    expect(await verdicts(line)).toEqual(misses);
  });

  it.each([
    [[], "be Purchase of"],
    [["missed"], "---"],
    [["wrong trigger"], "lifted"],
    [["word not allowed"], "purchase yesterday"],
  ])("has the misses %j in a table whose relation is %s", async (misses, relation) => {
    expect(await verdicts(HEADER, ["Acme Corp", relation, "Brio", typed(GOLD)])).toEqual(misses);
  });

  it("is refused when it is about other sentences", async () => {
    await expect(verdicts("[[[Cray]]] {{{left}}} [[[Leeds]]]")).rejects.toThrow("Nothing in");
  });

  it("scores the same from our markup as from the method itself", async () => {
    const text = "Ann Lee founded Brio Foods, and Bob Roe visited Paris.";
    const gold = file(
      pair("a", text, ["Ann Lee", "Brio Foods"], "founded", { allowed: [spanOf(text, "founded")] }),
      pair("b", text, ["Bob Roe", "Paris"]),
      pair("c", text, ["Ann Lee", "Paris"], "visited"),
    );
    const output = await outputMarkup(await readPairs(gold), { method: "exemplar" });
    expect(output[0]).toBe("[[[Ann Lee]]] {{{founded}}} [[[Brio Foods]]], and Bob Roe visited Paris.");
    const { scores } = await evaluate(gold, { predictions: file(...output) });
    expect(scores).toEqual((await evaluate(gold, { method: "exemplar" })).scores);
    expect(scores.pairs.f).toBe(0.5);
  });
});

it("shows the markup to someone whose labels or output are in another layout", async () => {
  const example = { remedy: expect.stringContaining("[[[Acme]]] {{{bought}}} [[[Brio]]]") };
  await expect(evaluate(file("sentence,first,second"))).rejects.toMatchObject(example);
  await expect(evaluate(file(GOLD), { predictions: file(["Acme", "bought", "Brio"]) })).rejects.toMatchObject(example);
});
