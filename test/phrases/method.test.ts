import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { build } from "../../src/pipeline/build.js";
import { formatTriples } from "../../src/pipeline/formats/triples.js";
import { instancesIn } from "../extractors/found.js";
import { scratch } from "../support/scratch.js";

const PHRASES = { arguments: "phrases" };

it.each([
  ["The old bridge is dangerous.", "The old bridge | is | dangerous"],
  ["A farmer walked to the market.", "A farmer | walked to | the market"],
  ["The museum did not buy the painting.", "The museum | did not buy | the painting"],
  ["The novel was written by a teacher.", "The novel | was written by | a teacher"],
])("finds one triple in: %s", async (text, expected) => {
  const lines = (await instancesIn(text, PHRASES)).map(formatTriples);
  expect(lines.map((line) => line.split("\t").slice(1, 4).join(" | "))).toEqual([expected]);
});

it("names the entity behind a pronoun", async () => {
  const [, second] = await instancesIn("Maria Lopez opened a shop. She sells old books.", PHRASES);
  expect(second.arguments).toMatchObject([{ text: "She", entity: "Maria Lopez" }, { text: "old books" }]);
});

it("refuses a method that takes only entities, before it makes a file", async () => {
  const file = join(scratch(), "news.db");
  const refusal = build([{ text: "A farmer sold a cow." }], file, { arguments: "phrases", method: "exemplar" });
  await expect(refusal).rejects.toMatchObject({ code: "bad-option" });
  expect(existsSync(file)).toBe(false);
});
