import { join } from "node:path";
import { expect, it } from "vitest";
import type { GivenEntity } from "../../src/core/document.js";
import { Gazetteer } from "../../src/documents/gazetteer.js";
import { readGazetteer } from "../../src/documents/gazetteer-file.js";
import { scratch } from "../support/scratch.js";

function marked(names: string[], text: string, entities?: GivenEntity[]): string[] {
  const document = new Gazetteer(names.map((name) => ({ name }))).mark({ id: "a", text, entities });
  return (document.entities ?? []).map(({ start, end }) => text.slice(start, end));
}

it("matches whole words, and the longest name", () => {
  const names = ["Brio", "Brio Labs", "Brio Labs of Leeds", "Labs"];
  expect(marked(names, "Brioche, Brio's arm and Brio Labs of York")).toEqual(["Brio", "Brio Labs"]);
});

it("needs the list's capitals, and allows more", () => {
  expect(marked(["Apple", "WHO", "aspirin"], "Who ate an apple? APPLE, WHO, Aspirin")).toEqual([
    "APPLE",
    "WHO",
    "Aspirin",
  ]);
});

it("sees through line breaks, curly apostrophes and decomposed accents, but not paragraphs", () => {
  const text = "O’Dell\r\nCafe\u0301 and O'Dell\n\nCafé";
  expect(marked(["O'Dell Café"], text)).toEqual(["O’Dell\r\nCafe\u0301"]);
});

it("yields to the document's own entities", () => {
  expect(marked(["Brio"], "Brio Labs met Brio", [{ start: 0, end: 9 }])).toEqual(["Brio Labs", "Brio"]);
});

it.each([
  '\ufeffname,type\r\nBrio,org\r\n"Acme, Inc.",ORG\r\n\r\nZed,\r\n',
  "# Ours\nBrio\tORG\nAcme, Inc.\tORG\nZed",
  'id,type,name\n1,ORG,Brio\n2,ORG,"Acme, Inc."\n3,,Zed',
  "Name;Type\nBrio; ORG\nAcme, Inc.;ORG\n;\nZed;",
])("reads the list %j", async (list) => {
  expect(await readGazetteer(join(scratch({ list }), "list"))).toEqual([
    { name: "Brio", type: "ORG" },
    { name: "Acme, Inc.", type: "ORG" },
    { name: "Zed" },
  ]);
});

it("names the line of an unknown type", async () => {
  const folder = scratch({ list: "Brio,ORG\nZed,DRUG" });
  await expect(readGazetteer(join(folder, "list"))).rejects.toMatchObject({ line: 2 });
});
