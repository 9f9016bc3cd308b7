import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLines } from "../../src/documents/lines.js";
import { openSource } from "../../src/documents/source.js";
import { jsonLines, scratch } from "../support/scratch.js";
import { read } from "./read.js";

const TEXT = "Zoë Müller joined Café Nord.";
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

describe("ids", () => {
  it("are paths, plus the line where a file holds many", async () => {
    const root = scratch({
      "a/x.txt": "1",
      "b/x.txt": "2",
      "c.jsonl": '{"text":"3"}\n\n{"text":"4"}\n{"id":7,"text":""}',
    });
    expect((await read(root, ["."])).ids).toEqual(["a/x.txt", "b/x.txt", "c.jsonl:1", "c.jsonl:3", "7"]);
  });

  it("do not depend on how a path is spelled, and a file named twice is read once", async () => {
    const root = scratch({ "a/x.txt": "1" });
    symlinkSync(join(root, "a"), join(root, "link"));
    symlinkSync(root, join(root, "a/loop"));
    const { ids, problems } = await read(root, ["link/x.txt", "./a/../a/", "a/x.txt"]);
    expect({ ids, problems }).toEqual({ ids: ["a/x.txt"], problems: [] });
  });

  it("that occur twice are reported with both places", async () => {
    const root = scratch({ "a.jsonl": jsonLines({ id: 1, text: "x" }), "b.jsonl": jsonLines({ id: "1", text: "y" }) });
    const { documents, problems } = await read(root, ["."]);
    expect(documents).toMatchObject([{ text: "x" }]);
    expect(problems).toMatchObject([{ code: "duplicate-id", input: "b.jsonl", line: 1 }]);
    expect(problems[0].message).toContain("a.jsonl, line 1");
  });
});

describe("files as people save them", () => {
  const record = JSON.stringify({ text: TEXT });
  it.each([
    ["a.txt", `\ufeff${TEXT}`],
    ["a.txt", utf16(TEXT)],
    ["a.txt", utf16(TEXT).swap16()],
    ["a.TXT.gz", gzipSync(TEXT)],
    ["a.jsonl", `\ufeff${record}\r\n\r\n`],
    ["a.jsonl", utf16(`${record}\r\n`)],
    ["a.jsonl.gz", gzipSync(record)],
    ["part-0000", record],
  ])("reads %s (%#)", async (name, content) => {
    const { documents, problems } = await read(scratch({ [name]: content }), ["."]);
    expect({ texts: documents.map(({ text }) => text), problems }).toEqual({ texts: [TEXT], problems: [] });
  });

  it("refuses another encoding by its line, and reads it when it is named", async () => {
    const root = scratch({ "a.txt": Buffer.from("Title\n\x93Caf\xe9\x94 \x805", "latin1") });
    const { places, problems } = await read(root, ["."]);
    expect(places).toEqual(["a.txt:2"]);
    expect(problems[0].remedy).toContain("--encoding");
    expect((await read(root, ["."], { encoding: "windows-1252" })).documents[0].text).toBe("Title\n“Café” €5");
  });

  it("reads old Macintosh line ends, and a stray NUL", async () => {
    const { documents } = await read(scratch({ "a.txt": `Title\r\r${TEXT}\0\r\n` }), ["."]);
    expect(documents[0].text).toBe(`Title\n\n${TEXT}\0\r\n`);
  });

  it("takes null and empty fields as absent", async () => {
    const root = scratch({
      "a.jsonl": jsonLines({ id: null, text: "x", date: "", url: null, entities: null, other: 1 }),
    });
    expect((await read(root, ["."])).documents).toEqual([{ id: "a.jsonl:1", text: "x" }]);
  });

  it("ignores another program's object of entities", async () => {
    const root = scratch({ "a.jsonl": jsonLines({ text: "x #y", entities: { hashtags: [{ text: "y" }] } }) });
    expect((await read(root, ["."])).documents).toEqual([{ id: "a.jsonl:1", text: "x #y" }]);
  });

  it("finds the same lines wherever the chunks end", async () => {
    const line = fc.string({ unit: "grapheme", minLength: 1 }).filter((text) => !/[\n\ufeff]/.test(text));
    const property = fc.asyncProperty(
      fc.array(line, { minLength: 1 }),
      fc.nat(8),
      fc.boolean(),
      async (lines, size, wide) => {
        const bytes = wide ? utf16(lines.join("\n")) : Buffer.from(lines.join("\n"));
        async function* chunks() {
          for (let at = 0; at < bytes.length; at += size + 1) yield bytes.subarray(at, at + size + 1);
        }
        const found: unknown[] = [];
        for await (const each of readLines(await openSource("x", chunks()))) found.push(each);
        expect(found).toEqual(lines.map((text, i) => ({ line: i + 1, text })));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

describe("bad input", () => {
  it.each([
    ['{"text": "cut', "broken JSON"],
    ['{"body": "x"}', '"text" is missing'],
    ['{"text": 5}', '"text" must be a string'],
    ['"text"', "must be an object"],
    ['{"text": "x", "id": 12345678901234567890}', '"id"'],
    ['{"text": "x", "date": "01/02/2024"}', "2024-01-02 or 2024-02-01"],
    ['{"text": "x", "entities": [{"start": 0, "end": 9}]}', "outside the text"],
    ['{"text": "xy", "entities": [{"start": 1, "end": 0}]}', "holds no word"],
    ['{"text": "xy", "entities": [{"start": 0, "end": 2}, {"start": 1, "end": 2}]}', "overlaps"],
    ['{"text": "x", "entities": [{"start": 0, "end": 1, "type": "GPE"}]}', '"entities[0].type"'],
    ['{"text": "caf\xe9"}', "not valid utf-8"],
  ])("%s costs only its line", async (line, cause) => {
    const root = scratch({ "a.jsonl": Buffer.from(`{"text":"x"}\n${line}\n{"text":"y"}\n`, "latin1") });
    const { ids, places, problems } = await read(root, ["a.jsonl"]);
    expect({ ids, places }).toEqual({ ids: ["a.jsonl:1", "a.jsonl:3"], places: ["a.jsonl:2"] });
    expect(problems[0].message).toContain(cause);
  });

  it("names each file that cannot be read, once, and reads the rest", async () => {
    const binary = Buffer.from([0x89, 0x50, 10, 0, 0, 10, 0xff]);
    const root = scratch({ "a.txt": binary, "b.jsonl": binary, "c.docx": binary, "d.txt": TEXT });
    const { ids, places } = await read(root, ["gone.txt", "."]);
    expect({ ids, places }).toEqual({ ids: ["d.txt"], places: ["gone.txt", "a.txt", "b.jsonl", "c.docx"] });
  });

  it("reports a gzip file that was cut short", async () => {
    const packed = gzipSync(jsonLines(...Array.from({ length: 20_000 }, (_, id) => ({ id, text: `${id * id}` }))));
    const { ids, problems } = await read(scratch({ "a.jsonl.gz": packed.subarray(0, packed.length >> 1) }), ["."]);
    expect(ids.length).toBeGreaterThan(5000);
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining("ends early")]);
  });

  it("names a spreadsheet apart from the pictures", async () => {
    const { warnings } = await read(scratch({ "a.png": "x", "b.jpg": "x", "deals.XLSX": "x" }), ["."]);
    expect(warnings).toEqual([
      expect.stringMatching(/deals\.XLSX: .* CSV/),
      expect.stringContaining("a.png and 1 more"),
    ]);
  });

  it("passes over the folder of a saved page, unless it is named", async () => {
    const root = scratch({ "A story.html": "<p>x", "A story_files/advert.html": "<p>x", "case_files/b.txt": "x" });
    expect(await read(root, ["."])).toMatchObject({
      ids: ["A story.html", "case_files/b.txt"],
      warnings: [expect.stringContaining("A story_files")],
    });
    const { ids, warnings } = await read(root, [".", "A story_files"]);
    expect([ids.at(-1), warnings]).toEqual(["A story_files/advert.html", []]);
  });

  it("says which files of a folder it passed over", async () => {
    const { ids, warnings } = await read(scratch({ "a.txt": "x", "b.png": "x", ".git/c.txt": "x" }), ["."]);
    expect({ ids, warnings }).toEqual({ ids: ["a.txt"], warnings: [expect.stringContaining("b.png")] });
  });
});
