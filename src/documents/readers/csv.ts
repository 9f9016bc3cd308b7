import Papa from "papaparse";
import { type Columns, fieldsOf, findColumns, noTextProblem } from "../columns.js";
import { MOST_DOCUMENT_BYTES } from "../limits.js";
import { asProblem, DocumentProblem, type Place } from "../problem.js";
import { decode, refuseBinary, type Source, utf8Chunks } from "../source.js";
import type { Entry, ReaderOptions } from "./reader.js";

const DELIMITERS = [",", "\t", ";", "|"];

/** Reports put a title and notes above the header. */
const MOST_ROWS_ABOVE = 20;
const MOST_HEADER_LENGTH = 2 ** 18;

const QUOTING =
  'Put a cell that holds the separator or a quotation mark in double quotes, and write each " in it as "".';

interface Header {
  readonly names: readonly string[];
  readonly columns: Columns;
  readonly delimiter: string;
  /** From 1, as a spreadsheet counts. */
  readonly row: number;
}

/**
 * CSV and TSV: a document in each row. Rows are split as bytes, held in Latin-1 strings, and decoded cell by cell. So
 * invalid bytes cost one row, and an id that is remembered is no slice of its chunk, which would stay in memory with it.
 */
export async function* read(source: Source, { textColumn }: ReaderOptions): AsyncGenerator<Entry | DocumentProblem> {
  let header: Header | undefined;
  let pending = "";
  let row = 0;
  let awaited = 0;
  const placeOf = (line: number): Place => ({ input: source.input, line, unit: "row" });

  function* takeRows(last: boolean): Generator<Entry | DocumentProblem> {
    const end = last ? pending.length : pending.lastIndexOf("\n") + 1;
    const lines = pending.slice(0, end).replace(/\r\n?/g, "\n");
    header ??= findHeader(source, lines, last || pending.length > MOST_HEADER_LENGTH, textColumn);
    if (!header) return;
    const { rows, rest } = splitRows(lines, header.delimiter, last);
    pending = rest + pending.slice(end);
    for (const cells of rows) {
      if (++row <= header.row) continue;
      try {
        const entry = entryOf(cells, header, placeOf(row));
        if (entry) yield entry;
      } catch (error) {
        yield asProblem(error);
      }
    }
  }

  for await (const chunk of utf8Chunks(source)) {
    if (row === 0 && pending === "") refuseBinary(source);
    // A lone carriage return is an old Macintosh line end.
    pending += chunk.toString("latin1").replace(/\r(?=[^\n])/g, "\n");
    if (pending.length < awaited) continue;
    yield* takeRows(false);
    if (pending.length > MOST_DOCUMENT_BYTES) {
      const problem = "the row is too large, or a quotation mark is left open. The rest of the file is left out.";
      throw new DocumentProblem(placeOf(row + 1), problem, { remedy: QUOTING });
    }
    // An unfinished row is parsed again from its start, so a long one waits until it has doubled.
    awaited = Math.min(2 * pending.length, MOST_DOCUMENT_BYTES + 1);
  }
  if (/\S/.test(bytesOf(pending).toString())) yield* takeRows(true);
}

/** The first row that names a text column, under the delimiter that gives it the most columns. */
function findHeader(source: Source, lines: string, last: boolean, textColumn?: string): Header | undefined {
  const top = lines.slice(0, MOST_HEADER_LENGTH).split("\n", MOST_ROWS_ABOVE).map(bytesOf);
  const candidates = top.map((line, index) => {
    const splits = DELIMITERS.map((delimiter) => ({
      delimiter,
      names: (Papa.parse<string[]>(line.toString(), { delimiter }).data[0] ?? []).map(bareName),
      row: index + 1,
    }));
    return splits.sort((a, b) => b.names.length - a.names.length);
  });
  for (const split of candidates.flat()) {
    const columns = findColumns(split.names, textColumn);
    // Below a row that is as wide, a cell that says "article" is a value and not a heading.
    const isWidest = candidates.slice(0, split.row - 1).every(([above]) => widthOf(above) < widthOf(split));
    if (columns && isWidest) return { ...split, columns };
  }
  if (!last && top.length < MOST_ROWS_ABOVE) return undefined;
  // The column's name may be what is in another encoding.
  decode(top[0], "utf-8", source);
  const widest = candidates.map(([split]) => split.names.filter(Boolean));
  throw noTextProblem(source, widest.find((names) => names.length > 1) ?? widest[0], textColumn);
}

function bytesOf(latin1: string): Buffer {
  return Buffer.from(latin1, "latin1");
}

function widthOf({ names }: Pick<Header, "names">): number {
  return names.filter(Boolean).length;
}

function bareName(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, "$1");
}

/** Rows of whole lines, and an unfinished last row. A row with a stray quotation mark is null, and costs one line. */
function splitRows(lines: string, delimiter: string, last: boolean): { rows: (string[] | null)[]; rest: string } {
  const rows: (string[] | null)[] = [];
  let rest = lines;
  while (rest !== "") {
    // A byte-order mark would hide the quotation mark after it.
    rest = rest.replace(/^\xef\xbb\xbf/, "");
    let done = 0;
    let faults: string[] = [];
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }, parser) {
        faults = errors.map(({ code }) => code);
        if (faults.length > 0) return parser.abort();
        if (done < rest.length) rows.push(data);
        done = meta.cursor;
      },
    });
    if (faults.length === 0) return { rows, rest: "" };
    rest = rest.slice(done);
    if (!last && !faults.includes("InvalidQuotes")) break;
    const [line] = rest.split("\n", 1);
    // Much TSV has no quoting, so a text may simply start with a quotation.
    rows.push(delimiter === "\t" ? line.split("\t") : null);
    rest = rest.slice(line.length + 1);
  }
  return { rows, rest };
}

/** Nothing for a row that is no document. Throws a `DocumentProblem`. */
function entryOf(row: string[] | null, { names, columns, delimiter }: Header, place: Place): Entry | undefined {
  const fault = (problem: string) => new DocumentProblem(place, problem, { remedy: QUOTING });
  if (!row) throw fault("a quotation mark is stray or left open.");
  const cells = row.map((cell) => decode(bytesOf(cell), "utf-8", place));
  const isBlank = (cell: string) => cell.trim() === "";
  if (cells.every(isBlank) || cells.every((cell, i) => bareName(cell) === (names[i] ?? ""))) return undefined;
  // With one column there is nothing to separate.
  const values = names.length === 1 ? [cells.join(delimiter)] : cells;
  if (!values.slice(names.length).every(isBlank) || names.indexOf(columns.text) >= values.length) {
    throw fault(`the header has ${names.length} columns, and this row has ${values.length}.`);
  }
  const fields = fieldsOf(columns, (column) => {
    const value = values[names.indexOf(column)];
    if (column === columns.text) return value;
    // How R, pandas and databases write a missing value.
    return column === columns.entities || /^\s*(?:NA|N\/A|NaN|NaT|NULL|None|\\N)\s*$/i.test(value) ? "" : value?.trim();
  });
  // A row of totals or units is no document.
  return isBlank(fields.text as string) ? undefined : { ...place, fields };
}
