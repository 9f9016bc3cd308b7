import { JSONParser, TokenType } from "@streamparser/json";
import { JsonRecords } from "../json-records.js";
import { MOST_DOCUMENT_BYTES, tooLargeProblem } from "../limits.js";
import { DocumentProblem, type Place } from "../problem.js";
import { headText, type Source, textChunks } from "../source.js";
import type { Entry, ReaderOptions } from "./reader.js";

const MOST_NESTING = 1000;

/** An array of documents, streamed; or objects one after another, as jq prints them. */
export async function* read(source: Source, options: ReaderOptions): AsyncGenerator<Entry | DocumentProblem> {
  const { input } = source;
  const isArray = headText(source).trimStart().startsWith("[");
  const records = new JsonRecords(input, options.textColumn);
  const parser = new JSONParser({
    paths: [isArray ? "$.*" : "$"],
    keepStack: false,
    separator: "",
    stringBufferSize: 2 ** 16,
  });
  const values: unknown[] = [];
  let count = 0;
  let depth = 0;
  let unfinished = 0;
  let fault: unknown;
  const next = (): Place => ({ input, line: count + 1, unit: "record" });
  parser.onValue = ({ value }) => {
    values.push(isArray && typeof value === "string" ? { [options.textColumn ?? "text"]: value } : value);
    unfinished = 0;
  };
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MOST_NESTING) throw new Error(`it is nested more than ${MOST_NESTING} deep`);
  };
  parser.onError = (error) => {
    fault ??= error;
  };

  for await (const text of textChunks(source)) {
    unfinished += text.length;
    parser.write(text);
    for (const value of values.splice(0)) yield* records.entries(value, { line: ++count, unit: "record" });
    if (unfinished > MOST_DOCUMENT_BYTES) throw tooLargeProblem(next());
    if (fault) break;
  }
  if (!fault && depth === 0) return;
  const problem = `broken JSON (${fault instanceof Error ? fault.message : "it ends early"}); the rest is left out.`;
  const remedy = "Correct it. JSON has no comments, single quotes or commas before a closing bracket.";
  throw new DocumentProblem(next(), problem, { remedy, cause: fault });
}
