import { readLines } from "../lines.js";
import { DocumentProblem } from "../problem.js";
import { headText, refuseBinary, type Source } from "../source.js";
import type { Entry } from "./reader.js";

/** An array, or an object spread over lines. */
const ONE_JSON_VALUE = /^\s*(?:\[\s*\{|\{\s*\n)/;

export async function* read(source: Source): AsyncGenerator<Entry | DocumentProblem> {
  const { input } = source;
  for await (const found of readLines(source)) {
    if (found.line === 1) checkFormat(source);
    if (found instanceof DocumentProblem) yield found;
    else if (found.text.trim() !== "") yield parseLine(found.text, input, found.line);
  }
}

/** A file of another kind gets one error, not one for each line. */
function checkFormat(source: Source): void {
  const head = headText(source);
  // A crash can leave a run of NULs among good lines.
  if (!head.startsWith('{"')) refuseBinary(source);
  if (ONE_JSON_VALUE.test(head)) {
    const remedy = `Write one object on each line, as jq -c 'if type == "array" then .[] else . end' does.`;
    throw new DocumentProblem(source, "this is JSON, not JSON Lines.", { remedy });
  }
}

function parseLine(text: string, input: string, line: number): Entry | DocumentProblem {
  try {
    return { fields: JSON.parse(text), line };
  } catch (cause) {
    const remedy = 'Each line must be one whole JSON object, such as {"id": "a1", "text": "..."}.';
    return new DocumentProblem({ input, line }, `broken JSON (${(cause as Error).message}).`, { remedy, cause });
  }
}
