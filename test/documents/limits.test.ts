import { brotliCompressSync, constants, deflateRawSync, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, it, vi } from "vitest";
import { MB } from "../../src/documents/limits.js";
import { pdfFile, warcResponse, wordFile, zstdFile } from "./fixtures.js";
import { readBytes } from "./read.js";

// Filling the PDF reader's memory takes long on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const letters = (megabytes: number) => Buffer.alloc(megabytes * MB, "a");
const times = (count: number, bytes: Uint8Array) => Buffer.concat(Array(count).fill(bytes));
const gzipped = (megabytes: number) => times(megabytes, gzipSync(letters(1)));
const page = (coding: string, body: Buffer) =>
  warcResponse("https://example.org", `Content-Type: text/html\r\nContent-Encoding: ${coding}`, body);

/** A zip whose one part says that it is 100 bytes long. */
function lyingZip(): Buffer {
  const zip = Buffer.from(zipSync({ "word/document.xml": letters(1) }));
  zip.writeUInt32LE(100, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

/** Two gigabytes of spaces, as one deflate stream. */
function pdfStream(): Buffer {
  const block = deflateRawSync(Buffer.alloc(MB, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), times(2048, block), Buffer.from([3, 0])]);
}

const EXPANDS = "unpacks to more than";
const quick = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

it.each<[string, () => string | Uint8Array, string]>([
  ["a.txt.gz", () => gzipped(4096), EXPANDS],
  ["a.jsonl.gz", () => gzipped(4096), EXPANDS],
  ["a.jsonl.zst", () => zstdFile(Array(50_000).fill({ repeated: 97 })), EXPANDS],
  ["window.txt.zst", () => zstdFile(["a"], 30), "window"],
  ["a.docx", () => wordFile(" ".repeat(17 * MB)), EXPANDS],
  ["lying.docx", lyingZip, "damaged"],
  ["gzip.warc", () => page("gzip", gzipped(1024)), EXPANDS],
  ["brotli.warc", () => page("br", brotliCompressSync(letters(20), quick)), EXPANDS],
  ["header.warc", () => `WARC/1.0\r\nName: ${letters(2)}`, "header"],
  ["a.pdf", () => pdfFile([pdfStream()]), "memory"],
  ["a.html", () => "<div>".repeat(100_000), "nested"],
  ["a.json", () => `[{"a":${"[".repeat(100_000)}`, "nested"],
  ["a.txt", () => letters(65), "larger than 64 MB"],
])("refuses %s", async (name, content, cause) => {
  expect(await readBytes(name, content())).toMatchObject({ ids: [], messages: [expect.stringContaining(cause)] });
});

it("stops a Parquet file whose dictionary repeats one text without end", async () => {
  const columnData = [{ name: "text", data: Array(1000).fill("a".repeat(100_000)) }];
  const { ids, messages } = await readBytes("a.parquet", new Uint8Array(parquetWriteBuffer({ columnData })));
  expect(ids.length).toBeLessThan(200);
  expect(messages).toEqual([expect.stringContaining(EXPANDS)]);
});

it("takes a novel as an ordinary document, however well it packs", async () => {
  const novel = "It was the first of the month, and the ship had not come.\n".repeat(100_000);
  expect((await readBytes("a.txt.gz", gzipSync(novel))).texts[0].length).toBe(novel.length);
});
