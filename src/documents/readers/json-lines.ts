import { JsonRecords } from "../json-records.js";
import { readLines } from "../lines.js";
import { DocumentProblem } from "../problem.js";
import { headText, refuseBinary, type Source } from "../source.js";
import type { Entry, ReaderOptions } from "./reader.js";

/** An array, an object spread over lines, or old Macintosh line ends. */
const NOT_BY_LINES = /^\s*(?:\[\s*(?:[{"\]]|$)|\{\s*\n|\{[^\n]*[,[{][ \t\r]*\n(?!\{)|\{[^\n\r]*\}\r\{)/;

/** People name JSON and JSON Lines files alike, so the content decides. */
export async function* read(source: Source, options: ReaderOptions): AsyncGenerator<Entry | DocumentProblem> {
  const { input } = source;
  const head = headText(source);
  if (NOT_BY_LINES.test(head)) return yield* (await import("./json.js")).read(source, options);
  const records = new JsonRecords(input, options.textColumn);
  let checked = false;
  for await (const found of readLines(source, { skipEmpty: true })) {
    // A file of another kind gets one error, not one for each line. But a crash can leave NULs among good lines.
    if (!checked && !head.startsWith('{"')) refuseBinary(source);
    checked = true;
    if (found instanceof DocumentProblem) yield found;
    else if (found.text.trim() !== "") yield* parseLine(found.text, found.line);
  }

  function parseLine(text: string, line: number): Iterable<Entry | DocumentProblem> {
    try {
      return records.entries(JSON.parse(text), { line });
    } catch (cause) {
      const remedy = 'Each line must be one whole JSON object, such as {"id": "a1", "text": "..."}.';
      return [new DocumentProblem({ input, line }, `broken JSON (${(cause as Error).message}).`, { remedy, cause })];
    }
  }
}
