// What the page holds. test/explorer opens it in a browser.

import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import type { Snapshot } from "../../src/exports/formats/html-snapshot.js";
import { type ExportOptions, exportNetwork } from "../../src/exports/index.js";
import { add, type Fact, failure, newFile, story } from "../network/stories.js";

async function snapshotOf(file: string, options: ExportOptions): Promise<Snapshot> {
  await exportNetwork(file, "html", `${file}.html`, options);
  const [, packed] = /id="snapshot">([^<]*)</.exec(readFileSync(`${file}.html`, "utf8")) ?? [];
  return JSON.parse(gunzipSync(Buffer.from(packed, "base64")).toString());
}

test("a filtered page holds nothing of what the filter left out", async () => {
  const facts: Fact[] = [
    ["Acme", "buy", "Brio"],
    ["Acme", "bribe", "Secretive"],
    ["Brio", "sue", "Cato"],
    ["Cato", "sue", "Acme"],
  ];
  const file = add(newFile(), story("a", facts));
  const snapshot = await snapshotOf(file, { among: ["Acme", "Brio", "Cato"], entity: "brio" });
  expect(snapshot).toMatchObject({ centre: { name: "Brio" }, filter: "entity Brio; among 3 names" });
  const sentences = snapshot.edges.flatMap(({ statements }) =>
    statements.map((i) => snapshot.statements[i].sentence.text),
  );
  expect(sentences.sort()).toEqual(["Acme buy Brio .", "Brio sue Cato ."]);
  expect(JSON.stringify(snapshot)).not.toMatch(/bribe|Secretive|Cato sue/);
  expect((await snapshotOf(file, { predicate: "marry" })).edges).toEqual([]);
});

test("a network that is too large for a page is refused, and a part of it is not", async () => {
  const firms = Array.from({ length: 159 }, (_, i) => `Firm${i}`);
  const stories = firms.map((firm) =>
    story(
      firm,
      firms.map((other): Fact => [firm, "pay", other]),
    ),
  );
  const file = add(newFile(), ...stories);
  await expect(exportNetwork(file, "html", `${file}.html`)).rejects.toEqual(failure("too-large"));
  expect(existsSync(`${file}.html`)).toBe(false);
  expect((await snapshotOf(file, { subject: "Firm7", object: "Firm8" })).edges).toHaveLength(1);
});
