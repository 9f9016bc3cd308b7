import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { MOST_DOCUMENT_BYTES, tooLargeProblem } from "./limits.js";
import { DocumentProblem, type Place, systemProblem } from "./problem.js";
import { unpacked } from "./unpack.js";

const HEAD_BYTES = 8000;
export const NEWLINE = 10;

/** An open input, unpacked if it was compressed. */
export interface Source {
  readonly input: string;
  /** The encoding that a byte-order mark names, or else the user. */
  readonly encoding: string;
  /** The first bytes. They are in `bytes` too. */
  readonly head: Buffer;
  readonly bytes: AsyncIterable<Buffer>;
  /** A regular file that holds these very bytes, for a reader that must jump about in it. */
  readonly path?: string;
}

export async function openSource(
  input: string,
  stream: AsyncIterable<Buffer>,
  encoding = "utf-8",
  path?: string,
): Promise<Source> {
  const raw = await peek(stream);
  const inner = unpacked({ input }, raw.head, raw.bytes);
  const opened = inner ? await peek(inner) : { ...raw, path };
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

/** Throws a `DocumentProblem` that names the line of the first invalid byte, unless the place is counted otherwise. */
export function decode(bytes: Uint8Array, encoding: string, place: Place): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const line = place.unit ? place.line : (place.line ?? 1) + validLines(bytes, encoding);
    throw invalidBytesProblem({ ...place, line }, encoding, cause);
  }
}

/** The source's text, piece by piece. Invalid bytes end it with a `DocumentProblem` that names their line. */
export async function* textChunks(source: Pick<Source, "input" | "encoding" | "bytes">): AsyncGenerator<string> {
  const { input, encoding } = source;
  const decoder = new TextDecoder(encoding, { fatal: true });
  let line = 1;
  function convert(chunk?: Buffer): string {
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      line += lineBreaks(text);
      return text;
    } catch (cause) {
      throw invalidBytesProblem({ input, line: line + (chunk ? validLines(chunk, encoding) : 0) }, encoding, cause);
    }
  }
  for await (const chunk of source.bytes) yield convert(chunk);
  yield convert();
}

/** The source's bytes in UTF-8, in which a byte that looks like ASCII always is. */
export async function* utf8Chunks(source: Source): AsyncGenerator<Buffer> {
  if (source.encoding === "utf-8") yield* source.bytes;
  else for await (const text of textChunks(source)) yield Buffer.from(text);
}

function validLines(bytes: Uint8Array, encoding: string): number {
  // A chunk may start within a character.
  return lineBreaks(
    new TextDecoder(encoding)
      .decode(bytes)
      .replace(/^\ufffd{1,3}/, "")
      .split("\ufffd", 1)[0],
  );
}

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export function invalidBytesProblem(place: Place, encoding: string, cause?: unknown): DocumentProblem {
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

/** All the bytes at once. Throws a `DocumentProblem` as soon as there are too many. */
export async function wholeBytes(
  source: Place & { readonly bytes: AsyncIterable<Uint8Array> },
  most = MOST_DOCUMENT_BYTES,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.bytes) {
    size += chunk.length;
    if (size > most) throw tooLargeProblem(source, most);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The whole source as one string. Throws a `DocumentProblem`. */
export async function wholeText(source: Source): Promise<string> {
  const bytes = await wholeBytes(source);
  refuseBinary(source);
  // A lone carriage return is an old Macintosh line end. Swapping it moves no offset.
  return decode(bytes, source.encoding, source).replace(/\r(?!\n)/g, "\n");
}

/** A file beside the documents, such as a list of names. Throws a `DocumentProblem`. */
export async function readTextFile(path: string, encoding?: string): Promise<string> {
  try {
    return await wholeText(await openSource(path, createReadStream(path), encoding));
  } catch (error) {
    throw systemProblem(path, error);
  }
}
