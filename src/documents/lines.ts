import { MOST_DOCUMENT_BYTES, tooLargeProblem } from "./limits.js";
import { asProblem, type DocumentProblem, type Place } from "./problem.js";
import { decode, NEWLINE, type Source, utf8Chunks } from "./source.js";

/** Each line is decoded alone, so that invalid bytes or a huge line cost that line and no other. */
export async function* readLines(
  source: Source,
  { skipEmpty = false } = {},
): AsyncGenerator<{ line: number; text: string } | DocumentProblem> {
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

  for await (const chunk of wide ? utf8Chunks(source) : source.bytes) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      if (skipEmpty && size === 0 && end === start) line++;
      else {
        add(chunk.subarray(start, end));
        yield finishLine();
      }
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield finishLine();
}
