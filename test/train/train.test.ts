import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatModel, parseModel } from "../../src/core/model-text.js";
import type { TrainedModel } from "../../src/core/trained.js";
import { build, extract, readTrained, train } from "../../src/index.js";
import { relatum } from "../support/command.js";
import { jsonLines, manyExamples, scratch } from "../support/scratch.js";

const spanOf = (text: string, words: string) => ({
  start: text.indexOf(words),
  end: text.indexOf(words) + words.length,
});

function pairRow(text: string, trigger?: string) {
  const entities = ["Google", "Nokia"].map((name) => spanOf(text, name));
  return { text, entities, trigger: trigger ? spanOf(text, trigger) : null };
}

const VERBS = "bought sued praised acquired attacked blamed helped joined copied paid".split(" ");

/** A user to whom only one voice states a relation, which our own model would never learn. */
function rowsFor(voice: "active" | "passive"): string {
  const rows = VERBS.flatMap((verb) => [
    pairRow(`Google ${verb} Nokia.`, voice === "active" ? verb : undefined),
    pairRow(`Google was ${verb} by Nokia.`, voice === "passive" ? verb : undefined),
  ]);
  return jsonLines(...rows);
}

const BOTH_VOICES = "Siemens hired Ann Lee. Bob Roe was fired by Microsoft.";

async function trainedOn(voice: "active" | "passive") {
  return train("meta-crf", join(scratch({ "rows.jsonl": rowsFor(voice) }), "rows.jsonl"));
}

test("a model follows the user's labels", async () => {
  const lemmas = async (trained: TrainedModel[]) =>
    (await extract(BOTH_VOICES, { method: "meta-crf", trained, minConfidence: 0.5 })).map((one) => one.predicate.lemma);
  expect(await lemmas([])).toEqual(["hire", "fire"]);
  expect(await lemmas([await trainedOn("active")])).toEqual(["hire"]);
  expect(await lemmas([await trainedOn("passive")])).toEqual(["fire"]);
});

test("plain documents are enough to learn from", async () => {
  const folder = scratch({ "news.jsonl": manyExamples(1) });
  const output = join(folder, "own.model");
  const { counts, ...model } = await train("meta-crf", folder, { output, workers: 1 });
  expect(counts["with a predicate"]).toBeGreaterThan(50);
  expect(await readTrained(output)).toEqual(model);
  const found = await extract("Siemens hired Ann Lee.", { method: "meta-crf", trained: [model] });
  expect(found).toMatchObject([{ predicate: { lemma: "hire" } }]);
});

test("the command writes a model that extract and eval take, and only for its own method", async () => {
  const cwd = scratch({ "rows.jsonl": `\ufeff${rowsFor("passive").replaceAll("\n", "\r\n")}` });
  const run = (line: string, ...more: string[]) => relatum([...line.split(" "), ...more], { cwd });
  expect(await run("train open-crf rows.jsonl -o own.model")).toMatchObject({ status: 0, stdout: "" });
  const scored = await run("eval rows.jsonl --json --method open-crf --trained own.model --min-confidence 0.5");
  expect(JSON.parse(scored.stdout)[0].scores.pairs.f).toBe(1);
  const refused = await run("extract --trained own.model --text", BOTH_VOICES);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--method open-crf") });
}, 60_000);

test("a network never mixes two trained models", async () => {
  const file = join(scratch(), "net.db");
  const buildWith = (trained: TrainedModel[]) =>
    build({ id: "a", text: BOTH_VOICES }, file, { method: "meta-crf", trained });
  await buildWith([await trainedOn("active")]);
  expect(await buildWith([await trainedOn("active")])).toMatchObject({ unchanged: 1 });
  await expect(buildWith([await trainedOn("passive")])).rejects.toMatchObject({ code: "network-mismatch" });
  await expect(buildWith([])).rejects.toMatchObject({ code: "network-mismatch" });
});

describe("training is refused, and no file is touched,", () => {
  const outside = { ...pairRow("Google sued Nokia.", "sued"), text: "Google" };
  test.each([
    ["for a row that is not JSON", `${rowsFor("active")}{"text": \n`, "own.model", /line 21: not JSON/],
    ["for a span outside its text", jsonLines(outside), "own.model", /line 1: the span 12-17 ends after/],
    ["when nothing is related", jsonLines(pairRow("Google and Nokia.")), "own.model", /no two entities/],
    ["when the output is the data", rowsFor("active"), "rows.jsonl", /is not a model file/],
    ["when the output's folder is missing", rowsFor("active"), "no/own.model", /Cannot write/],
  ])("%s", async (_, rows, output, message) => {
    const folder = scratch({ "rows.jsonl": rows });
    const data = join(folder, "rows.jsonl");
    await expect(train("open-crf", data, { output: join(folder, output) })).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual(["rows.jsonl"]);
    expect(readFileSync(data, "utf8")).toBe(rows);
  });
});

describe("a model file", () => {
  const model: TrainedModel = {
    kind: "open-crf",
    tables: [{ name: "states", columns: ["x", "y"], rows: ["a", "b"], weights: [1, 2, 3, 4] }],
  };
  const text = formatModel(model);

  test("holds any names and weights, also when saved with other line ends", () => {
    const weight = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const rows = fc.uniqueArray(fc.tuple(fc.string({ unit: "binary" }), weight), { selector: ([name]) => name });
    fc.assert(
      fc.property(rows, (all) => {
        const table = {
          name: "t",
          columns: ["x"],
          rows: all.map(([name]) => name),
          weights: all.map(([, one]) => one),
        };
        const written = { ...model, tables: [table] };
        expect(parseModel(formatModel(written).replaceAll("\n", "\r\n\r\n"), "m")).toEqual(written);
      }),
      { seed: 2, numRuns: 50 },
    );
  });

  test.each([
    ["Some notes.", /line 1: this is not a model file/],
    [text.replace("open-crf", "closed-crf"), /line 1: "model" must be one of/],
    [text.replace('"version":1', '"version":2'), /line 1: "version"/],
    [text.replace("3,4", '3,"four"'), /line 4: expected a name and 2 numbers/],
    [text.replace('"b"', '"a"'), /line 4: an earlier row/],
    [text.replace('["b",3,4]\n', ""), /line 3: the file ends here/],
    [text.slice(0, -4), /line 4: not JSON/],
    [text + text, /line 5: this comes after/],
  ])("is refused with the line and the cause: %#", (broken, message) => {
    expect(() => parseModel(broken, "own.model")).toThrow(message);
  });

  test("must have its method's tables", async () => {
    const attempt = extract(BOTH_VOICES, { method: "open-crf", trained: [model] });
    await expect(attempt).rejects.toMatchObject({ code: "model-unreadable" });
  });
});
