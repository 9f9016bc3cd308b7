import Papa from "papaparse";
import { tidy } from "./line-breaks.js";
import { DocumentProblem } from "./problem.js";
import { readTextFile } from "./source.js";

export interface ListRow {
  readonly cells: readonly string[];
  readonly line: number;
}

/** A comment, a spreadsheet's note of the separator, or the fence round a list that was copied from a chat. */
const NO_ENTRY = /^\s*(?:#|sep=.\s*$|```)/;
const MOST_ROWS_ABOVE = 20;

/**
 * Reads a list with an entry on each line, and cells between tabs, semicolons or commas. `isHeader` is asked about
 * the first rows, in lower case; a title above the header is left out with it.
 */
export async function readList(
  input: string,
  encoding: string | undefined,
  isHeader: (cells: readonly string[], isFirst: boolean) => boolean,
): Promise<{ header?: readonly string[]; rows: ListRow[] }> {
  const lines = (await readTextFile(input, encoding))
    .split(/\r?\n/)
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => /[^\s,;"]/.test(text) && !NO_ENTRY.test(text));
  const top = lines.slice(0, MOST_ROWS_ABOVE).map(({ text }) => {
    const delimiter = delimiterOf([text]);
    return { delimiter, cells: split(text.toLowerCase(), delimiter) ?? [] };
  });
  const at = top.findIndex(({ cells }, i) => isHeader(cells, i === 0));
  const delimiter = top[at]?.cells.length > 1 ? top[at].delimiter : delimiterOf(lines.map(({ text }) => text));
  const rows = lines.slice(at + 1).map(({ text, line }) => {
    const cells = split(text, delimiter);
    if (cells) return { cells, line };
    const remedy = "Write each entry on one line. Put a name that has a comma in double quotes.";
    throw new DocumentProblem({ input, line }, "a quotation mark is left open.", { remedy });
  });
  return { header: top[at]?.cells, rows };
}

/** Names hold commas more often than semicolons, and never tabs. */
function delimiterOf(lines: readonly string[]): string {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"|&\w+;/g, ""));
  return ["\t", ";"].find((mark) => unquoted.some((line) => line.includes(mark))) ?? ",";
}

function split(line: string, delimiter: string): string[] | undefined {
  if (!line.includes('"')) return line.split(delimiter).map(tidy);
  const { data, errors } = Papa.parse<string[]>(line.trimEnd().replace(/(^|[\t;,]) +"/g, '$1"'), { delimiter });
  return errors.length > 0 ? undefined : data[0].map(tidy);
}
