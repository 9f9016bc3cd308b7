import { TextDecoder } from "@exodus/bytes/encoding.js";
import { asProblem, type DocumentProblem, type Place } from "./problem.js";
import { decode, invalidBytesProblem, MOST_DOCUMENT_BYTES, NEWLINE, type Source, tooLargeProblem } from "./source.js";

/** Each line is decoded alone, so that invalid bytes or a huge line cost that line and no other. */
export async function* readLines(source: Source): AsyncGenerator<{ line: number; text: string } | DocumentProblem> {
  // In UTF-16 a byte of 10 need not be a line break.
  const wide = source.encoding.startsWith("utf-16");
  let pieces: Buffer[] = [];
  let size = 0;
  let line = 0;

  function add(piece: Buffer): void {
    size += piece.length;
    if (size <= MOST_DOCUMENT_BYTES) pieces.push(piece);
  }
  function finishLine() {
    const place: Place = { input: source.input, line: ++line };
    try {
      if (size > MOST_DOCUMENT_BYTES) return tooLargeProblem(place);
      return { line, text: decode(Buffer.concat(pieces), wide ? "utf-8" : source.encoding, place) };
    } catch (error) {
      return asProblem(error);
    } finally {
      pieces = [];
      size = 0;
    }
  }

  for await (const chunk of wide ? toUtf8(source) : source.bytes) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      start = end + 1;
      yield finishLine();
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield finishLine();
}

async function* toUtf8({ input, bytes, encoding }: Source): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const convert = (chunk?: Buffer) => {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch (cause) {
      throw invalidBytesProblem({ input }, encoding, cause);
    }
  };
  for await (const chunk of bytes) yield convert(chunk);
  yield convert();
}
