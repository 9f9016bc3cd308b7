import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { DocumentProblem, type Place, systemProblem } from "./problem.js";

/** Some twenty times the longest novels. It keeps a wrong file from exhausting memory. */
export const MOST_DOCUMENT_BYTES = 64 * 2 ** 20;

const HEAD_BYTES = 8000;
export const NEWLINE = 10;

/** An open input, unpacked if it was gzipped. */
export interface Source {
  readonly input: string;
  /** The encoding that a byte-order mark names, or else the user. */
  readonly encoding: string;
  /** The first bytes. They are in `bytes` too. */
  readonly head: Buffer;
  readonly bytes: AsyncIterable<Buffer>;
}

export async function openSource(input: string, stream: AsyncIterable<Buffer>, encoding = "utf-8"): Promise<Source> {
  let opened = await peek(stream);
  if (opened.head[0] === 0x1f && opened.head[1] === 0x8b) {
    // The pipeline hands any error to the last stream, whose reader then sees it.
    opened = await peek(pipeline(Readable.from(opened.bytes), createGunzip(), () => {}));
  }
  return { input, encoding: new TextDecoder(getBOMEncoding(opened.head) ?? encoding).encoding, ...opened };
}

/** Waits for no more than one line, since a pipe's next may be long in coming. */
async function peek(stream: AsyncIterable<Buffer>): Promise<Pick<Source, "head" | "bytes">> {
  const rest = stream[Symbol.asyncIterator]();
  let first = Buffer.alloc(0);
  while (first.length < HEAD_BYTES && !first.includes(NEWLINE)) {
    const { done, value } = await rest.next();
    if (done) break;
    first = Buffer.concat([first, value]);
  }
  async function* bytes() {
    try {
      yield first;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { head: first.subarray(0, HEAD_BYTES), bytes: bytes() };
}

/** The start of the source as text, good enough to tell its format by. */
export function headText({ head, encoding }: Source): string {
  return new TextDecoder(encoding).decode(head);
}

/** Throws a `DocumentProblem` that names the line of the first invalid byte. */
export function decode(bytes: Uint8Array, encoding: string, { input, line = 1 }: Place): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const [valid] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    throw invalidBytesProblem({ input, line: line + valid.split("\n").length - 1 }, encoding, cause);
  }
}

export function invalidBytesProblem(place: Place, encoding: string, cause: unknown): DocumentProblem {
  const remedy = "Save it as UTF-8, or name its encoding, as in --encoding windows-1252.";
  return new DocumentProblem(place, `the bytes are not valid ${encoding}.`, { remedy, cause });
}

/** Throws a `DocumentProblem`. One stray NUL, as database exports leave, does not make a file binary. */
export function refuseBinary(source: Source): void {
  const head = headText(source);
  if (!head.includes("\0") || (head.match(/[^\P{Cc}\s]|\ufffd/gu)?.length ?? 0) < head.length / 20) return;
  const remedy = "Convert it to text first. If it is UTF-16 without a byte-order mark, add --encoding utf-16le.";
  throw new DocumentProblem(source, "this is a binary file, not text.", { remedy });
}

export function tooLargeProblem(place: Place): DocumentProblem {
  const problem = `the document is larger than ${MOST_DOCUMENT_BYTES / 2 ** 20} MB.`;
  return new DocumentProblem(place, problem, { remedy: "Split it into several documents." });
}

/** The whole source as one string. Throws a `DocumentProblem`. */
export async function wholeText(source: Source): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source.bytes) {
    if (size === 0) refuseBinary(source);
    size += chunk.length;
    if (size > MOST_DOCUMENT_BYTES) throw tooLargeProblem(source);
    chunks.push(chunk);
  }
  // A lone carriage return is an old Macintosh line end. Swapping it moves no offset.
  return decode(Buffer.concat(chunks), source.encoding, source).replace(/\r(?!\n)/g, "\n");
}

/** A file beside the documents, such as a list of names. Throws a `DocumentProblem`. */
export async function readTextFile(path: string, encoding?: string): Promise<string> {
  try {
    return await wholeText(await openSource(path, createReadStream(path), encoding));
  } catch (error) {
    throw systemProblem(path, error);
  }
}
