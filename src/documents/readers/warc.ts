import { Readable } from "node:stream";
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import { certainDate } from "../dates.js";
import { pageFields } from "../html/page.js";
import { expansionProblem, MB, MOST_DOCUMENT_BYTES, mostUnpacked, tooLargeProblem } from "../limits.js";
import { asProblem, DocumentProblem, libraryProblem, type Place } from "../problem.js";
import { decode, headText, type Source, wholeBytes } from "../source.js";
import { unpacked } from "../unpack.js";
import type { Entry } from "./reader.js";

const MOST_HEADER_BYTES = MB;
const LEAST_CHUNK_BYTES = 1024;
const WITH_CONTENT = /^(?:response|resource|conversion)$/;
const TEXT_TYPE = /^(?:text\/(?:html|plain)|application\/xhtml)/i;
/** What crawlers store of their own work. */
const NO_PAGE = /^(?:metadata|dns):|\/robots\.txt$/;

/** By lower-case name, with lower-case values. */
type HttpHeaders = ReadonlyMap<string, string>;

/** A document for each web page or plain text that was fetched with success. WET files are WARC files too. */
export async function* read(source: Source): AsyncGenerator<Entry | DocumentProblem> {
  let allowed = MOST_HEADER_BYTES;
  // The library would keep a header of any length, and misses a header's end in a chunk of a few bytes.
  async function* metered() {
    let held: Buffer = Buffer.alloc(0);
    for await (const chunk of source.bytes) {
      if (allowed < 0) throw new Error("a header has no end");
      allowed -= chunk.length;
      held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
      if (held.length < LEAST_CHUNK_BYTES) continue;
      yield held;
      held = Buffer.alloc(0);
    }
    yield held;
  }
  let line = 0;
  try {
    if (source.head.length > 0 && !headText(source).startsWith("WARC/")) throw new Error('it must start with "WARC/"');
    for await (const record of new WARCParser(new AsyncIterReader(metered(), null), { parseHttp: false })) {
      const place: Place = { input: source.input, line: ++line, unit: "record" };
      if (!record.warcHeaders.statusline.startsWith("WARC/")) throw new Error(`record ${line} has no WARC header`);
      allowed = Number.POSITIVE_INFINITY;
      const content = record.reader as LimitReader;
      const headers = await pageHeaders(record, content);
      const fits = content.limit <= MOST_DOCUMENT_BYTES;
      const body = headers && fits ? await content.readFully() : undefined;
      for await (const _ of content);
      if (content.limit > 0 || !record.warcHeader("Content-Length")) throw new Error(`record ${line} ends early`);
      allowed = MOST_HEADER_BYTES;
      if (!headers) continue;
      yield body
        ? await entryOf(record, headers, body, place, source.encoding).catch(asProblem)
        : tooLargeProblem(place);
    }
  } catch (cause) {
    throw libraryProblem(source, "WARC", cause);
  }
}

/** Undefined if the record holds no page. The library reads on into the next record where a server ends lines with LF. */
async function pageHeaders(record: WARCRecord, content: LimitReader): Promise<HttpHeaders | undefined> {
  if (!WITH_CONTENT.test(record.warcType ?? "") || NO_PAGE.test(record.warcTargetURI ?? "")) return undefined;
  const headers = new Map<string, string>();
  if (record.warcType !== "response") headers.set("content-type", record.warcContentType ?? "");
  else {
    const end = content.limit - MOST_HEADER_BYTES;
    const nextLine = async () => (await content.readline(MOST_HEADER_BYTES)).trim().toLowerCase();
    if (!/^http\S* 200\b/.test(await nextLine())) return undefined;
    for (let line = await nextLine(); line !== "" && content.limit > end; line = await nextLine()) {
      const colon = line.indexOf(":");
      headers.set(line.slice(0, colon), line.slice(colon + 1).trim());
    }
  }
  return TEXT_TYPE.test(headers.get("content-type") ?? "") ? headers : undefined;
}

async function entryOf(record: WARCRecord, headers: HttpHeaders, body: Uint8Array, place: Place, encoding: string) {
  const type = headers.get("content-type") ?? "";
  const charset = /charset=["']?([\w-]+)/i.exec(type)?.[1];
  const bytes = await contentOf(headers, body, place);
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
async function contentOf(headers: HttpHeaders, body: Uint8Array, place: Place): Promise<Buffer> {
  const chunked = headers.get("transfer-encoding")?.includes("chunked");
  const packed = Buffer.from(chunked ? await new AsyncIterReader([body], null, true).readFully() : body);
  const coding = headers.get("content-encoding");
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
