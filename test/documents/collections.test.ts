import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import { readAliases } from "../../src/documents/alias-file.js";
import { readGazetteer } from "../../src/documents/gazetteer-file.js";
import { scratch } from "../support/scratch.js";
import { warcResponse, zstdFile } from "./fixtures.js";
import { read, readBytes } from "./read.js";

describe("CSV and TSV", () => {
  it.each([
    'id,Headline,Body\r\n7,A deal,"Acme, a firm, left."\r\n',
    "\ufeffsep=;\nReport for May\n\nID; Title ;Full Text\n7;A deal;Acme, a firm, left.\n;;\nTotal;;\n",
    "id\ttitle\ttext\r7\tA deal\tAcme, a firm, left.\r",
    'published,id,title,text,url\ntrue,7,A deal,"Acme, a firm, left.",NA',
  ])("finds the columns of %j", async (csv) => {
    const { documents, messages } = await readBytes("a.csv", csv);
    expect(messages).toEqual([]);
    expect(documents).toEqual([{ id: "7", title: "A deal", text: "Acme, a firm, left." }]);
  });

  it("lists the columns when none is the text, and takes the one that is named", async () => {
    const csv = "author,remarks\nAnn,Acme left.\nStory,\n";
    const { problems } = await readBytes("a.csv", csv);
    expect(problems).toMatchObject([
      { message: expect.stringContaining('"author", "remarks"'), remedy: expect.stringContaining("--text-column") },
    ]);
    const { documents } = await readBytes("a.csv", csv, { textColumn: "remarks" });
    expect(documents).toEqual([{ id: "a.csv:2", text: "Acme left." }]);
  });

  it("loses only the row that is wrong", async () => {
    const { texts, messages } = await readBytes("a.csv", 'n,text\n1,"open\n2,b\n3,c, d\n4,"e"\n');
    expect(texts).toEqual(["b", "e"]);
    expect(messages).toEqual([expect.stringMatching(/row 2.*quotation/), expect.stringMatching(/row 4.*has 3/)]);
  });

  it("loses only the row with invalid bytes, even one of several lines, and keeps a written U+FFFD", async () => {
    const rows = ['\ufeff"n",Déjà\n1,voilà\n', Buffer.from('2,"Zo\xeb\nleft."\n', "latin1"), "3,a\ufffd\n"];
    const csv = Buffer.concat(rows.map((row) => Buffer.from(row)));
    expect(await readBytes("a.csv", csv, { textColumn: "Déjà" })).toMatchObject({
      texts: ["voilà", "a\ufffd"],
      problems: [{ message: expect.stringMatching(/row 3.*not valid/), remedy: expect.stringContaining("--encoding") }],
    });
  });

  it("is read in the encoding that is named or marked", async () => {
    const latin = Buffer.from("n,Déjà\n1,Zoë", "latin1");
    const textColumn = "Déjà";
    expect((await readBytes("a.csv", latin, { textColumn })).messages).toEqual([expect.stringContaining("not valid")]);
    expect((await readBytes("a.csv", latin, { textColumn, encoding: "windows-1252" })).texts).toEqual(["Zoë"]);
    expect((await readBytes("a.csv", Buffer.from("\ufeffn\ttext\r\n1\tZoë", "utf16le"))).texts).toEqual(["Zoë"]);
  });

  it("reads TSV that has no quoting", async () => {
    const { texts } = await readBytes("a.tsv", 'n\ttext\n1\t"No," said Ann.\n2\t"Open\n3\tLast');
    expect(texts).toEqual(['"No," said Ann.', '"Open', "Last"]);
  });

  it("takes the order of day and month, and ids by row, as options", async () => {
    const csv = "id,date,text\n1,01/02/2024,a\n1,13/02/2024,b";
    expect((await readBytes("a.csv", csv)).messages).toEqual([expect.stringContaining("--date-order")]);
    expect((await readBytes("a.csv", csv, { dateOrder: "day-first", ignoreIds: true })).documents).toMatchObject([
      { id: "a.csv:2", date: "2024-02-01" },
      { id: "a.csv:3", date: "2024-02-13" },
    ]);
  });
});

describe("wherever the chunks end", () => {
  const text = fc.string({ unit: fc.constantFrom(...'aé😀 ,"\n\\{]') }).map((middle) => `a${middle}z`);
  const from = "From ann@example.org Tue Oct  1 10:00:00 2024\nSubject: A\n\n";
  it.each<[string, (texts: string[]) => string]>([
    ["a.csv", (texts) => `n,text\r\n${texts.map((each) => `1,"${each.replaceAll('"', '""')}"\r\n`).join("")}`],
    [
      "a.json",
      (texts) =>
        JSON.stringify(
          texts.map((each) => ({ text: each })),
          null,
          1,
        ),
    ],
    ["a.mbox", (texts) => texts.map((each) => `${from}${each}\n\n`).join("")],
    ["a.warc", (texts) => texts.map((each) => warcResponse("x:", "Content-Type: text/plain", each)).join("")],
  ])("%s gives the same texts", async (name, write) => {
    const property = fc.asyncProperty(
      fc.array(text, { minLength: 1, maxLength: 4 }),
      fc.nat(9),
      async (texts, size) => {
        expect(await readBytes(name, write(texts), {}, size)).toMatchObject({ texts, messages: [] });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("JSON", () => {
  const records = [{ text: "a" }, { text: "b" }];
  it.each([
    JSON.stringify(records),
    JSON.stringify(["a", "b"]),
    JSON.stringify({ status: "ok", articles: records }),
    JSON.stringify({ status: "ok", articles: records }, null, 2),
    records.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    '{"content": "a"}\n{"content": "b"}',
  ])("reads %j", async (json) => {
    expect(await readBytes("a.json", json)).toMatchObject({ texts: ["a", "b"], ids: ["a.json:1", "a.json:2"] });
  });

  it("keeps the records before a fault", async () => {
    const { texts, messages } = await readBytes("a.json", '[{"text": "a"}, {"text": "b');
    expect({ texts, messages }).toEqual({ texts: ["a"], messages: [expect.stringMatching(/record 2.*ends early/)] });
  });
});

it("reads Parquet from a file and from bytes", async () => {
  const columnData = [
    { name: "id", data: [1n, 2n, 2n ** 60n] },
    { name: "Content", data: ["Zoë left.", null, "b"] },
    { name: "date", data: Array(3).fill(new Date("2024-10-19")) },
  ];
  const bytes = new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 2 }));
  const documents = [
    { id: "1", text: "Zoë left.", date: "2024-10-19" },
    { id: "1152921504606846976", text: "b", date: "2024-10-19" },
  ];
  expect((await read(scratch({ "a.parquet": bytes }), ["."])).documents).toEqual(documents);
  expect((await readBytes("a.parquet.gz", gzipSync(bytes))).documents).toEqual(documents);
});

describe("WARC", () => {
  const html = "Content-Type: text/html";
  const packed = gzipSync("<title>B</title><nav>Home</nav><p>Packed.");
  const chunked = Buffer.concat([
    Buffer.from(`${packed.length.toString(16)}\r\n`),
    packed,
    Buffer.from("\r\n0\r\n\r\n"),
  ]);
  const records = [
    warcResponse("https://example.org/a", `${html}; charset=latin1`, Buffer.from("<p>Zo\xeb left.", "latin1")),
    warcResponse("https://example.org/gone", html, "<p>Not found.", "404 Not Found"),
    warcResponse("https://example.org/c.png", "Content-Type: image/png", "x"),
    warcResponse("https://example.org/bad", html, Buffer.from([0xe9])),
    warcResponse("https://example.org/b", `${html}\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked`, chunked),
  ];

  it("yields the pages that were fetched", async () => {
    const { documents, places } = await readBytes("a.warc.gz", Buffer.concat(records.map((each) => gzipSync(each))));
    expect(places).toEqual(["a.warc.gz:4"]);
    expect(documents).toEqual([
      { id: "a.warc.gz:1", text: "Zoë left.", date: "2024-03-05", url: "https://example.org/a" },
      { id: "a.warc.gz:5", text: "Packed.", title: "B", date: "2024-03-05", url: "https://example.org/b" },
    ]);
  });

  it("reports a file that was cut short", async () => {
    const { texts, messages } = await readBytes("a.warc", Buffer.concat(records.slice(0, 2)).subarray(0, -8));
    expect({ texts, messages }).toEqual({ texts: ["Zoë left."], messages: [expect.stringContaining("ends early")] });
  });
});

describe("mail", () => {
  const HEADERS = "From: ann@example.org\nSubject: =?utf-8?q?Caf=C3=A9?=\nDate: Tue, 1 Oct 2024 23:30:00 -0700\n";

  it("keeps the subject and the sender's day, and sets quotations apart", async () => {
    const type = "Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n";
    const { documents } = await readBytes("a.eml", `${HEADERS}${type}\n=93Yes=94\n> Acme bought\n> Brio.\n`);
    expect(documents).toEqual([
      { id: "a.eml", title: "Café", date: "2024-10-01", text: "“Yes”\n\nAcme bought\nBrio." },
    ]);
  });

  it("splits a mailbox whose separators are bare", async () => {
    const mbox = ["One.", "Two."].map((text) => `From \r\nSubject: A\r\n\r\n${text}\r\n\r\n`).join("");
    expect((await readBytes("Inbox", mbox)).texts).toEqual(["One.", "Two."]);
  });

  it("splits a mailbox only between messages, and loses only the one with invalid bytes", async () => {
    const messages = [
      "\nOne.\n\nFrom here on\n>From there.",
      "Content-Type: text/plain; charset=utf-8\n\nZo\xeb",
      "Content-Type: text/html\n\n<li>A<li>B",
    ];
    const mbox = messages.map((rest) => `From ann@example.org Tue Oct  1 10:00:00 2024\n${HEADERS}${rest}\n\n`);
    const bytes = Buffer.from(mbox.join(""), "latin1");
    expect(await readBytes("Inbox", bytes)).toMatchObject({
      texts: ["One.\n\nFrom here on\nFrom there.", "A\n\nB"],
      places: ["Inbox:2"],
    });
    expect((await readBytes("Inbox", bytes, { encoding: "windows-1252" })).texts[1]).toBe("Zoë");
  });
});

it("unpacks zstd, frame after frame, and reports a file that was cut short", async () => {
  const bytes = Buffer.concat([zstdFile(['{"text"', ':"a"}\n']), zstdFile(['{"text":"b"}\n'])]);
  expect(await readBytes("a.jsonl.zst", bytes)).toMatchObject({ texts: ["a", "b"], messages: [] });
  expect((await readBytes("a.jsonl.zst", bytes.subarray(0, -3))).messages).toEqual([expect.stringContaining("zstd")]);
});

it("expands glob patterns, unless a file has that very name", async () => {
  const root = scratch({ "a/x.txt": "1", "a/b/y.txt": "2", "a/z.md": "3", "[c].txt": "4", "c.txt": "5" });
  expect(await read(root, ["a/**/*.txt", "[c].txt", "*.pdf"])).toMatchObject({
    ids: ["a/b/y.txt", "a/x.txt", "[c].txt"],
    places: ["*.pdf"],
  });
});

it("reads lists of names under a title, with their columns in any order", async () => {
  const root = scratch({
    "names.csv": "sep=;\nOur names\n\nNote;Type;Name\nnew;org;Acme, Inc\n",
    "aliases.csv": "Our aliases\nalias,name,note\nGridlark,Gridlark Holdings,checked\n",
  });
  expect(await readGazetteer(`${root}/names.csv`)).toEqual([{ name: "Acme, Inc", type: "ORG" }]);
  expect(await readAliases(`${root}/aliases.csv`)).toEqual([{ name: "Gridlark Holdings", aliases: ["Gridlark"] }]);
});
