import { Readable } from "node:stream";
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { AsyncIterReader, WARCParser, type WARCRecord } from "warcio";
import { certainDate } from "../dates.js";
import { pageFields } from "../html/page.js";
import { expansionProblem, MB, MOST_DOCUMENT_BYTES, mostUnpacked } from "../limits.js";
import { asProblem, DocumentProblem, libraryProblem, type Place } from "../problem.js";
import { decode, headText, type Source, wholeBytes } from "../source.js";
import { unpacked } from "../unpack.js";
import type { Entry } from "./reader.js";

const MOST_HEADER_BYTES = MB;
const WITH_CONTENT = /^(?:response|resource|conversion)$/;
const TEXT_TYPE = /^\s*(?:text\/(?:html|plain)|application\/xhtml)/i;

/** A document for each web page or plain text that was fetched with success. WET files are WARC files too. */
export async function* read(source: Source): AsyncGenerator<Entry | DocumentProblem> {
  const { input } = source;
  // The library would keep a header of any length.
  let allowed = MOST_HEADER_BYTES;
  async function* metered() {
    for await (const chunk of source.bytes) {
      if (allowed < 0) throw new Error("a header has no end");
      allowed -= chunk.length;
      yield chunk;
    }
  }
  const bytes = metered();
  const reader = new AsyncIterReader(bytes, null);
  let line = 0;
  try {
    if (source.head.length > 0 && !headText(source).startsWith("WARC/")) throw new Error('it must start with "WARC/"');
    for await (const record of new WARCParser(reader)) {
      const place: Place = { input, line: ++line, unit: "record" };
      if (!record.warcHeaders.statusline.startsWith("WARC/")) throw new Error(`record ${line} has no WARC header`);
      allowed = Number.POSITIVE_INFINITY;
      const content = record.reader as AsyncIterable<Uint8Array> & { limit: number };
      const body = isText(record) ? await wholeBytes({ ...place, bytes: content }).catch(tooLargeOnly) : undefined;
      for await (const _ of content);
      if (content.limit > 0) throw new Error(`record ${line} ends early`);
      allowed = MOST_HEADER_BYTES;
      if (body instanceof DocumentProblem) yield body;
      else if (body) yield await entryOf(record, body, place, source.encoding).catch(asProblem);
    }
  } catch (cause) {
    throw libraryProblem(source, "WARC", cause);
  } finally {
    await bytes.return();
  }

  /** A record's own problem costs that record; one of the stream ends the file. */
  function tooLargeOnly(error: unknown): DocumentProblem {
    if (error instanceof DocumentProblem && error.line !== undefined) return error;
    throw error;
  }
}

function contentType(record: WARCRecord): string {
  return (record.httpHeaders ? record.httpHeaders.headers.get("Content-Type") : record.warcContentType) ?? "";
}

function isText(record: WARCRecord): boolean {
  if (!WITH_CONTENT.test(record.warcType ?? "") || !TEXT_TYPE.test(contentType(record))) return false;
  // Crawlers store their own logs too.
  if (/^metadata:|\/robots\.txt$/.test(record.warcTargetURI ?? "")) return false;
  return !record.httpHeaders || Number(record.httpHeaders.statusCode) === 200;
}

async function entryOf(record: WARCRecord, body: Buffer, place: Place, encoding: string): Promise<Entry> {
  const type = contentType(record);
  const charset = /charset=["']?([\w-]+)/i.exec(type)?.[1];
  const bytes = await contentOf(record, body, place);
  const fields: { text: string; date?: string } = /html/i.test(type)
    ? pageFields(bytes, place, encoding, charset)
    : { text: plainText(record, decode(bytes, normalizeEncoding(charset ?? "") ?? encoding, place)) };
  const date = fields.date ?? certainDate(record.warcDate);
  return { ...place, fields: { ...fields, date, url: record.warcTargetURI } };
}

/** In a WET file's conversion, each line was a block of the page. */
function plainText(record: WARCRecord, text: string): string {
  return record.warcType === "conversion" ? text.replace(/\n+/g, "\n\n") : text;
}

/** The body as the server meant it. The library's own unpacking has no limit. */
async function contentOf({ httpHeaders }: WARCRecord, body: Buffer, place: Place): Promise<Buffer> {
  const chunked = /chunked/i.test(httpHeaders?.headers.get("Transfer-Encoding") ?? "");
  const packed = chunked ? Buffer.from(await new AsyncIterReader([body], null, true).readFully()) : body;
  const coding = httpHeaders?.headers.get("Content-Encoding")?.toLowerCase();
  try {
    // Some crawlers unpack a body and keep its header, so gzip and zstd go by their first bytes.
    const bytes = unpacked(place, packed, Readable.from([packed]));
    if (bytes) return await wholeBytes({ ...place, bytes });
    const inflate = coding === "br" ? brotliDecompressSync : coding === "deflate" && unzipSync;
    const maxOutputLength = Math.min(MOST_DOCUMENT_BYTES, mostUnpacked(packed.length));
    return inflate ? inflate(packed, { maxOutputLength }) : packed;
  } catch (cause) {
    if (cause instanceof DocumentProblem) throw cause;
    if (cause instanceof RangeError) throw expansionProblem(place);
    const remedy = "Fetch the page again.";
    throw new DocumentProblem(place, `the page's ${coding} compression is damaged.`, { remedy, cause });
  }
}
