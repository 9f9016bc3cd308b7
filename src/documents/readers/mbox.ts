import { MOST_DOCUMENT_BYTES, tooLargeProblem } from "../limits.js";
import { messageFields } from "../mail.js";
import { asProblem, type DocumentProblem, type Place } from "../problem.js";
import type { Source } from "../source.js";
import type { Entry } from "./reader.js";

/**
 * Bare or with a time of day, and before a header, since not every writer escapes a body's "From here on". The mbox
 * libraries split at every such line, and have no limit on a message's size.
 */
const SEPARATOR = /\nFrom (?:[^\n]{1,300}? \d\d?:\d\d[^\n]{0,60}|[- \r]{0,3})\n(?=[!-9;-~]{1,80}:)/g;
const LONGEST_SEPARATOR = 500;

/** A document for each message. Bytes are held as Latin-1 strings, since each message has its own charset. */
export async function* read({ input, bytes, encoding }: Source): AsyncGenerator<Entry | DocumentProblem> {
  let pieces: string[] = [];
  let size = 0;
  let count = 0;

  function add(piece: string): void {
    size += piece.length;
    if (size <= MOST_DOCUMENT_BYTES) pieces.push(piece);
  }

  async function* finishMessage(): AsyncGenerator<Entry | DocumentProblem> {
    const tooLarge = size > MOST_DOCUMENT_BYTES;
    const raw = tooLarge ? "" : pieces.join("").replace(/^\s+|(?<=\n)>(?=>*From )/g, "");
    pieces = [];
    size = 0;
    if (raw === "" && !tooLarge) return;
    const place: Place = { input, line: ++count, unit: "message" };
    if (tooLarge) return yield tooLargeProblem(place);
    yield messageFields(Buffer.from(raw, "latin1"), place, encoding).then(
      (fields) => ({ ...place, fields }),
      asProblem,
    );
  }

  let window: string | undefined;
  for await (const chunk of bytes) {
    const text = chunk.toString("latin1");
    window = window === undefined ? `\n${text.replace(/^\xef\xbb\xbf/, "")}` : window + text;
    let start = 0;
    for (const { index, 0: separator } of window.matchAll(SEPARATOR)) {
      add(window.slice(start, index));
      start = index + separator.length;
      yield* finishMessage();
    }
    const safe = Math.max(start, window.length - LONGEST_SEPARATOR);
    add(window.slice(start, safe));
    window = window.slice(safe);
  }
  add(window ?? "");
  yield* finishMessage();
}
